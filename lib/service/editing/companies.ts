import type { Account } from "@/lib/auth/account";
import { findDuplicates } from "@/lib/directory/duplicates/find-duplicates";
import { type History, historyOf } from "@/lib/directory/history";
import { listCompanies } from "@/lib/directory/list-companies";
import { type Merge, mergeCompanies } from "@/lib/directory/merge-companies";
import { revertChange } from "@/lib/directory/revert";
import { deleteCompanies, restoreCompanies, setStatus } from "@/lib/directory/status";
import type { Desk } from "./desk";
import { duplicateOf, MOST_DUPLICATES, type Preview, understand } from "./preview";
import { readFields } from "./read-fields";
import type { BulkRequest, ListRequest, PreviewRequest } from "./requests";
import { type CompanyRow, type Listing, listingOf, rowOf } from "./views";

const PAGE_SIZE = 50;
const HISTORY_PAGE_SIZE = 10;

/** For staff alone: it shows companies whether or not they are published. */
export interface CompaniesService {
  /** `next` is the `after` of the next page. */
  list(request: ListRequest): Promise<{ companies: CompanyRow[]; next: number | null }>;
  actOn(request: BulkRequest, account: Account): Promise<{ changed: number }>;
  merge(pair: Merge, account: Account): Promise<Listing>;
  history(id: number, after: number | undefined): Promise<History>;
  revert(id: number, revision: number, account: Account): Promise<Listing>;
  previewForStaff(request: PreviewRequest & { id?: number }): Promise<Preview>;
}

export function companiesService({ prisma, sic, engine, write }: Desk): CompaniesService {
  return {
    async list(request): ReturnType<CompaniesService["list"]> {
      const { companies, next } = await listCompanies(prisma, { ...request, limit: PAGE_SIZE });
      return { companies: companies.map((company) => rowOf(sic, company)), next };
    },
    async actOn({ ids, action }, account): ReturnType<CompaniesService["actOn"]> {
      const changed = await write(account, ({ actor }) => {
        if (action === "delete") return deleteCompanies(prisma, ids, actor);
        return action === "restore" ? restoreCompanies(prisma, ids, actor) : setStatus(prisma, ids, action, actor);
      });
      return { changed };
    },
    merge: async (pair, account) =>
      listingOf(sic, await write(account, (writer) => mergeCompanies(prisma, pair, writer))),
    history: (id, after) => historyOf(prisma, id, { after, limit: HISTORY_PAGE_SIZE }),
    revert: async (id, revision, account) =>
      listingOf(sic, await write(account, (writer) => revertChange(prisma, id, revision, writer))),
    async previewForStaff(request): Promise<Preview> {
      const reading = readFields(request.profile, sic);
      const found = reading.problems.name ? [] : await findDuplicates(prisma, reading.profile, request.id);
      const duplicates = found.slice(0, MOST_DUPLICATES).map(({ company, reasons }) => duplicateOf(company, reasons));
      return { ...understand(engine(), request, reading), duplicates };
    },
  };
}
