import type { Link } from "@/lib/db/generated/client";

/** Two SIC nodes or two companies, as a link's row names them. */
export type Pair = Pick<Link, "subject" | "first" | "second" | "firstCompanyId" | "secondCompanyId">;

/** The same pair whichever comes first. `a` and `b` are SIC codes or company ids. */
export function pairOf(subject: Pair["subject"], a: string, b: string): Pair {
  const [first, second] = a < b ? [a, b] : [b, a];
  const idOf = (item: string): number | null => (subject === "company" ? Number(item) : null);
  return { subject, first, second, firstCompanyId: idOf(first), secondCompanyId: idOf(second) };
}

export function whereIs({ subject, first, second }: Pair): {
  subject_first_second: Pick<Pair, "subject" | "first" | "second">;
} {
  return { subject_first_second: { subject, first, second } };
}
