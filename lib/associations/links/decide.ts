import { loadCatalog } from "@/lib/catalog/catalog";
import type { Link, PrismaClient } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import { areLineal } from "../rank";
import { forgetIndustryLinks } from "./industry-links";
import { type Pair, pairOf, whereIs } from "./pair";

/** One end of a link. */
export interface End {
  subject: Pair["subject"];
  /** Its SIC code or its company's id. */
  item: string;
}

export interface Decision {
  /** SIC codes, or companies' slugs or page addresses. */
  first: string;
  second: string;
  /** `reset` takes back a pin or a removal. */
  action: "pin" | "remove" | "reset";
  reason?: string | undefined;
}

const STATE_AFTER: Record<Decision["action"], Link["state"]> = { pin: "pinned", remove: "removed", reset: "learned" };

function refusal(field: string, text: string, rule: string): EidError {
  return new EidError("invalid_request", `"${text}" ${rule}.`, { fields: { [field]: rule } });
}

/** What an admin typed in a field: a SIC code, or a company's slug or the address of its page. */
export async function findEnd(prisma: PrismaClient, field: string, text: string): Promise<End> {
  const node = loadCatalog().sic.node(text.toUpperCase());
  if (node) return { subject: "industry", item: node.code };
  const slug = /\/companies\/([^/?#]+)/.exec(text)?.[1] ?? text;
  const company = await prisma.company.findUnique({ where: { slug }, select: { id: true } });
  if (!company) throw refusal(field, text, "must be a SIC code, or a company's slug as in the address of its page");
  return { subject: "company", item: `${company.id}` };
}

/** Pins, removes or resets a link, whether or not anything has related the two so far. */
export async function decideLink(prisma: PrismaClient, { first, second, action, reason }: Decision): Promise<void> {
  const [a, b] = [await findEnd(prisma, "first", first), await findEnd(prisma, "second", second)];
  if (a.subject !== b.subject) {
    throw refusal("second", second, `must be ${a.subject === "company" ? "a company" : "a SIC code"}, as the first is`);
  }
  if (a.item === b.item) throw refusal("second", second, "must differ from the first");
  if (a.subject === "industry" && areLineal(loadCatalog().sic, a.item, b.item)) {
    throw refusal("second", second, "must not be a broader or narrower term of the first");
  }
  const pair = pairOf(a.subject, a.item, b.item);
  const verdict = { state: STATE_AFTER[action], reason: (action === "pin" && reason) || null };
  await prisma.link.upsert({ where: whereIs(pair), create: { ...pair, ...verdict }, update: verdict });
  forgetIndustryLinks(prisma);
}
