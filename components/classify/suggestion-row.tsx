import Link from "next/link";
import type { ReactNode } from "react";
import { searchHref } from "@/components/search/address";
import { CodeList } from "@/components/ui/code-list";
import { Meter } from "@/components/ui/meter";
import { formatChance } from "@/components/ui/numbers";
import type { Suggestion } from "@/lib/matching/requests";

export function SuggestionRow({ suggestion }: { suggestion: Suggestion }): ReactNode {
  const { code, title, confidence, naics, evidence, secondary } = suggestion;
  return (
    <li className="space-y-2.5 p-4 text-sm sm:px-5">
      <div className="flex items-baseline justify-between gap-x-4 gap-y-1 max-sm:flex-col">
        <h2 className="text-base font-semibold">
          <span className="mr-1.5 text-accent tabular-nums">{code}</span> <span className="mr-1.5">{title}</span>{" "}
          {secondary && <span className="badge">Secondary industry</span>}
        </h2>
        <Meter value={confidence} label={`${formatChance(confidence)} likely`} />
      </div>
      <dl className="grid grid-cols-[4.25rem_1fr] gap-x-2 gap-y-1.5">
        {evidence.length > 0 && (
          <>
            <dt className="text-muted">Evidence</dt>
            <dd>{[...new Set(evidence.map(({ heading }) => heading))].join(" · ")}</dd>
          </>
        )}
        <dt className="text-muted">NAICS</dt>
        <dd>{naics.length > 0 ? <CodeList codes={naics} /> : "No equivalent"}</dd>
      </dl>
      <Link href={searchHref({ sic: code })} prefetch={false} className="link inline-block">
        Suppliers under SIC {code}
      </Link>
    </li>
  );
}
