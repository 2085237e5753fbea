import type { ReactNode } from "react";
import { type ShownSearch, stepHref } from "@/components/search/address";
import { roleTitle } from "@/components/search/role";
import { SearchLink } from "@/components/search/search-link";
import { formatCount } from "@/components/ui/numbers";
import type { MapAnswer } from "@/lib/search/answer";

const PLACE = "py-1.5 pr-2 pl-4 text-left";
const COUNT = "pr-4 text-right text-xs whitespace-nowrap text-muted tabular-nums";

export function PlaceTable({ answer, search }: { answer: MapAnswer; search: ShownSearch }): ReactNode {
  return (
    <table aria-label="Places on the map" className="w-full text-sm">
      <thead className="eyebrow sticky top-0 bg-card">
        <tr>
          <th className={`${PLACE} py-2.5 font-semibold`}>Place</th>
          <th className={`${COUNT} font-semibold`}>{roleTitle(search.fields.find)}</th>
        </tr>
      </thead>
      <tbody className="*:border-t *:border-line">
        {answer.points.map(({ label, fields, count }) => {
          const href = stepHref(fields, search);
          const [city, ...wider] = label.split(", ");
          return (
            <tr key={href}>
              <td className={PLACE}>
                <SearchLink href={href} className="link scroll-mt-12">
                  {city}
                </SearchLink>{" "}
                <span className="text-xs text-muted">{wider[0]}</span>
              </td>
              <td className={COUNT}>{formatCount(count)}</td>
            </tr>
          );
        })}
        {answer.elsewhere > 0 && (
          <tr>
            <td className={`${PLACE} text-muted`}>Not on the map</td>
            <td className={COUNT}>{formatCount(answer.elsewhere)}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
