import { relatedIndustries } from "@/lib/associations/related-industries";
import type { SicTree } from "@/lib/catalog/sic-tree";
import type { Company } from "@/lib/directory/profile";
import { companiesById } from "@/lib/directory/read-companies";
import type {
  Comparison,
  CountedTree,
  Destination,
  IndustryProfile,
  Neighbourhood,
  Reformulation,
} from "@/lib/navigator/answers";
import { findNode, outlineOf, ROOT, requireNode } from "@/lib/navigator/branches";
import { destinationsOf } from "@/lib/navigator/destinations";
import { comparePlaces, countedTree, neighbourhoodOf } from "@/lib/navigator/neighbourhood";
import { profileOf } from "@/lib/navigator/profile";
import { reformulate } from "@/lib/navigator/reformulation";
import { searchQuerySchema } from "@/lib/search/query";
import { withoutContacts } from "../contact-details";
import type { ServiceContext } from "../context";
import type { ComparisonRequest, JumpRequest, NodeRequest, ReformulationRequest } from "./requests";

/** The SIC tree with its companies. A `location` is read as in a search, and an unknown code is `not_found`. */
export interface NavigatorService {
  /** Every code, in the manual's order. */
  codes(): string[];
  /** A code as the tree writes it; none when it has no such node. */
  codeOf(typed: string): string | undefined;
  tree(location: string): CountedTree;
  node(code: string, location: string): Promise<Neighbourhood>;
  profile(request: NodeRequest): Promise<IndustryProfile>;
  spreadsheet(request: NodeRequest): Promise<{ name: string; bytes: Uint8Array<ArrayBuffer> }>;
  compare(request: ComparisonRequest): Comparison;
  jump(request: JumpRequest): { destinations: Destination[] };
  reformulate(request: ReformulationRequest): Promise<Reformulation>;
}

export function navigatorService(context: Pick<ServiceContext, "database" | "live">): NavigatorService {
  const { database, live } = context;
  const sic = (): SicTree => live.index.engine.parts.catalog.sic;
  const known = (code: string): string => (code === ROOT ? ROOT : requireNode(sic(), code).code);
  const readCompanies = async (ids: number[]): Promise<Company[]> =>
    (await companiesById(database.prisma, ids)).map(withoutContacts);

  async function profile(request: NodeRequest): Promise<IndustryProfile> {
    const related = await relatedIndustries(context);
    const sources = { index: live.index, related, prisma: database.prisma, readCompanies };
    return profileOf(sources, known(request.sic), request.location);
  }

  return {
    codes: () => outlineOf(sic(), ROOT),
    codeOf: (typed) => findNode(sic(), typed)?.code,
    tree: (location) => countedTree(live.index, location),
    node: async (code, location) => neighbourhoodOf(live.index, await relatedIndustries(context), code, location),
    profile,
    async spreadsheet(request): ReturnType<NavigatorService["spreadsheet"]> {
      // Loaded here to keep the writers out of the server's start.
      const { profileCsv } = await import("@/lib/navigator/spreadsheet");
      const found = await profile(request);
      return { name: `sic-${found.code || "all"}.csv`, bytes: profileCsv(live.index, found, request.location) };
    },
    compare: ({ sic, a, b }) => comparePlaces(live.index, known(sic), a, b),
    jump: ({ q, location }) => ({ destinations: destinationsOf(live.index, q, location) }),
    reformulate: async (request) =>
      reformulate(live.index, await relatedIndustries(context), searchQuerySchema.parse(request)),
  };
}
