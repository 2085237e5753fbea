import { type ReactNode, useState } from "react";

interface Row {
  id: number;
}

export interface Selection<Item extends Row = Row> {
  all: Item[];
  /** Only rows that are shown, so that a bulk action never reaches one that has been filtered away. */
  chosen: Item[];
  set(ids: number[]): void;
}

export function useSelection<Item extends Row>(all: Item[]): Selection<Item> {
  const [ids, set] = useState<number[]>([]);
  return { all, chosen: all.filter(({ id }) => ids.includes(id)), set };
}

export function SelectAll({
  selection: { all, chosen, set },
  shortcut,
}: {
  selection: Selection;
  shortcut?: string;
}): ReactNode {
  return (
    <label className="mr-2 flex items-center gap-3 py-1 text-muted">
      <input
        type="checkbox"
        aria-label="Select all"
        data-key={shortcut}
        disabled={all.length === 0}
        checked={all.length > 0 && chosen.length === all.length}
        onChange={(event) => set(event.target.checked ? all.map(({ id }) => id) : [])}
        className="size-4 accent-accent"
      />
      {chosen.length > 0 ? `${chosen.length} selected` : "Select all"}
    </label>
  );
}

interface OneProps {
  selection: Selection;
  id: number;
  name: string;
  shortcut?: string;
}

export function SelectOne({ selection, id, name, shortcut }: OneProps): ReactNode {
  const ids = selection.chosen.map((row) => row.id);
  return (
    <input
      type="checkbox"
      aria-label={`Select ${name}`}
      data-key={shortcut}
      checked={ids.includes(id)}
      onChange={(event) => selection.set(event.target.checked ? [...ids, id] : ids.filter((other) => other !== id))}
      className="mt-0.5 size-4 shrink-0 accent-accent"
    />
  );
}
