import type { ReactNode } from "react";

/** On a phone each row is a block: its number at the side, and its other cells one below another. */
const STACKED =
  "max-sm:[&_thead]:hidden max-sm:[&_tr]:grid max-sm:[&_tr]:grid-cols-[3rem_1fr] max-sm:[&_tr]:gap-y-1 max-sm:[&_tr]:py-2.5 max-sm:[&_td]:w-auto max-sm:[&_td]:wrap-anywhere max-sm:[&_td+td]:col-start-2 max-sm:[&_td:empty]:hidden";

/** A table of a file's rows. One that is too wide scrolls sideways, by keyboard too. */
export function ScrollingTable({
  label,
  headers,
  children,
}: {
  label: string;
  headers: string[];
  children: ReactNode;
}): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the focus
    <section aria-label={`${label}, table`} tabIndex={0} className="overflow-x-auto">
      <table className={`w-full text-left text-sm sm:[&_td]:py-2 sm:[&_td]:pr-4 [&_td]:align-top ${STACKED}`}>
        <thead className="text-xs text-muted">
          <tr>
            {headers.map((header) => (
              <th key={header} scope="col" className="pr-4 pb-2 font-medium whitespace-nowrap first-letter:uppercase">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y divide-line border-t border-line">{children}</tbody>
      </table>
    </section>
  );
}
