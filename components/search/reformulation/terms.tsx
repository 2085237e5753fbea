import Link from "next/link";
import { type ReactNode, useState } from "react";
import { navigatorHref } from "@/components/navigator/address";
import { formatCount } from "@/components/ui/numbers";
import type { Move, Reformulation } from "@/lib/navigator/answers";
import type { ShownSearch } from "../address";
import { roleName } from "../role";
import { MoveLink, moveName } from "./move-link";
import { Ties } from "./ties";

type Role = "broader" | "centre" | "narrower" | "related" | "matched";

interface Props {
  answer: Reformulation;
  search: ShownSearch;
}

const SHOWN = 4;
const INDENTS: Record<Role, string> = {
  broader: "pl-0.5",
  centre: "pl-4",
  narrower: "pl-8",
  related: "pl-4",
  matched: "pl-4",
};

function Term({ move, kind, answer, search }: Props & { move: Move; kind: Role }): ReactNode {
  const { centre, broader, related, total } = answer;
  const most = Math.max(1, ...[centre, broader ?? centre, ...related].map(({ count }) => count));
  const size = Math.round(6 + 10 * Math.sqrt(Math.min(1, move.count / most)));
  const isCentre = kind === "centre";
  const isHere = isCentre && move.count === total;
  const fill = isCentre ? "border-accent bg-accent" : move.count > 0 ? "border-accent bg-tint" : "border-edge bg-card";
  const row = `flex gap-1.5 rounded-lg py-1.5 pr-2 ${INDENTS[kind]} ${isCentre ? "bg-tint font-semibold" : ""}`;
  const content = (
    <>
      <span className="z-2 grid h-4.5 w-4 shrink-0 place-items-center">
        <span data-dot={kind} style={{ width: size, height: size }} className={`rounded-full border-[1.5px] ${fill}`} />
      </span>
      <span className="min-w-0 grow">
        <span className="line-clamp-2">
          {moveName(move)} {!move.isHeading && <span className="text-xs font-normal text-muted">{move.code}</span>}
        </span>{" "}
        {move.reason && <span className="line-clamp-2 text-xs text-muted">{move.reason}</span>}
      </span>{" "}
      <span data-count className="pt-px text-xs font-medium whitespace-nowrap tabular-nums">
        {formatCount(move.count)}
      </span>
    </>
  );
  if (isHere || move.count === 0) return <p className={`${row} ${isCentre ? "" : "text-muted"}`}>{content}</p>;
  const title = [move.label, move.reason].filter(Boolean).join(". ");
  return (
    <MoveLink
      move={move}
      search={search}
      from={centre}
      title={title}
      className={`${row} hover:bg-page hover:text-accent`}
    >
      {content}
    </MoveLink>
  );
}

/** Those that give results come first. */
function Group({ title, kind, moves, ...around }: Props & { title: string; kind: Role; moves: Move[] }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  if (moves.length === 0) return null;
  const ordered = moves.toSorted((a, b) => Math.sign(b.count) - Math.sign(a.count));
  const margin = { broader: "ml-6", narrower: "ml-13.5" }[kind as string] ?? "ml-9.5";
  return (
    <nav aria-label={title}>
      <h4 className={`eyebrow mt-2 text-[0.6875rem] ${margin}`}>{title}</h4>
      <ul>
        {ordered.slice(0, isWhole ? undefined : SHOWN).map((move) => (
          <li key={`${move.code} ${move.label}`}>
            <Term move={move} kind={kind} {...around} />
          </li>
        ))}
      </ul>
      {moves.length > SHOWN && (
        <button
          type="button"
          aria-expanded={isWhole}
          onClick={() => setWhole(!isWhole)}
          className={`cursor-pointer py-1 text-xs text-accent hover:underline ${margin}`}
        >
          {isWhole ? "Show fewer" : `Show ${moves.length - SHOWN} more`}
        </button>
      )}
    </nav>
  );
}

/** The part of the tree around a search, where each term is a step with its number of results. */
export function Terms(around: Props): ReactNode {
  const { centre, broader, narrower, related, alsoMatched, replaced, fields } = around.answer;
  return (
    <div className="px-2 pb-3 text-[0.8125rem] leading-4.5">
      <div className="relative">
        <Ties />
        <Group title="Broader" kind="broader" moves={broader ? [broader] : []} {...around} />
        <Term move={centre} kind="centre" {...around} />
        <Group title="Narrower" kind="narrower" moves={narrower} {...around} />
        <Group title="Related" kind="related" moves={related} {...around} />
        <Group title="Also matched" kind="matched" moves={alsoMatched.filter(({ count }) => count > 0)} {...around} />
      </div>
      <p className="mx-2 mt-2 border-t border-line pt-2.5 text-xs text-muted">
        Each number is the {roleName(fields.find)}s that a step gives.{" "}
        {replaced ? `It replaces “${replaced}” and keeps` : "It keeps"} the rest of your search.{" "}
        <Link href={navigatorHref({ code: centre.code, location: fields.location })} prefetch={false} className="link">
          Explore the whole tree
        </Link>
      </p>
    </div>
  );
}
