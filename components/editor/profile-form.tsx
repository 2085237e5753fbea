"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";
import { adminFetch } from "@/components/admin/admin-fetch";
import { isEidError } from "@/lib/errors";
import type { Preview } from "@/lib/service/editing/preview";
import { changedFields, changesOf, type Draft, profileOf } from "./draft";
import { DuplicateWarning } from "./duplicate-warning";
import { labelOf } from "./field-labels";
import { ProfileSections } from "./profile-sections";
import { useLeaveWarning } from "./use-leave-warning";
import { useSettled } from "./use-settled";

interface Props {
  /** What the form began with, or last saved. */
  base: Draft;
  draft: Draft;
  onChange(draft: Draft): void;
  /** Throws the API's refusal, which is shown beside the fields at fault. */
  save(): Promise<unknown>;
  saveLabel: string;
  /** `new`: a visitor's own company. `listed`: a listing, edited by a visitor or its company. */
  mode: "staff" | "new" | "listed";
  /** Of the company that staff are editing, which is no duplicate of itself. */
  id?: number;
  /** Stands beside the button while there is no fault. */
  note?: ReactNode;
  /** Further sections, given the faults of the request's fields. */
  children?(faults: Record<string, string>): ReactNode;
}

/** The faults of the profile's own fields, among those of a refused request. */
function faultsOfProfile(fields: Record<string, string>): Record<string, string> {
  const own = Object.entries(fields).filter(([field]) => field.startsWith("profile."));
  return Object.fromEntries(own.map(([field, fault]) => [field.slice("profile.".length), fault]));
}

/** The one form for a profile, whoever fills it in. */
export function ProfileForm({ base, draft, onChange, save, saveLabel, mode, id, note, children }: Props): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const isStaff = mode === "staff";
  const path = isStaff ? "/api/admin/companies/preview" : "/api/v1/submissions/preview";
  const asked = useSettled(JSON.stringify({ id, profile: profileOf(draft), industries: draft.industries }));
  const { data: preview } = useQuery({
    queryKey: [path, asked],
    queryFn: () => adminFetch<Preview>(path, { method: "POST", body: JSON.parse(asked) }),
    gcTime: 0,
  });
  const { mutate, error, isPending, reset } = useMutation({ mutationFn: save, networkMode: "always" });
  const faults = (isEidError(error) && error.fields) || {};
  const refused = faultsOfProfile(faults);
  const [firstFault] = Object.entries(refused);
  const changes = changesOf(base, draft);
  const foreseen = Object.entries(preview?.problems ?? {}).filter(([field]) => field.replace(/\..*/, "") in changes);
  useLeaveWarning(changedFields(base, draft).length > 0);
  useEffect(() => {
    if (error) form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [error]);

  return (
    <form
      ref={form}
      method="post"
      noValidate
      onChange={() => error && reset()}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate();
      }}
      className="space-y-4"
    >
      <ProfileSections
        draft={draft}
        onChange={(changed) => {
          if (error) reset();
          onChange({ ...draft, ...changed });
        }}
        understanding={preview}
        problems={{ ...Object.fromEntries(foreseen), ...refused }}
        isStaff={isStaff}
        warning={
          mode !== "listed" && <DuplicateWarning duplicates={preview?.duplicates ?? []} isStaff={isStaff} id={id} />
        }
      />
      {children?.(faults)}
      <div className="card sticky bottom-2 z-10 flex items-center justify-between gap-4 p-3 pl-5 shadow-lg">
        {error ? (
          <p role="alert" className="text-sm font-medium text-danger">
            {firstFault ? `${labelOf(firstFault[0].replace(/\..*/, ""))}: ${firstFault[1]}` : error.message}
          </p>
        ) : (
          <p role="status" className="text-sm text-muted">
            {note}
          </p>
        )}
        <button type="submit" aria-disabled={isPending} className="button aria-disabled:opacity-60">
          {saveLabel}
        </button>
      </div>
    </form>
  );
}
