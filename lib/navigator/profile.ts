import type { RelatedIndustries } from "@/lib/associations/related-industries";
import type { Catalog } from "@/lib/catalog/catalog";
import type { PrismaClient } from "@/lib/db/generated/client";
import type { Company } from "@/lib/directory/profile";
import type { ListingIndex } from "@/lib/search/listing-index";
import { searchQuerySchema } from "@/lib/search/query";
import { search } from "@/lib/search/search";
import type { IndustryProfile } from "./answers";
import { breakdownsOf } from "./breakdowns";
import { censusOf } from "./census";
import { headingsOf } from "./headings";
import { relatedNeighbours } from "./neighbourhood";

const COMPANIES_SHOWN = 8;

interface ProfileSources {
  index: ListingIndex;
  related: RelatedIndustries;
  prisma: PrismaClient;
  readCompanies(ids: number[]): Promise<Company[]>;
}

function naicsOf({ sic, naics }: Catalog, code: string): IndustryProfile["naics"] {
  const codes = sic.industry(code)?.naics ?? sic.industriesUnder(code).flatMap((each) => each.naics.slice(0, 1));
  return [...new Set(codes)].map((each) => ({ code: each, title: naics.title(each) ?? each }));
}

export async function profileOf(sources: ProfileSources, code: string, location: string): Promise<IndustryProfile> {
  const { index, related, prisma, readCompanies } = sources;
  const { catalog } = index.engine.parts;
  const [census, breakdowns] = [censusOf(index, location), breakdownsOf(index, code, location)];
  const [{ results, facets }, manual] = await Promise.all([
    search(
      index,
      searchQuerySchema.parse({ sic: code, location, sort: "size", limit: COMPANIES_SHOWN }),
      readCompanies,
    ),
    prisma.industryDescription.findFirst({ where: { code } }),
  ]);
  return {
    ...census.neighbour(code),
    level: catalog.sic.node(code)?.level ?? null,
    description: manual?.text || null,
    related: relatedNeighbours(census, related, code),
    headings: headingsOf(index.engine, code),
    naics: naicsOf(catalog, code),
    companies: results,
    breakdowns: { ...breakdowns, size: facets.size },
  };
}
