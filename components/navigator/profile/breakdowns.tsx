import Link from "next/link";
import { type ReactNode, useState } from "react";
import { searchHref } from "@/components/search/address";
import { InPageLink } from "@/components/ui/in-page-link";
import { formatCount } from "@/components/ui/numbers";
import { Section } from "@/components/ui/section";
import type { IndustryProfile } from "@/lib/navigator/answers";
import { formatConcentration, formatShare } from "../figures";
import { useAddress } from "../use-address";

interface Row {
  name: ReactNode;
  key: string;
  count: number;
  /** Beside the count. */
  figure: string;
}

const ROWS_SHOWN = 7;
const LINK = "hover:text-accent hover:underline";
const FIGURE = "pl-3 text-right text-xs whitespace-nowrap tabular-nums";

function Bars({ title, columns, rows }: { title: string; columns: [string, string]; rows: Row[] }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const most = Math.max(...rows.map(({ count }) => count));
  return (
    <Section title={title}>
      {rows.length === 0 ? (
        <p className="text-sm text-muted">None of these listings says.</p>
      ) : (
        <table className="w-full text-sm">
          <thead className="text-xs text-muted">
            <tr className="*:pb-1 *:font-normal">
              <th className="w-full text-left">{columns[0]}</th>
              <th className={FIGURE}>Count</th>
              <th className={FIGURE}>{columns[1]}</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, isWhole ? undefined : ROWS_SHOWN).map(({ name, key, count, figure }) => (
              <tr key={key}>
                <th scope="row" className="py-1 text-left font-normal">
                  {name}
                  <span
                    className="mt-0.5 block h-1 min-w-1 rounded-full bg-accent"
                    style={{ width: `${(100 * count) / most}%` }}
                  />
                </th>
                <td className={`${FIGURE} font-medium`}>{formatCount(count)}</td>
                <td className={`${FIGURE} text-muted`}>{figure}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {rows.length > ROWS_SHOWN && (
        <button
          type="button"
          aria-expanded={isWhole}
          onClick={() => setWhole(!isWhole)}
          className="link cursor-pointer text-sm"
        >
          {isWhole ? "Show fewer" : `Show ${rows.length - ROWS_SHOWN} more`}
        </button>
      )}
    </Section>
  );
}

export function Breakdowns({ profile: { code, companyCount, breakdowns } }: { profile: IndustryProfile }): ReactNode {
  const { address, hrefWith, show } = useAddress();
  const shared = (label: string, count: number, name: ReactNode = label): Row => ({
    key: label,
    name,
    count,
    figure: formatShare(count, companyCount),
  });
  const places = breakdowns.place.map(({ label, count, location, concentration }, position): Row => {
    const name = location && (
      <InPageLink href={hrefWith({ location })} rel="nofollow" onFollow={() => show({ location })} className={LINK}>
        {label}
      </InPageLink>
    );
    const row = shared(label, count, name || label);
    return { ...row, key: location ?? `${position}`, figure: code ? formatConcentration(concentration) : row.figure };
  });
  const sizes = breakdowns.size.map(({ label, count, fields }) =>
    shared(
      label,
      count,
      <Link href={searchHref({ sic: code, location: address.location, ...fields })} prefetch={false} className={LINK}>
        {label}
      </Link>,
    ),
  );
  const unstated = sizes.reduce((rest, { count }) => rest - count, companyCount);
  return (
    <div className="grid gap-4 md:grid-cols-3">
      <Bars title="By place" columns={["Place", code ? "Concentration" : "Share"]} rows={places} />
      <Bars
        title="By size"
        columns={["Size", "Share"]}
        rows={unstated > 0 ? [...sizes, shared("Not stated", unstated)] : sizes}
      />
      <Bars
        title="By given or inferred code"
        columns={["Code", "Share"]}
        rows={breakdowns.origin.map(({ label, count }) => shared(label, count))}
      />
    </div>
  );
}
