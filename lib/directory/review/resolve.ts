import type { ReviewItem as Item, PrismaClient } from "@/lib/db/generated/client";
import { EidError, isEidError } from "@/lib/errors";
import type { Place } from "@/lib/geography/place";
import { type Content, pick } from "../content";
import { checkCodes, createCompany, writeEdit } from "../edit";
import { type Transaction, withWriteLock } from "../lock";
import { updated } from "../merge";
import { merge } from "../merge-companies";
import { inRoleOrder } from "../merge-products";
import { blankProfile, type Profile } from "../profile";
import { type StoredCompany, storedCompany } from "../read-companies";
import { adminFilings, newContent } from "../revise";
import type { Writer } from "../save";
import { withStatus } from "../status";
import { rewrite, writeCompanies } from "../write-companies";

export interface Decision {
  id: number;
  /** Rejecting closes the item and changes nothing, except that a draft is thrown away. */
  action: "accept" | "reject";
  /** The primary industry, in place of the one in doubt. */
  code?: string;
  place?: Partial<Place & Pick<Profile, "postalCode">>;
  /** Of a pair, the company to keep: by default the older. Of a submission, the company to update with it. */
  keepId?: number;
  /** The fields of a submission, draft or correction that the reviewer has amended. */
  profile?: Partial<Profile>;
}

export interface Resolution {
  /** With the company that each was about, or that it made. */
  resolved: { id: number; companyId: number | null }[];
  /** Items that are still open, and why. One that was already decided is in neither list. */
  failed: { id: number; message: string }[];
}

function proposalOf({ proposal }: Item, { profile }: Decision): Partial<Profile> {
  const products = profile?.products && { products: inRoleOrder(profile.products) };
  return { ...(proposal as Partial<Profile> | null), ...profile, ...products };
}

function withPrimary(company: StoredCompany, code = company.industries[0]?.code): Content {
  if (!code) throw new EidError("invalid_request", `${company.name} has no industry to confirm. Choose one.`);
  checkCodes([code]);
  // The classifier's other guesses fall with its first.
  const isConfirmed = code === company.industries[0]?.code;
  const others = company.industries
    .slice(1)
    .filter((filing) => filing.code !== code && (isConfirmed || filing.origin !== "classifier"));
  return { ...company, industries: [...adminFilings([code]), ...others] };
}

async function publishSubmission(tx: Transaction, item: Item, decision: Decision, writer: Writer): Promise<number> {
  const profile = { ...blankProfile(""), ...proposalOf(item, decision) };
  if (decision.keepId === undefined) return createCompany(tx, newContent(profile, "published"), writer);
  const company = await storedCompany(tx, decision.keepId);
  await writeEdit(tx, company, withStatus(updated(company, profile), "published"), writer);
  return company.id;
}

async function mergePair(
  tx: Transaction,
  pair: number[],
  { keepId = Math.min(...pair) }: Decision,
  writer: Writer,
): Promise<number> {
  const dropId = pair.find((id) => id !== keepId);
  if (dropId === undefined || !pair.includes(keepId))
    throw new EidError("invalid_request", "Keep one of the pair's two companies.");
  await merge(tx, { keepId, dropId }, writer);
  return keepId;
}

function accepted(company: StoredCompany, item: Item, decision: Decision): Content {
  if (item.kind === "code") return withPrimary(company, decision.code);
  if (item.kind === "place") {
    const { place = {} } = decision;
    const fields = (["city", "region", "country", "postalCode"] as const).filter((field) => place[field] !== undefined);
    return { ...company, ...pick(place, fields) };
  }
  const content = { ...company, ...proposalOf(item, decision) };
  return item.kind === "draft" ? withStatus(content, "published") : content;
}

/** Gives the company that the item leaves behind. */
async function decide(tx: Transaction, item: Item, decision: Decision, writer: Writer): Promise<number | null> {
  const isAccepted = decision.action === "accept";
  if (item.companyId === null) return isAccepted ? publishSubmission(tx, item, decision, writer) : null;
  if (isAccepted && item.otherId !== null) return mergePair(tx, [item.companyId, item.otherId], decision, writer);
  const company = await storedCompany(tx, item.companyId);
  if (isAccepted) await writeEdit(tx, company, accepted(company, item, decision), writer);
  else if (item.kind === "draft") {
    await writeCompanies(tx, [rewrite(company, "deleted", { ...company, status: "discarded" })], writer);
    return null;
  }
  return company.id;
}

/** Each decision is a transaction of its own, so one that cannot be carried out does not hold up the rest. */
export async function resolveReviews(
  prisma: PrismaClient,
  decisions: readonly Decision[],
  writer: Writer,
): Promise<Resolution> {
  const resolution: Resolution = { resolved: [], failed: [] };
  for (const decision of decisions) {
    const { id } = decision;
    try {
      await withWriteLock(prisma, async (tx) => {
        const item = await tx.reviewItem.findUnique({ where: { id } });
        if (!item) return;
        await tx.reviewItem.delete({ where: { id } });
        resolution.resolved.push({ id, companyId: await decide(tx, item, decision, writer) });
      });
    } catch (error) {
      if (!isEidError(error)) throw error;
      resolution.failed.push({ id, message: error.message });
    }
  }
  return resolution;
}
