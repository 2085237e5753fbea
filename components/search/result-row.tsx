import { Check, Factory, MapPin } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Meter } from "@/components/ui/meter";
import { Quoted } from "@/components/ui/quoted";
import type { SearchResult } from "@/lib/search/answer";

/** A company that is filed under the very industry, but names no such product, scores just over the lower bound. */
function strengthOf(score: number): string {
  if (score >= 0.7) return "Strong match";
  return score >= 0.35 ? "Good match" : "Partial match";
}

/** `ranked` is false when no words were asked for, and the score then says nothing. */
export function ResultRow({ result, ranked }: { result: SearchResult; ranked: boolean }): ReactNode {
  const [primary, ...others] = result.industries;
  return (
    <li className="space-y-1.5 p-4 text-sm sm:px-5">
      <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <h3 className="text-base font-semibold">
          <Link href={`/companies/${result.slug}`} prefetch={false} className="text-accent hover:underline">
            {result.name}
          </Link>
        </h3>
        {result.isSample && <span className="badge">Sample</span>}
        {ranked && (
          <span className="flex max-sm:basis-full sm:ml-auto">
            <Meter value={result.score} label={strengthOf(result.score)} />
          </span>
        )}
      </div>
      <div className="flex flex-wrap gap-x-4 gap-y-1 text-muted">
        {result.placeName && (
          <p className="flex gap-1.5">
            <MapPin size={14} className="mt-0.75" />
            {result.placeName}
          </p>
        )}
        {primary && (
          <p className="flex gap-1.5">
            <Factory size={14} className="mt-0.75" />
            <span>
              {primary.title} ({primary.code}){others.length > 0 && ` and ${others.length} more`}
            </span>
          </p>
        )}
      </div>
      {(result.products.length > 0 || result.summary) && (
        <p className="line-clamp-2">{result.products.join(" · ") || result.summary}</p>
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
    </li>
  );
}
