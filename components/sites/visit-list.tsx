import Link from "next/link";
import { type ReactNode, useState } from "react";
import { formatCount } from "@/components/ui/numbers";
import type { Visit } from "@/lib/ingest/site/site-imports";
import { OUTCOME_LABELS } from "@/lib/service/sites/requests";

type Outcome = Visit["outcome"];

const COLOURS: Partial<Record<Outcome, string>> = {
  drafted: "text-accent",
  proposed: "text-accent",
  refused: "text-danger",
  failed: "text-danger",
};

export function VisitList({ visits, isAtWork }: { visits: Visit[]; isAtWork: boolean }): ReactNode {
  const [wanted, setWanted] = useState<Outcome>();
  const labels = { ...OUTCOME_LABELS, ...(isAtWork && { waiting: "Waiting" }) };
  const having = (outcome?: Outcome): Visit[] => visits.filter((visit) => !outcome || visit.outcome === outcome);
  const outcomes = (Object.keys(labels) as Outcome[]).filter((outcome) => having(outcome).length > 0);
  const chosen = outcomes.find((outcome) => outcome === wanted);
  return (
    <div className="space-y-3">
      {outcomes.length > 1 && (
        <fieldset aria-label="Show only" className="flex flex-wrap gap-2">
          {[undefined, ...outcomes].map((outcome) => (
            <button
              key={outcome ?? "all"}
              type="button"
              aria-pressed={outcome === chosen}
              onClick={() => setWanted(outcome)}
              className="chip cursor-pointer aria-pressed:border-accent aria-pressed:bg-tint aria-pressed:text-accent"
            >
              {outcome ? labels[outcome] : "All"}{" "}
              <span className="tabular-nums">{formatCount(having(outcome).length)}</span>
            </button>
          ))}
        </fieldset>
      )}
      <ul aria-label="Addresses" className="card divide-y divide-line text-sm">
        {having(chosen).map(({ address, outcome, reason, company }) => (
          <li key={address} className="grid items-baseline gap-x-4 gap-y-1 px-5 py-3 md:grid-cols-[2fr_9.5rem_3fr]">
            <span className="line-clamp-3 font-medium">{address}</span>
            <span>
              <span className={`badge ${COLOURS[outcome] ?? ""}`}>{labels[outcome]}</span>
            </span>
            <div>
              {company && (
                <Link href={`/admin/companies/${company.id}`} prefetch={false} className="link font-medium">
                  {company.name}
                </Link>
              )}
              <p className="text-muted">{reason}</p>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
