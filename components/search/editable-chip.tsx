import { Check, X } from "lucide-react";
import { type ReactNode, type SubmitEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { InPageLink } from "@/components/ui/in-page-link";
import type { Chip } from "@/lib/search/answer";

interface Props {
  chip: Chip;
  removeHref: string;
  onEdit(text: string): void;
  onRemove(): void;
}

const END_BUTTON = "flex w-8 shrink-0 cursor-pointer items-center justify-center rounded-r-lg hover:bg-accent/15";

export function EditableChip({ chip, removeHref, onEdit, onRemove }: Props): ReactNode {
  const [editing, setEditing] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const input = useRef<HTMLInputElement>(null);

  function begin(): void {
    flushSync(() => setEditing(true));
    input.current?.focus();
    input.current?.select();
  }

  function end(): void {
    flushSync(() => setEditing(false));
    button.current?.focus();
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const text = input.current?.value.trim() ?? "";
    end();
    if (text !== chip.text) onEdit(text);
  }

  return (
    <li className="flex max-w-full rounded-lg border border-accent/40 bg-tint text-sm text-accent">
      {editing ? (
        <form
          onSubmit={save}
          onKeyDown={({ key }) => key === "Escape" && end()}
          onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || setEditing(false)}
          className="flex min-w-0"
        >
          <label className="flex min-w-0 items-center gap-1.5 pl-2.5">
            <span className="text-xs whitespace-nowrap text-muted">{chip.title}</span>
            <input
              ref={input}
              defaultValue={chip.text}
              size={Math.max(12, chip.text.length)}
              enterKeyHint="done"
              className="field h-7 min-w-0 rounded-md px-1.5 text-ink sm:text-sm"
            />
          </label>
          {/* Safari gives a clicked button no focus, so the form would close before the click. */}
          <button
            type="submit"
            aria-label="Save"
            onMouseDown={(event) => event.preventDefault()}
            className={END_BUTTON}
          >
            <Check size={14} />
          </button>
        </form>
      ) : (
        <>
          <button
            ref={button}
            type="button"
            title="Edit"
            onClick={begin}
            className="cursor-text rounded-l-lg py-1 pr-1 pl-2.5 text-left hover:bg-accent/15"
          >
            <span className="sr-only">Edit</span> <span className="mr-0.5 text-xs text-muted">{chip.title}</span>{" "}
            <span className="font-medium">{chip.label}</span>
          </button>
          <InPageLink
            href={removeHref}
            onFollow={onRemove}
            aria-label={`Remove ${chip.title} ${chip.label}`}
            className={END_BUTTON}
          >
            <X size={14} />
          </InPageLink>
        </>
      )}
    </li>
  );
}
