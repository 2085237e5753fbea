import { Briefcase, Check, Factory, MapPin, Navigation, Users } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { ShortlistButton } from "@/components/shortlist/shortlist-button";
import { Meter } from "@/components/ui/meter";
import { Quoted } from "@/components/ui/quoted";
import type { SearchResult } from "@/lib/search/answer";
import { formatDistance } from "./distance";
import { Highlighted } from "./highlighted";
import { Requirements } from "./requirements";

/** A company that is filed under the very industry, but names no such product, scores just over the lower bound. */
function strengthOf(score: number): string {
  if (score >= 0.7) return "Strong match";
  return score >= 0.35 ? "Good match" : "Partial match";
}

function Facts({ result }: { result: SearchResult }): ReactNode {
  const { placeName, distanceKm, businessTypes, employees } = result;
  const [primary, ...others] = result.industries;
  const more = others.length > 0 ? ` and ${others.length} more` : "";
  const facts = [
    { Icon: MapPin, text: placeName },
    { Icon: Navigation, text: distanceKm !== null && `${formatDistance(distanceKm)} away` },
    { Icon: Briefcase, text: businessTypes.join(", ") },
    { Icon: Users, text: employees && `${employees} employees` },
    { Icon: Factory, text: primary && `${primary.title} (${primary.code})${more}` },
  ];
  return (
    <div className="flex flex-wrap gap-x-4 gap-y-1 text-muted">
      {facts.map(
        ({ Icon, text }) =>
          text && (
            <p key={text} className="flex gap-1.5">
              <Icon size={14} className="mt-0.75" />
              <span className="first-letter:uppercase">{text}</span>
            </p>
          ),
      )}
    </div>
  );
}

/** `ranked` is false when no words were asked for, and the score then says nothing. */
export function ResultRow({ result, ranked }: { result: SearchResult; ranked: boolean }): ReactNode {
  const offer = result.products.join(" · ") || result.summary;
  return (
    <li className="space-y-1.5 p-4 text-sm sm:px-5">
      <div className="flex items-center gap-x-4 gap-y-1 max-sm:flex-wrap">
        <div className="flex grow flex-wrap items-center gap-x-2.5 gap-y-1 max-sm:basis-full">
          <h3 className="text-base font-semibold">
            <Link href={`/companies/${result.slug}`} prefetch={false} className="text-accent hover:underline">
              <Highlighted words={result.highlights}>{result.name}</Highlighted>
            </Link>
          </h3>
          {result.isSample && <span className="badge">Sample</span>}
        </div>
        {ranked && (
          <span className="flex shrink-0 grow sm:grow-0">
            <Meter value={result.score} label={strengthOf(result.score)} />
          </span>
        )}
        <div className="max-w-full shrink-0">
          <ShortlistButton slug={result.slug} name={result.name} />
        </div>
      </div>
      <Facts result={result} />
      {offer && (
        <p className="line-clamp-2">
          <Highlighted words={result.highlights}>{offer}</Highlighted>
        </p>
      )}
      <ul aria-label="Why it matched" className="space-y-0.5 pt-0.5 text-muted empty:hidden">
        {[...new Set(result.reasons)].map((reason) => (
          <li key={reason} className="flex gap-1.5">
            <Check size={14} className="mt-0.75 text-accent" />
            <span className="line-clamp-3">
              <Quoted>{reason}</Quoted>
            </span>
          </li>
        ))}
      </ul>
      <Requirements checks={result.requirements} />
    </li>
  );
}
