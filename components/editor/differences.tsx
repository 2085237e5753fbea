import type { ReactNode } from "react";
import { changedFields, type Draft, textOf } from "./draft";
import { FIELD_LABELS } from "./field-labels";

interface Difference {
  label: string;
  /** A line for each item. */
  before: string;
  after: string;
}

export function rowsOf(before: Draft, after: Draft, fields = changedFields(before, after)): Difference[] {
  return fields.map((field) => ({
    label: FIELD_LABELS[field],
    before: textOf(before, field),
    after: textOf(after, field),
  }));
}

/** The lines that the other side lacks are marked. */
function Lines({ text, other, Mark }: { text: string; other: string; Mark: "del" | "ins" | "mark" }): ReactNode {
  if (!text) return <span className="text-muted">Empty</span>;
  const others = new Set(other.split("\n"));
  const look = Mark === "del" ? "text-muted" : "rounded-sm bg-tint box-decoration-clone px-0.5 text-ink no-underline";
  return [...new Set(text.split("\n"))].map((line) => (
    <p key={line}>{others.has(line) ? line : <Mark className={look}>{line}</Mark>}</p>
  ));
}

interface Props {
  rows: Difference[];
  headings: [ReactNode, ReactNode];
  /** Two companies side by side, neither of which replaces the other. */
  isComparison?: boolean;
}

export function Differences({ rows, headings, isComparison }: Props): ReactNode {
  return (
    <table className="w-full table-fixed text-left text-sm">
      <thead>
        <tr className="align-top *:pr-3 *:pb-1.5">
          <th scope="col" className="w-24 sm:w-36">
            <span className="sr-only">Field</span>
          </th>
          <th scope="col" className="font-semibold">
            {headings[0]}
          </th>
          <th scope="col" className="font-semibold">
            {headings[1]}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, before, after }) => (
          <tr key={label} className="border-t border-line align-top *:py-1.5 *:pr-3">
            <th scope="row" className="font-normal text-muted">
              {label}
            </th>
            <td>
              <Lines text={before} other={after} Mark={isComparison ? "mark" : "del"} />
            </td>
            <td>
              <Lines text={after} other={before} Mark={isComparison ? "mark" : "ins"} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
