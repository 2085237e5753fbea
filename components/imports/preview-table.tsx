import type { ReactNode } from "react";
import type { Preview } from "@/lib/service/imports/view";
import { ScrollingTable } from "./scrolling-table";

export function PreviewTable({ unit, rows }: { unit: string; rows: Preview["rows"] }): ReactNode {
  return (
    <ScrollingTable label="Preview" headers={[unit, "Company", "Place", "Codes", "Products"]}>
      {rows.map(({ line, name, place, codes, products, problem, isRefused }) => (
        <tr key={line}>
          <td className="w-16 whitespace-nowrap text-muted tabular-nums">{line}</td>
          {isRefused ? (
            <td colSpan={4} className="text-danger">
              Refused: {problem}
            </td>
          ) : (
            <>
              <td className="w-1/3">
                <span className="font-medium">{name}</span>
                {problem && <span className="block text-xs text-danger">{problem}</span>}
              </td>
              {Object.entries({ place, codes, products }).map(([key, text]) => (
                <td key={key} className="w-1/5">
                  <span className="line-clamp-2">{text}</span>
                </td>
              ))}
            </>
          )}
        </tr>
      ))}
    </ScrollingTable>
  );
}
