import type { ReactNode } from "react";

/** A table that scrolls sideways on a narrow screen, by keyboard too. */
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
      <table className="w-full min-w-xl text-left text-sm [&_td]:py-2 [&_td]:pr-4 [&_td]:align-top">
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
