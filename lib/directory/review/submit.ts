import type { PrismaClient } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import { differingFields, pick, STATED_FIELDS, withWholeRange } from "../content";
import { findDuplicates } from "../duplicates/find-duplicates";
import { inRoleOrder } from "../merge-products";
import { blankProfile, type Profile } from "../profile";
import { companiesById } from "../read-companies";
import { insertRows, type Row } from "../rows";

export interface Submission {
  kind: "submission" | "correction" | "report";
  /** The listing that a correction or a report is about. */
  companyId?: number;
  /** Of a correction, each field that is here and differs from the listing is proposed: a blank one, to be cleared. */
  profile?: Partial<Profile>;
  message?: string | null;
  email?: string | null;
}

function statedIn(profile: Partial<Profile>): Partial<Profile> {
  const stated = pick(
    profile,
    STATED_FIELDS.filter((field) => profile[field] !== undefined),
  );
  return stated.products ? { ...stated, products: inRoleOrder(stated.products) } : stated;
}

async function aboutNewCompany(prisma: PrismaClient, { profile = {} }: Submission): Promise<Row> {
  if (!profile.name?.trim())
    throw new EidError("invalid_request", "Give the company's name.", { fields: { name: "Give a name." } });
  const proposal = { ...blankProfile(profile.name), ...statedIn(profile) };
  const [likeliest] = await findDuplicates(prisma, proposal);
  return { proposal, other_id: likeliest?.company.id ?? null, reasons: likeliest?.reasons ?? [] };
}

async function aboutListing(
  prisma: PrismaClient,
  { kind, companyId, profile = {}, message }: Submission,
): Promise<Row> {
  const [company] = await companiesById(prisma, companyId === undefined ? [] : [companyId]);
  if (company?.status !== "published") throw new EidError("not_found", "This company is not listed any more.");
  const proposed: Profile = { ...company, ...statedIn(profile) };
  // Only what differs is kept, so that approving it next week does not undo this week's edits.
  const fields = kind === "correction" ? withWholeRange(differingFields(proposed, company, STATED_FIELDS)) : [];
  if (fields.length === 0 && !message?.trim()) {
    const cure =
      kind === "correction" ? "Change a field, or say what is wrong." : "Say what is wrong with the listing.";
    throw new EidError("invalid_request", cure, { fields: { message: cure } });
  }
  return { company_id: company.id, proposal: fields.length > 0 ? pick(proposed, fields) : null };
}

/** Puts a visitor's word in the review queue. Nothing is published or changed until it is approved. */
export async function submit(prisma: PrismaClient, submission: Submission): Promise<void> {
  const { kind, message = null, email = null } = submission;
  const about = await (kind === "submission" ? aboutNewCompany : aboutListing)(prisma, submission);
  await insertRows(prisma, "review_item", [{ kind, message, email, ...about }]);
}
