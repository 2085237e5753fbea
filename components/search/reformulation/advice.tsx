import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { formatCount } from "@/components/ui/numbers";
import type { ShownSearch } from "../address";
import { roleCount, roleName } from "../role";
import { MoveLink, moveName } from "./move-link";
import { useReformulation } from "./use-reformulation";

/** The narrower terms that best split too many results. It keeps its height while it loads. */
export function SplitAdvice({ search }: { search: ShownSearch }): ReactNode {
  const { data, isPlaceholderData, isPending } = useReformulation(search);
  const { advice, centre } = data?.answer ?? {};
  if (isPending) return <div className="h-23 noscript:hidden" />;
  if (advice?.density !== "many" || !centre) return null;
  return (
    <nav aria-label="Suggested narrower terms" inert={isPlaceholderData} className="min-h-23">
      <h3 className="mb-1 text-sm text-muted">Too many to read? These split them best.</h3>
      <ul className="flex gap-1.5 max-lg:overflow-x-auto max-lg:pb-1">
        {advice.moves.map((move) => (
          <li key={`${move.code} ${move.label}`} className="min-w-0 max-lg:w-40 max-lg:shrink-0 lg:max-w-56 lg:flex-1">
            <MoveLink
              move={move}
              search={search}
              from={centre}
              title={move.label}
              className="chip flex h-17 flex-col items-stretch justify-between gap-0 px-2.5 text-xs"
            >
              <span className="line-clamp-2 font-medium">{moveName(move)}</span>{" "}
              <span className="flex justify-between text-muted tabular-nums">
                <span>SIC {move.code}</span>{" "}
                <span className="font-semibold text-accent">{formatCount(move.count)}</span>
              </span>
            </MoveLink>
          </li>
        ))}
      </ul>
    </nav>
  );
}

/** The shortest move that turns too few results into enough. */
export function WideningAdvice({ search }: { search: ShownSearch }): ReactNode {
  const { data, isPlaceholderData } = useReformulation(search);
  const { advice, centre } = data?.answer ?? {};
  const [move] = advice?.density === "few" && !isPlaceholderData ? advice.moves : [];
  if (!move || !centre) return null;
  const { find } = search.fields;
  return (
    <nav aria-label="Suggested step">
      <MoveLink
        move={move}
        search={search}
        from={centre}
        className="card flex items-center gap-3 border-accent/30 bg-tint px-5 py-4 text-sm hover:border-accent"
      >
        <span className="grow">
          <span className="block text-muted">The nearest industry with more {roleName(find)}s</span>{" "}
          <span className="block text-base font-semibold text-accent">
            {move.label} ({move.code})
          </span>{" "}
          {move.reason && <span className="block text-muted">{move.reason}.</span>}
        </span>{" "}
        <span className="font-medium whitespace-nowrap">{roleCount(move.count, find)}</span>
        <ArrowRight size={16} className="text-accent max-sm:hidden" />
      </MoveLink>
    </nav>
  );
}
