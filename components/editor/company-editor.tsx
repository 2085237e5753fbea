"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { AdminHeading } from "@/components/admin/admin-heading";
import { Section } from "@/components/ui/section";
import type { Role } from "@/lib/http/permit";
import type { Listing } from "@/lib/service/editing/views";
import { Conflict } from "./conflict";
import { changedFields } from "./draft";
import { History } from "./history";
import { ListingPanel } from "./listing-panel";
import { ProfileForm } from "./profile-form";
import { useListing } from "./use-listing";

export function CompanyEditor({ first, role }: { first?: Listing; role: Role }): ReactNode {
  const { listing, base, draft, disputed, edit, settle, save, reload } = useListing(first);
  const router = useRouter();
  const [publishes, setPublishes] = useState(true);
  const [hasSaved, setSaved] = useState(false);
  const isStaff = role !== "company";
  const isUnsaved = changedFields(base, draft).length > 0;

  async function saveAndStay(): Promise<void> {
    const { id } = await save(publishes ? "published" : "draft");
    if (listing) setSaved(true);
    else router.replace(`/admin/companies/${id}`);
  }

  return (
    <>
      <AdminHeading title={listing?.profile.name ?? "New company"}>{listing?.placeName}</AdminHeading>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="lg:sticky lg:top-4 lg:col-start-2">
          {listing ? (
            <ListingPanel listing={listing} role={role} onChanged={() => reload(listing.id)} />
          ) : (
            <Section title="Listing">
              <label className="flex items-center gap-2 text-sm">
                <input
                  type="checkbox"
                  checked={publishes}
                  onChange={(event) => setPublishes(event.target.checked)}
                  className="accent-accent"
                />
                Publish it when it is saved
              </label>
            </Section>
          )}
        </div>
        <div className="space-y-4 lg:col-start-1 lg:row-start-1">
          {disputed.length > 0 && <Conflict disputed={disputed} mine={draft} theirs={base} onSettle={settle} />}
          <ProfileForm
            // A refusal for a conflict goes when the conflict does.
            key={`${disputed.length > 0}`}
            base={base}
            draft={draft}
            onChange={edit}
            save={saveAndStay}
            saveLabel="Save"
            mode={isStaff ? "staff" : "listed"}
            id={listing?.id}
            note={isUnsaved ? "You have unsaved changes." : hasSaved && "Saved."}
          />
          {isStaff && listing && <History listing={listing} onChanged={() => reload(listing.id)} />}
        </div>
      </div>
    </>
  );
}
