import { MapPin, X } from "lucide-react";
import { Fragment, type ReactNode, type SubmitEvent } from "react";
import { SuggestingInput } from "@/components/search/suggesting-input";
import { InPageLink } from "@/components/ui/in-page-link";
import type { PlaceScope } from "@/lib/navigator/answers";
import { useAddress } from "./use-address";
import { useFormReset } from "./use-form-reset";

export function PlaceFilter(): ReactNode {
  const { address, hrefWith, show } = useAddress();
  const { location } = address;
  const form = useFormReset(location);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    show({ location: String(new FormData(event.currentTarget).get("location")).trim() });
  }

  return (
    <form ref={form} autoComplete="off" onSubmit={submit} className="flex items-end gap-2 *:first:grow">
      <SuggestingInput
        field={{ name: "location", label: "Count companies in", hint: "Everywhere", Icon: MapPin }}
        defaultValue={location}
        onChoose={(text) => show({ location: text })}
      />
      <button type="submit" className="chip h-11 cursor-pointer border-edge font-semibold whitespace-nowrap">
        Apply
      </button>
      {location && (
        <InPageLink
          href={hrefWith({ location: "" })}
          onFollow={() => show({ location: "" })}
          aria-label="Count everywhere"
          className="chip h-11 border-edge"
        >
          <X size={16} />
        </InPageLink>
      )}
    </form>
  );
}

/** What was assumed in reading a place, with its other readings. */
export function PlaceNotes({ place, onChoose }: { place: PlaceScope | null; onChoose(text: string): void }): ReactNode {
  if (!place || place.notes.length + place.alternatives.length === 0) return null;
  return (
    <p role="status" className="text-sm text-muted">
      {place.notes.join(" ")}
      {place.alternatives.map(({ label, location }, position) => (
        <Fragment key={location}>
          {position === 0 ? " Did you mean " : " or "}
          <button type="button" className="link cursor-pointer" onClick={() => onChoose(location)}>
            {label}
          </button>
        </Fragment>
      ))}
      {place.alternatives.length > 0 && "?"}
    </p>
  );
}
