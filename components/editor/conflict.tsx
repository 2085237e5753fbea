import type { ReactNode } from "react";
import { type Draft, type DraftField, textOf } from "./draft";
import { FIELD_LABELS } from "./field-labels";

interface Props {
  /** The fields that both changed. */
  disputed: DraftField[];
  mine: Draft;
  theirs: Draft;
  onSettle(field: DraftField, from: Draft): void;
}

const focus = (panel: HTMLElement | null): void => panel?.focus();

export function Conflict({ disputed, mine, theirs, onSettle }: Props): ReactNode {
  const sides = [
    ["Keep mine", mine],
    ["Use theirs", theirs],
  ] as const;
  return (
    <section
      ref={focus}
      tabIndex={-1}
      aria-label="Conflicting changes"
      className="card space-y-3 border-danger p-5 outline-none"
    >
      <h2 className="font-semibold">Someone else changed this company while you were editing</h2>
      <p className="text-sm text-muted">
        All that you typed is still in the form, with their other changes. Choose between these, then save again.
      </p>
      {disputed.map((field) => (
        <fieldset key={field} className="grid min-w-0 gap-2 sm:grid-cols-2">
          <legend className="mb-1 text-xs font-semibold">{FIELD_LABELS[field]}</legend>
          {sides.map(([label, side]) => (
            <div
              key={label}
              className="flex flex-col items-start justify-between gap-2 rounded-lg border border-line p-3 text-sm"
            >
              <p className="whitespace-pre-line">{textOf(side, field) || "Empty"}</p>
              <button type="button" onClick={() => onSettle(field, side)} className="chip cursor-pointer">
                {label}
              </button>
            </div>
          ))}
        </fieldset>
      ))}
    </section>
  );
}
