import type { ReactNode } from "react";
import { DRAFT_FIELDS, type DraftField, draftOf, textOf } from "@/components/editor/draft";
import { FIELD_LABELS } from "@/components/editor/field-labels";
import type { ProfileFields } from "@/lib/service/editing/requests";

/** What a profile says in these fields, all as plain text. */
export function Summary({
  profile,
  fields = DRAFT_FIELDS,
}: {
  profile: ProfileFields;
  fields?: DraftField[];
}): ReactNode {
  const draft = draftOf(profile);
  return (
    <dl className="grid grid-cols-[6rem_minmax(0,1fr)] gap-x-3 gap-y-1.5 empty:hidden sm:grid-cols-[8.25rem_minmax(0,1fr)]">
      {fields
        .filter((field) => textOf(draft, field))
        .map((field) => (
          <div key={field} className="contents">
            <dt className="text-muted">{FIELD_LABELS[field]}</dt>
            <dd className="whitespace-pre-line">{textOf(draft, field)}</dd>
          </div>
        ))}
    </dl>
  );
}
