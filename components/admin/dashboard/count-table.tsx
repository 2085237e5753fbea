import Link from "next/link";
import type { ReactNode } from "react";

interface Props {
  /** The first is that of the links. */
  columns: string[];
  rows: { label: string; href: string; cells: ReactNode[] }[];
  empty: string;
}

export function CountTable({ columns: [first, ...counted], rows, empty }: Props): ReactNode {
  if (rows.length === 0) return <p className="py-6 text-center text-sm text-muted">{empty}</p>;
  return (
    <table className="w-full text-left text-sm">
      <thead className="text-xs text-muted">
        <tr>
          <th className="w-full pb-2 font-medium">{first}</th>
          {counted.map((column) => (
            <th key={column} className="pb-2 pl-3 text-right font-medium whitespace-nowrap">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, href, cells }) => (
          <tr key={href} className="border-t border-line">
            <th scope="row" className="py-2 font-normal">
              <Link href={href} prefetch={false} className="hover:text-accent hover:underline">
                {label}
              </Link>
            </th>
            {counted.map((column, at) => (
              <td key={column} className="pl-3 text-right whitespace-nowrap text-muted tabular-nums">
                {cells[at]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
