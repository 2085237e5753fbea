import type { ReactNode } from "react";

interface LabTableProps {
  caption: string;
  columns: string[];
  /** Each row's name, and then its figures. */
  rows: { key: string | number; name: ReactNode; figures: string[] }[];
}

export function LabTable({ caption, columns, rows }: LabTableProps): ReactNode {
  return (
    <table className="w-full text-sm">
      <caption className="sr-only">{caption}</caption>
      <thead>
        <tr className="text-xs text-muted">
          {columns.map((column) => (
            <th
              key={column}
              scope="col"
              className="pb-1.5 pl-3 text-right font-medium whitespace-nowrap first:pl-0 first:text-left"
            >
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, name, figures }) => (
          <tr key={key} className="border-t border-line align-baseline">
            <th scope="row" className="py-1.5 text-left font-normal">
              {name}
            </th>
            {figures.map((figure, at) => (
              <td key={columns[at + 1]} className="py-1.5 pl-3 text-right whitespace-nowrap tabular-nums">
                {figure}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function NameWithNote({ name, note }: { name: ReactNode; note: string }): ReactNode {
  return (
    <>
      <span className="font-medium">{name}</span>
      <span className="block text-xs text-muted">{note}</span>
    </>
  );
}

/** The terms of a weighted sum, the weightiest first. */
export function WeightedSum({ terms }: { terms: { label: string; value: number; weight: number }[] }): ReactNode {
  const rows = terms
    .filter(({ value, weight }) => value * weight !== 0)
    .sort((a, b) => b.value * b.weight - a.value * a.weight)
    .map(({ label, value, weight }) => ({
      key: label,
      name: label,
      figures: [value, weight, value * weight].map((figure) => figure.toFixed(2).replace("-", "−")),
    }));
  return <LabTable caption="Evidence for the score" columns={["Evidence", "Value", "Weight", "Adds"]} rows={rows} />;
}
