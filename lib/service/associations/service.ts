import { type Decision, decideLink, type End, findEnd } from "@/lib/associations/links/decide";
import { linksOf } from "@/lib/associations/links/links-of";
import { type LinkList, listLinks } from "@/lib/associations/links/list";
import { type SimilarSupplier, similarSuppliers } from "@/lib/associations/similar/similar-suppliers";
import { recordChoice } from "@/lib/associations/usage/record";
import { pseudonymOf } from "@/lib/associations/usage/visitor-key";
import { rateLimit } from "@/lib/auth/rate-limit";
import type { Company } from "@/lib/directory/profile";
import { companyBySlug } from "@/lib/directory/read-companies";
import { EidError } from "@/lib/errors";
import type { ServiceContext } from "../context";
import { type Choice, EVENTS_PER_HOUR, type LinksRequest } from "./requests";

export interface AssociationsService {
  similar(slug: string, limit: number): Promise<SimilarSupplier[]>;
  recordChoice(choice: Choice, client: string): Promise<void>;
  /** The stored links or, given `of`, all links of one SIC node or company. */
  links(request: LinksRequest): Promise<LinkList>;
  decide(decision: Decision): Promise<void>;
}

export function associationsService(context: Pick<ServiceContext, "database" | "live">): AssociationsService {
  const { live } = context;
  const { prisma } = context.database;
  const events = rateLimit(prisma, { name: "events", points: EVENTS_PER_HOUR, seconds: 3600 });

  async function published(slug: string): Promise<Company> {
    const company = await companyBySlug(prisma, slug);
    if (!company) throw new EidError("not_found", "No company has this slug. Search results give each company's slug.");
    return company;
  }

  async function chosen({ industry, company = "" }: Choice): Promise<End> {
    if (!industry) return { subject: "company", item: `${(await published(company)).id}` };
    const node = live.index.engine.parts.catalog.sic.node(industry.toUpperCase());
    if (!node) throw new EidError("not_found", "No industry has this SIC code.");
    return { subject: "industry", item: node.code };
  }

  return {
    similar: async (slug, limit) => similarSuppliers(prisma, live.index, await published(slug), limit),
    async recordChoice(choice, client): Promise<void> {
      const who = await pseudonymOf(prisma, client);
      // Not by the address, whose digest in the limiter's table would outlast the week's key.
      await events.consume(`${who.visitor}`);
      await recordChoice(prisma, who, await chosen(choice));
    },
    async links({ of, ...filter }): Promise<LinkList> {
      if (!of) return listLinks(prisma, filter);
      const all = await linksOf(context, await findEnd(prisma, "of", of));
      const links = all.filter(({ state }) => !filter.state || state === filter.state);
      return { total: links.length, links: links.slice(filter.offset, filter.offset + filter.limit) };
    },
    decide: (decision) => decideLink(prisma, decision),
  };
}
