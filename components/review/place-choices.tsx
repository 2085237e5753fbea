import type { ReactNode } from "react";
import { ActionForm, TextField } from "@/components/admin/action-form";
import { FIELD_LABELS } from "@/components/editor/field-labels";
import type { PlaceCandidate } from "@/lib/service/editing/place-candidates";
import type { DecisionRequest, ProfileFields } from "@/lib/service/editing/requests";
import { KeyButton } from "./key-button";
import { KINDS } from "./kinds";

interface Props {
  profile: ProfileFields;
  candidates: PlaceCandidate[];
  onChoose(place: DecisionRequest["place"]): void;
  /** Throws a refusal of what was typed. */
  onType(place: DecisionRequest["place"]): Promise<void>;
}

export function PlaceChoices({ profile, candidates, onChoose, onType }: Props): ReactNode {
  return (
    <>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {candidates.map(({ name, place }, position) => (
          <KeyButton
            key={name}
            shortcut={`${position + 1}`}
            onClick={() => onChoose({ ...place, postalCode: profile.postalCode })}
          >
            {name}
          </KeyButton>
        ))}
      </div>
      <ActionForm
        inline
        submit={KINDS.place.accept}
        action={({ city = null, region = null, postalCode = null, country = null }) =>
          // A refusal names fields of a profile, and is shown whole.
          onType({ city, region, postalCode, country }).catch((error: Error) =>
            Promise.reject(new Error(error.message)),
          )
        }
      >
        {(["city", "region", "postalCode", "country"] as const).map((name) => (
          <TextField
            key={name}
            name={name}
            label={FIELD_LABELS[name]}
            defaultValue={profile[name] ?? ""}
            required={false}
          />
        ))}
      </ActionForm>
    </>
  );
}
