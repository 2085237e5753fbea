import { geoPath } from "d3-geo";
import { type ReactNode, useMemo } from "react";
import { type ShownSearch, stepHref } from "@/components/search/address";
import { roleCount } from "@/components/search/role";
import { SearchLink } from "@/components/search/search-link";
import type { MapAnswer } from "@/lib/search/answer";
import { circleOutline, type Dot, fitProjection, HEIGHT, placeDots, WIDTH } from "./layout";
import { LAND } from "./shapes";

const MOST_NAMES = 8;

/** The largest dots whose names have room. */
function namedDots(dots: Dot[]): Dot[] {
  const named: Dot[] = [];
  for (const dot of dots) {
    const hasRoom = named.every(({ x, y }) => Math.abs(x - dot.x) > 110 || Math.abs(y - dot.y) > 36);
    const hidesDot = dots.some(({ x, y }) => Math.abs(x - dot.x) < 50 && Math.abs(y - (dot.y - dot.radius - 10)) < 10);
    if (hasRoom && !hidesDot && named.length < MOST_NAMES) named.push(dot);
  }
  return named;
}

/** The dots are for the pointer. The table beside the picture has the same links for the keyboard. */
export function Picture({ answer, search }: { answer: MapAnswer; search: ShownSearch }): ReactNode {
  const { land, circle, dots } = useMemo(() => {
    const projection = fitProjection(answer);
    const path = geoPath(projection).digits(1);
    return {
      land: path(LAND) ?? "",
      circle: answer.circle && path(circleOutline(answer.circle)),
      dots: placeDots(answer.points, projection),
    };
  }, [answer]);
  return (
    <svg aria-hidden="true" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} className="w-full bg-tint">
      <path d={land} strokeWidth={0.6} strokeLinejoin="round" className="fill-card stroke-edge" />
      {circle && <path d={circle} strokeDasharray="5 4" className="fill-accent/8 stroke-accent" />}
      {dots.map(({ point, x, y, radius }) => {
        const href = stepHref(point.fields, search);
        return (
          <SearchLink key={href} href={href} tabIndex={-1}>
            <circle cx={x} cy={y} r={radius} className="fill-accent/60 stroke-card hover:fill-accent">
              <title>{`${point.label}: ${roleCount(point.count, search.fields.find)}`}</title>
            </circle>
          </SearchLink>
        );
      })}
      {namedDots(dots).map(({ point, x, y, radius }) => (
        <text
          key={`${x} ${y}`}
          x={Math.min(WIDTH - 60, Math.max(60, x))}
          y={y - radius - 4}
          textAnchor="middle"
          strokeWidth={3}
          strokeLinejoin="round"
          paintOrder="stroke"
          className="pointer-events-none fill-ink stroke-card text-lg font-medium sm:text-xs"
        >
          {point.label.split(",")[0]}
        </text>
      ))}
    </svg>
  );
}
