import { type ReactNode, useState } from "react";
import { changesOf, draftOf } from "@/components/editor/draft";
import { ProfileForm } from "@/components/editor/profile-form";
import type { ProfileFields } from "@/lib/service/editing/requests";

interface Props {
  profile: ProfileFields;
  saveLabel: string;
  onSave(changes: Partial<ProfileFields>): Promise<void>;
  onCancel(): void;
}

/** A proposal in the profile's form, to be put right before it is accepted. */
export function Amendment({ profile, saveLabel, onSave, onCancel }: Props): ReactNode {
  const [base] = useState(draftOf(profile));
  const [draft, setDraft] = useState(base);
  return (
    <div data-amending>
      <ProfileForm
        base={base}
        draft={draft}
        onChange={setDraft}
        save={() => onSave(changesOf(base, draft))}
        saveLabel={saveLabel}
        mode="listed"
        note={
          <button type="button" onClick={onCancel} className="link cursor-pointer">
            Cancel
          </button>
        }
      />
    </div>
  );
}
