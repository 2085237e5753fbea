import Link from "next/link";
import type { ReactNode } from "react";
import { searchHref } from "@/components/search/address";
import { formatCount } from "@/components/ui/numbers";
import { Section } from "@/components/ui/section";
import type { IndustryProfile } from "@/lib/navigator/answers";
import { type Branch, LEVEL_NAMES, pathTo } from "../branch";
import { useAddress } from "../use-address";

const HEADINGS_SHOWN = 16;
const LIST = new Intl.ListFormat("en");

/** What can be said of a node without the manual. */
function outlineOf(branch: Branch, headings: string[]): string {
  const { code, depth, children, industries } = branch;
  const counted = (count: number, level = ""): string =>
    `${formatCount(count)} ${count === 1 ? level : `${level.replace(/y$/, "ie")}s`}`.toLowerCase();
  const holds = [
    ...(children[0]?.children.length ? [counted(children.length, LEVEL_NAMES[depth + 1])] : []),
    counted(industries, "industry"),
  ].join(" and ");
  if (depth === 0)
    return `The 1987 Standard Industrial Classification has ${holds}. A company may be filed under several, and counts once at each level.`;
  const within = depth > 1 ? `, in ${pathTo(branch)[1]?.title},` : "";
  const contents = children.length > 0 ? `has ${holds}` : `covers ${LIST.format(headings.slice(0, 4))}`;
  return `${LEVEL_NAMES[depth]} ${code}${within} ${contents}.`;
}

function Headings({ code, headings }: { code: string; headings: string[] }): ReactNode {
  const { location } = useAddress().address;
  return (
    <ul className="flex flex-wrap gap-1.5">
      {headings.map((product) => (
        <li key={product}>
          <Link
            href={searchHref({ product, sic: code, location })}
            prefetch={false}
            rel="nofollow"
            className="chip px-2 py-1 text-xs"
          >
            {product}
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function About({ profile, branch }: { profile: IndustryProfile; branch: Branch }): ReactNode {
  const headings = profile.headings.map(({ text }) => text);
  const further = headings.slice(HEADINGS_SHOWN);
  return (
    <Section title="Description">
      <p className="text-sm leading-relaxed">{profile.description ?? outlineOf(branch, headings)}</p>
      {headings.length > 0 && (
        <>
          <h3 className="eyebrow pt-2">Headings</h3>
          <Headings code={profile.code} headings={headings.slice(0, HEADINGS_SHOWN)} />
        </>
      )}
      {further.length > 0 && (
        <details className="space-y-2">
          <summary className="cursor-pointer text-sm text-muted hover:text-ink">{further.length} more</summary>
          <Headings code={profile.code} headings={further} />
        </details>
      )}
    </Section>
  );
}
