import type { PrismaClient } from "@/lib/db/generated/client";
import type { Company } from "@/lib/directory/profile";
import { companiesById, companiesBySlug, companyBySlug } from "@/lib/directory/read-companies";
import { EidError } from "@/lib/errors";
import type { LiveIndex } from "@/lib/search/live-index";
import { search } from "@/lib/search/search";
import { Allowance } from "./allowance";
import { EXPORT_CAP } from "./caps";
import { viewOf } from "./company-view";
import { hasContacts, withoutContacts } from "./contact-details";
import { type ExportRequest, slugsIn } from "./requests";
import type { BuyerService, CompanyView } from "./service";

type ProfileService = Pick<
  BuyerService,
  "company" | "companies" | "isListed" | "export" | "sitemapSize" | "sitemapEntries"
>;

const INDEXABLE = { status: "published", isSample: false } as const;

/** The part of the service that hands out whole profiles, and so counts contact details. */
export function profileService(prisma: PrismaClient, live: LiveIndex, contactsPerDay: number): ProfileService {
  const allowance = new Allowance(prisma, contactsPerDay);
  const view = (company: Company, isWithheld = false): CompanyView =>
    viewOf(live.index.engine.parts.catalog, isWithheld ? withoutContacts(company) : company, isWithheld);
  const count = (client: string, companies: Company[]): Promise<EidError | undefined> =>
    allowance.countContacts(
      client,
      companies.filter(hasContacts).map(({ id }) => id),
    );

  async function chosen({ format, slugs, ...fields }: ExportRequest): Promise<{ companies: Company[]; total: number }> {
    if (slugs) {
      const companies = await companiesBySlug(prisma, slugsIn(slugs));
      if (companies.length === 0) throw new EidError("not_found", "None of these companies is listed any more.");
      return { companies, total: companies.length };
    }
    const read = (ids: number[]): Promise<Company[]> => companiesById(prisma, ids);
    const { results, total } = await search(live.index, { ...fields, limit: EXPORT_CAP, offset: 0 }, read);
    return {
      companies: await companiesBySlug(
        prisma,
        results.map(({ slug }) => slug),
      ),
      total,
    };
  }

  return {
    async company(slug, client): ReturnType<BuyerService["company"]> {
      const company = await companyBySlug(prisma, slug);
      if (!company) return undefined;
      const refusal = await count(client, [company]);
      if (refusal) throw refusal;
      return view(company);
    },
    async companies(slugs, client): ReturnType<BuyerService["companies"]> {
      const companies: CompanyView[] = [];
      for (const company of await companiesBySlug(prisma, slugs)) {
        companies.push(view(company, Boolean(await count(client, [company]))));
      }
      return { companies, missing: slugs.filter((slug) => !companies.some((company) => company.slug === slug)) };
    },
    isListed: (slug) => companyBySlug(prisma, slug).then(Boolean),
    async export(request, { client, origin }): ReturnType<BuyerService["export"]> {
      await allowance.countExport(client);
      const { companies, total } = await chosen(request);
      const refusal = await count(client, companies);
      if (refusal) throw refusal;
      // Loaded here to keep the writers out of the server's start.
      const { writeExport } = await import("@/lib/ingest/export-file");
      const bytes = await writeExport(request.format, companies, { origin, sic: live.index.engine.parts.catalog.sic });
      return { bytes, total };
    },
    async sitemapSize(): Promise<number> {
      const last = await prisma.company.findFirst({ where: INDEXABLE, select: { id: true }, orderBy: { id: "desc" } });
      return last?.id ?? 0;
    },
    sitemapEntries: (after, span) =>
      prisma.company.findMany({
        where: { ...INDEXABLE, id: { gt: after, lte: after + span } },
        select: { slug: true, updatedAt: true },
        orderBy: { id: "asc" },
      }),
  };
}
