import type { ReviewKind } from "@/lib/db/generated/enums";
import { type Content, isPresent } from "../content";
import type { Transaction } from "../lock";
import { insertRows } from "../rows";
import type { Write } from "../write-companies";
import { codeDoubt, type Doubt, placeDoubt } from "./doubts";

/** A doubt that a person has dismissed comes up again only when one of these changes. */
const GROUNDS = {
  code: ["industries", "sicCodes", "naicsCodes"],
  place: ["street", "city", "region", "postalCode", "country"],
} as const;

function touches({ kind, before }: Write, fields: readonly (keyof Content)[]): boolean {
  return kind === "created" || kind === "restored" || fields.some((field) => field in before);
}

/** The doubts of code and place that a write raises. */
export function doubtsOf(write: Write): Doubt[] {
  if (write.isSample || !isPresent(write.content)) return [];
  return [
    touches(write, GROUNDS.code) ? codeDoubt(write.content, write.unknownCodes) : undefined,
    touches(write, GROUNDS.place) ? placeDoubt(write.content) : undefined,
  ].filter((doubt) => doubt !== undefined);
}

async function close(tx: Transaction, kind: ReviewKind, writes: Write[]): Promise<void> {
  if (writes.length === 0) return;
  await tx.$executeRaw`
    DELETE FROM review_item WHERE company_id = ANY(${writes.map(({ id }) => id)}::int[]) AND kind::text = ${kind}`;
}

/** Closes the review items that these writes make stale, and opens those that they raise. */
export async function renewDoubts(tx: Transaction, writes: Write[]): Promise<void> {
  const changed = writes.filter(({ kind }) => kind !== "created");
  for (const kind of ["code", "place"] as const) {
    await close(
      tx,
      kind,
      changed.filter((write) => touches(write, GROUNDS[kind])),
    );
  }
  await close(
    tx,
    "draft",
    changed.filter(({ before }) => before.status === "draft"),
  );

  const gone = changed.filter(({ content }) => !isPresent(content)).map(({ id }) => id);
  if (gone.length > 0) {
    await tx.$executeRaw`DELETE FROM review_item
      WHERE company_id = ANY(${gone}::int[]) OR (other_id = ANY(${gone}::int[]) AND kind::text = 'duplicate')`;
  }
  const items = writes.flatMap((write) => doubtsOf(write).map((doubt) => ({ company_id: write.id, ...doubt })));
  await insertRows(tx, "review_item", items);
}
