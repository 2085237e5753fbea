import type { PrismaClient } from "@/lib/db/generated/client";
import { fillLookupColumns } from "../lookup-columns";
import type { Company, Profile } from "../profile";
import { companiesById } from "../read-companies";
import type { Likeness } from "./compare";
import { lookUp } from "./look-up";
import { Neighbourhood } from "./neighbourhood";
import { probeOf } from "./probe";

export interface Duplicate extends Pick<Likeness, "verdict" | "reasons"> {
  company: Company;
}

/** The stored companies that a profile is or may be, the likeliest first, whether they are published or not. */
export async function findDuplicates(prisma: PrismaClient, profile: Profile, exceptId?: number): Promise<Duplicate[]> {
  await fillLookupColumns(prisma);
  const probe = probeOf({ ...profile, slug: null });
  const matches = new Neighbourhood(await lookUp(prisma, [probe])).matches(probe, exceptId);
  const companies = await companiesById(
    prisma,
    matches.map(({ neighbour }) => neighbour.id),
  );
  return matches.flatMap(({ verdict, reasons }, at) =>
    companies[at] ? { company: companies[at], verdict, reasons } : [],
  );
}
