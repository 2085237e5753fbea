import { loadCatalog } from "@/lib/catalog/catalog";
import type { PrismaClient } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import { columnOf } from "./columns";
import {
  type Content,
  differingFields,
  isBlank,
  isPresent,
  pick,
  SHOWN_FIELDS,
  STATED_FIELDS,
  withCorrections,
  withWholeRange,
} from "./content";
import { lookUp } from "./duplicates/look-up";
import { Neighbourhood } from "./duplicates/neighbourhood";
import { probeOf } from "./duplicates/probe";
import { changesOf, contentAt } from "./history";
import { type Transaction, withWriteLock } from "./lock";
import { fillLookupColumns } from "./lookup-columns";
import { inRoleOrder } from "./merge-products";
import type { Company, Profile } from "./profile";
import { type StoredCompany, storedCompany } from "./read-companies";
import { adminFilings, isFiledByHand, newContent, revise } from "./revise";
import { insertRows } from "./rows";
import type { Writer } from "./save";
import { SavePlan } from "./save-plan";
import { type SettableStatus, withStatus } from "./status";
import { rewrite, writeCompanies } from "./write-companies";
import { writePlan } from "./write-plan";

export interface EditableCompany extends Company, Pick<StoredCompany, "version" | "correctedFields" | "mergedIntoId"> {}

export interface Edit {
  /** Without one, a company is created. */
  id?: number;
  /** The version that the form was filled from. Without one, the edit is of the company as it stands. */
  version?: number;
  /** The whole profile: a blank clears its field. */
  profile: Profile;
  /** Codes set by a person, the primary one first. An empty list hands the filing back to EID. */
  industries?: readonly string[];
  status?: SettableStatus;
  /** Corrected fields that imports may change again. */
  releasedFields?: readonly string[];
}

export async function readEditable(reader: Transaction, id: number): Promise<EditableCompany> {
  const { identity, isGathered, ...company } = await storedCompany(reader, id);
  return company;
}

export function checkCodes(codes: readonly string[]): void {
  const unknown = codes.find((code) => loadCatalog().sic.nearest(code)?.code !== code);
  if (unknown === undefined) return;
  const message = `"${unknown}" is no SIC code. Give one such as 3593.`;
  throw new EidError("invalid_request", message, { fields: { industries: message } });
}

export function checkPresent({ name, status }: Content): void {
  if (!isPresent({ status })) throw new EidError("conflict", `${name} has been ${status}. Restore it first.`);
}

/** Writes a person's change. Its name and address, if they are new, come to mean the company as the old ones do. */
export async function writeEdit(
  tx: Transaction,
  stored: StoredCompany,
  draft: Content,
  { actor, fileCompany }: Writer,
  kind: "edited" | "reverted" = "edited",
): Promise<void> {
  checkPresent(stored);
  const corrected = withCorrections(draft, differingFields<Content, keyof Profile>(stored, draft, STATED_FIELDS));
  const { content, unknownCodes } = revise(stored, corrected, fileCompany);
  await writeCompanies(tx, [rewrite(stored, kind, content, unknownCodes)], { actor });
  const { identity } = probeOf({ ...content, industries: [] }, stored.isSample);
  if (identity === stored.identity || (await tx.company.count({ where: { identity } })) > 0) return;
  await insertRows(tx, "company_alias", [{ identity, company_id: stored.id }], "ON CONFLICT DO NOTHING");
}

/** Creates a company that a person has entered or approved, inside `withWriteLock`, and gives its id. */
export async function createCompany(tx: Transaction, draft: Content, writer: Writer): Promise<number> {
  const probe = probeOf({ ...draft, slug: null, industries: [] });
  const surroundings = await lookUp(tx, [probe]);
  const [match] = new Neighbourhood(surroundings).matches(probe);
  if (match?.verdict === "same") {
    const { id, content } = match.neighbour;
    const cure = isPresent(content) ? "Edit that company" : "It was deleted: restore it";
    const message = `This is the same company as ${content.name} (number ${id}). ${cure}, or give this one its own address.`;
    throw new EidError("conflict", message, { fields: { name: message } });
  }
  const asNew = revise(undefined, draft, writer.fileCompany);
  const plan = new SavePlan([{ ...probe, asNew }], surroundings, new Map(), { fileCompany: writer.fileCompany });
  await writePlan(tx, plan, { actor: writer.actor });
  return plan.outcomes()[0]?.id ?? 0;
}

function applied(base: Content, { profile, industries, status }: Edit): Content {
  const content = { ...base, ...pick(profile, STATED_FIELDS), products: inRoleOrder(profile.products) };
  if (industries && (industries.length > 0 || isFiledByHand(base))) content.industries = adminFilings(industries);
  return status ? withStatus(content, status) : content;
}

/** The edit's own changes, laid over those that others have made since its form was filled. */
async function rebased(tx: Transaction, stored: StoredCompany, edit: Edit): Promise<Content> {
  const { version = stored.version } = edit;
  const changes = version < stored.version ? await changesOf(tx, [stored.id]) : [];
  const base = contentAt(stored, changes, version);
  const wanted = applied(base, edit);
  const mine = withWholeRange(differingFields(base, wanted, SHOWN_FIELDS));
  const clashes = differingFields<Content, keyof Content>(
    stored,
    wanted,
    differingFields<Content, keyof Content>(stored, base, mine),
  )
    // A filing that EID made meanwhile is nobody's work.
    .filter((field) => field !== "industries" || isFiledByHand(stored));
  if (clashes.length > 0) {
    const actor = changes.find(({ before }) => clashes.some((field) => field in before))?.actor;
    const names = clashes.map((field) => columnOf(field).replaceAll("_", " ")).join(", ");
    throw new EidError(
      "conflict",
      `${actor} changed the ${names} while you were editing. Reload the company, and make your change again.`,
      {
        fields: Object.fromEntries(clashes.map((field) => [field, `${actor} changed this meanwhile.`])),
      },
    );
  }
  const correctedFields = stored.correctedFields.filter((field) => !edit.releasedFields?.includes(field));
  const content = {
    ...stored,
    ...pick(
      wanted,
      mine.filter((field) => field !== "status"),
    ),
    correctedFields,
  };
  return edit.status && mine.includes("status") ? withStatus(content, edit.status) : content;
}

/** A person's change to a company. The fields that it changes become corrections, which no import overwrites. */
export async function editCompany(prisma: PrismaClient, edit: Edit, writer: Writer): Promise<EditableCompany> {
  checkCodes(edit.industries ?? []);
  await fillLookupColumns(prisma);
  return withWriteLock(prisma, async (tx) => {
    if (edit.id === undefined) {
      const stated = STATED_FIELDS.filter((field) => !isBlank(edit.profile[field]));
      const draft = withCorrections(applied(newContent(edit.profile, "published"), edit), stated);
      return readEditable(tx, await createCompany(tx, draft, writer));
    }
    const stored = await storedCompany(tx, edit.id);
    checkPresent(stored);
    await writeEdit(tx, stored, await rebased(tx, stored, edit), writer);
    return readEditable(tx, edit.id);
  });
}
