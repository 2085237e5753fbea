import { hierarchy, tree } from "d3-hierarchy";
import { linkVertical } from "d3-shape";
import type { ReactNode } from "react";
import type { PathStep, Paths } from "@/lib/similarity/comparison";

interface Branch {
  step: PathStep;
  children: Branch[];
}

const WIDTH = 340;
const BOX = { width: 162, height: 28 };
const PITCH = { across: 174, down: 44 };
const LONGEST_NAME = 19;

const curve = linkVertical();

function chain([step, ...rest]: PathStep[], end: Branch[] = []): Branch[] {
  return step ? [{ step, children: chain(rest, end) }] : end;
}

function shorten(name: string): string {
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
}

/** The taxonomy from its root to the common ancestor, where it forks towards the two words. */
export function PathPicture({ paths, words }: { paths: Paths; words: [string, string] }): ReactNode {
  const [top] = chain(paths.shared, [...chain(paths.a), ...chain(paths.b)]);
  if (!top) return undefined;
  const root = tree<Branch>()
    .nodeSize([PITCH.across, PITCH.down])
    .separation(() => 1)(hierarchy(top));
  const ancestor = paths.shared.at(-1);
  const ends = [paths.a.at(-1) ?? ancestor, paths.b.at(-1) ?? ancestor];
  const forkDepth = paths.shared.length - 1;
  return (
    <svg
      role="img"
      aria-label={`The paths from ${words[0]} and ${words[1]} meet at ${ancestor?.names[0]}. The table lists their steps.`}
      viewBox={`${-WIDTH / 2} -1 ${WIDTH} ${root.height * PITCH.down + BOX.height + 2}`}
      className="mx-auto w-full max-w-sm"
    >
      {root.links().map(({ source, target }) => (
        <path
          key={`${source.data.step.concept} ${target.data.step.concept}`}
          d={curve({ source: [source.x, source.y + BOX.height], target: [target.x, target.y] }) ?? ""}
          strokeWidth={1.5}
          className={`fill-none ${target.depth > forkDepth ? "stroke-accent" : "stroke-edge"}`}
        />
      ))}
      {root.descendants().map(({ x, y, depth, data: { step } }) => {
        const isAncestor = depth === forkDepth;
        const isEnd = ends.includes(step);
        const box = isAncestor
          ? "fill-accent stroke-accent"
          : isEnd
            ? "fill-tint stroke-accent"
            : "fill-card stroke-edge";
        const ink = isAncestor ? "fill-on-accent" : depth < forkDepth ? "fill-muted" : "fill-ink";
        return (
          <g key={`${x} ${y}`} transform={`translate(${x - BOX.width / 2} ${y})`}>
            <title>{`${step.names.join(", ")}: ${step.gloss}`}</title>
            <rect {...BOX} rx={7} className={box} />
            <text x={8} y={18} fontSize={11.5} fontWeight={isAncestor || isEnd ? 600 : 400} className={ink}>
              {shorten(step.names[0] ?? "")}
            </text>
            <text x={BOX.width - 8} y={18} fontSize={10} textAnchor="end" className={`${ink} tabular-nums`}>
              {step.bits.toFixed(1)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
