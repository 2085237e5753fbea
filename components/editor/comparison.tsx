import Link from "next/link";
import type { ReactNode } from "react";
import type { CompanySheet } from "@/lib/service/editing/views";
import { Differences, rowsOf } from "./differences";
import { DRAFT_FIELDS, type Draft, draftOf, textOf } from "./draft";
import { StatusBadge } from "./status-badge";

const withFilings = ({ profile, filings }: CompanySheet): Draft =>
  draftOf(
    profile,
    filings.map(({ code, title }) => `${code} ${title}`),
  );

function heading({ id, status }: CompanySheet, side: string): ReactNode {
  return (
    <>
      <Link href={`/admin/companies/${id}`} prefetch={false} className="link mr-1">
        {side}
      </Link>{" "}
      <StatusBadge status={status} />
    </>
  );
}

/** Two companies side by side, with what only one of them says marked. */
export function Comparison({ left, right }: { left: CompanySheet; right: CompanySheet }): ReactNode {
  const [a, b] = [withFilings(left), withFilings(right)];
  const filled = DRAFT_FIELDS.filter((field) => textOf(a, field) || textOf(b, field));
  return (
    <Differences rows={rowsOf(a, b, filled)} headings={[heading(left, "Left"), heading(right, "Right")]} isComparison />
  );
}
