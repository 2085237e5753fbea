import type { ComponentProps, ReactNode } from "react";
import type { Move } from "@/lib/navigator/answers";
import { type ShownSearch, searchHref, stepHref } from "../address";
import { SearchLink } from "../search-link";
import { type Stop, stopKey, trailTo } from "./trail";

interface Props extends ComponentProps<"a"> {
  move: Move;
  search: ShownSearch;
  /** Names the search at the head of a new trail, when it has no words of its own. */
  from: Move;
}

export function moveName({ label, isHeading }: Move): string {
  return isHeading ? `“${label}”` : label;
}

/** A step through the tree, which lengthens the trail or, to a search already on it, goes back there. */
export function MoveLink({ move, search, from, ...anchor }: Props): ReactNode {
  const { fields, query } = search;
  const href = stepHref(move.fields, search);
  const words = from.isHeading ? "" : [fields.industry, fields.product].filter(Boolean).join(", ");
  const start: Stop = {
    label: words ? `“${words}”` : moveName(from),
    href: searchHref({}, query),
    key: stopKey(fields),
  };
  const next: Stop = { label: moveName(move), href, key: stopKey({ ...fields, ...move.fields }) };
  const [first = start, ...rest] = trailTo(fields);
  const passed = [first, ...rest];
  const seen = passed.findIndex(({ key }) => key === next.key);
  return (
    <SearchLink
      {...anchor}
      href={href}
      trail={seen < 0 ? [...passed, next] : passed.slice(0, seen + 1)}
      industry={move.code}
    />
  );
}
