import { type ReactNode, useRef } from "react";
import type { Chip } from "@/lib/search/answer";
import { type ShownSearch, stepHref } from "./address";
import { EditableChip } from "./editable-chip";
import { showSearch } from "./search-link";

/** The things that a search asks, each of which can be edited or removed. */
export function Chips({ chips, search }: { chips: Chip[]; search: ShownSearch }): ReactNode {
  const list = useRef<HTMLUListElement>(null);

  function remove(chip: Chip): void {
    showSearch(stepHref(chip.without, search));
    // The chip leaves, and the keyboard's focus would be lost with it.
    (chips.length > 1 ? list.current : document.getElementById("main"))?.focus({ preventScroll: true });
  }

  function edit(chip: Chip, text: string): void {
    // A function, because a replacement string gives the "$" of a price a meaning.
    showSearch(stepHref({ [chip.field]: search.fields[chip.field].replace(chip.text, () => text) }, search));
  }

  return (
    <ul ref={list} tabIndex={-1} aria-label="Your search" className="flex flex-wrap gap-1.5 outline-none empty:hidden">
      {chips.map((chip, position) => (
        <EditableChip
          // biome-ignore lint/suspicious/noArrayIndexKey: an edited chip keeps its place, and so the focus
          key={position}
          chip={chip}
          removeHref={stepHref(chip.without, search)}
          onEdit={(text) => (text ? edit(chip, text) : remove(chip))}
          onRemove={() => remove(chip)}
        />
      ))}
    </ul>
  );
}
