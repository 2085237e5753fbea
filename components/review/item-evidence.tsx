import type { ReactNode } from "react";
import { Comparison } from "@/components/editor/comparison";
import { Differences, rowsOf } from "@/components/editor/differences";
import { draftOf } from "@/components/editor/draft";
import { IndustryChoices } from "@/components/editor/industry-choices";
import { formatChance } from "@/components/ui/numbers";
import type { ReviewView } from "@/lib/service/editing/reviews";
import { PlaceChoices } from "./place-choices";
import { Summary } from "./summary";
import type { Verdict } from "./use-queue";

export interface ItemProps {
  item: ReviewView;
  /** Moves on at once. A failure brings the item back. */
  decide(verdict: Verdict): void;
  /** For a form: the item stays until it is decided, and a failure is thrown. */
  submit(verdict: Verdict): Promise<void>;
}

/** What a reviewer needs to see, and the choices particular to the item's kind. */
export function ItemEvidence({ item, decide, submit }: ItemProps): ReactNode {
  const { kind, company, other, proposal } = item;
  if (!company) return proposal && <Summary profile={proposal} />;
  const { profile, filings } = company;
  if (other) return <Comparison left={other} right={company} />;
  if (proposal)
    return <Differences rows={rowsOf(draftOf(profile), draftOf(proposal))} headings={["Listed now", "Proposed"]} />;
  if (kind === "place") {
    return (
      <>
        <Summary profile={profile} fields={["street", "website", "phone"]} />
        <PlaceChoices
          profile={profile}
          candidates={item.places}
          onChoose={(place) => decide({ action: "accept", place })}
          onType={(place) => submit({ action: "accept", place })}
        />
      </>
    );
  }
  if (kind !== "code") return <Summary profile={profile} />;
  const [primary] = filings;
  return (
    <>
      <Summary profile={profile} fields={["description", "products", "sicCodes", "naicsCodes", "website"]} />
      {primary && (
        <p className="rounded-lg bg-tint px-3 py-2">
          Filed under{" "}
          <strong className="font-semibold">
            {primary.code} {primary.title}
          </strong>
          , with {formatChance(primary.confidence)} confidence.
        </p>
      )}
      <IndustryChoices
        suggestions={item.suggestions}
        chosen={primary ? [primary.code] : []}
        onChoose={(code) => decide({ action: "accept", code })}
        isNumbered
      />
    </>
  );
}
