import { isDeepStrictEqual } from "node:util";
import type { Account } from "@/lib/auth/account";
import { type Edit, editCompany, readEditable } from "@/lib/directory/edit";
import { changesOf, contentAt } from "@/lib/directory/history";
import { blankProfile } from "@/lib/directory/profile";
import { storedCompany } from "@/lib/directory/read-companies";
import { deleteCompanies } from "@/lib/directory/status";
import { EidError, isEidError } from "@/lib/errors";
import type { Desk } from "./desk";
import { fieldsOf } from "./profile-fields";
import { readFields, validProfile } from "./read-fields";
import type { ListingChange } from "./requests";
import { chosenCodes, type Listing, listingOf } from "./views";

/** One company at a time. A `company` account may read and replace its own, and no other. */
export interface ListingService {
  read(id: number, account: Account): Promise<Listing>;
  create(change: ListingChange, account: Account): Promise<Listing>;
  replace(id: number, change: ListingChange, account: Account): Promise<Listing>;
  remove(id: number, account: Account): Promise<Listing>;
  /** Lets imports change the fields that people have set. */
  release(id: number, account: Account): Promise<Listing>;
}

/** Comes before any look-up, so that the refusal is the same whether or not the company exists. */
function checkOwn(id: number, { role, companyId }: Account): void {
  if (role === "company" && companyId !== id) throw new EidError("forbidden", "This account has only its own listing.");
}

/** The store names the person at the other end of a conflict, whom a company need not know. */
function withoutNames(error: unknown): never {
  if (!isEidError(error) || error.code !== "conflict" || !error.fields) throw error;
  throw new EidError("conflict", "Someone else changed the same fields meanwhile. Read the listing again.");
}

export function listingService({ prisma, sic, write }: Desk): ListingService {
  const read = async (id: number): Promise<Listing> => listingOf(sic, await readEditable(prisma, id));
  const save = async (edit: Edit, account: Account): Promise<Listing> =>
    listingOf(sic, await write(account, (writer) => editCompany(prisma, edit, writer)));

  return {
    async read(id, account): Promise<Listing> {
      checkOwn(id, account);
      return read(id);
    },
    async create({ profile, industries, status }, account): Promise<Listing> {
      return save({ profile: validProfile(readFields(profile, sic)), industries, status }, account);
    },
    async replace(id, { version, status, ...change }, account): Promise<Listing> {
      checkOwn(id, account);
      const stored = await storedCompany(prisma, id);
      // What the author changed is judged against what they were shown.
      const shown = contentAt(stored, await changesOf(prisma, [id]), version ?? stored.version);
      // Codes that are only sent back keep their origins.
      const industries = isDeepStrictEqual(change.industries, chosenCodes(shown)) ? undefined : change.industries;
      const profile = validProfile(readFields({ ...fieldsOf(blankProfile("")), ...change.profile }, sic, shown));
      if (account.role !== "company") return save({ id, version, profile, industries, status }, account);
      if (industries || (status && status !== shown.status)) {
        throw new EidError("forbidden", "Only the directory's staff set a listing's status and industries.");
      }
      return save({ id, version, profile: { ...profile, source: shown.source } }, account).catch(withoutNames);
    },
    async remove(id, account): Promise<Listing> {
      await write(account, ({ actor }) => deleteCompanies(prisma, [id], actor));
      return read(id);
    },
    async release(id, account): Promise<Listing> {
      const stored = await readEditable(prisma, id);
      const releasedFields = stored.correctedFields.filter((field) => field !== "status");
      return save({ id, version: stored.version, profile: stored, releasedFields }, account);
    },
  };
}
