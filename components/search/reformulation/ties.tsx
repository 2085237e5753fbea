import { select } from "d3-selection";
import { curveBasis, line } from "d3-shape";
import { type ReactNode, useEffect, useRef } from "react";

type Point = [number, number];

const curve = line().curve(curveBasis);

/** Down from one dot and round into another: inside an indent, or bowed out into the margin for a related term. */
function pathOf([x0, y0]: Point, [x1, y1]: Point, isRelated: boolean): string | null {
  const x = isRelated ? x0 - 17 : x0;
  const bend = Math.min(16, (y1 - y0) / 2);
  return curve([
    [x0, y0],
    [x, y0 + (isRelated ? 2 : 0)],
    [x, y0 + bend],
    [x, y1 - bend],
    [x, y1],
    [x1, y1],
  ]);
}

function draw(svg: SVGSVGElement): void {
  const origin = svg.getBoundingClientRect();
  const dots = (role: string): Point[] =>
    [...(svg.parentElement?.querySelectorAll(`[data-dot=${role}]`) ?? [])].map((dot) => {
      const { x, y, width, height } = dot.getBoundingClientRect();
      return [x + width / 2 - origin.x, y + height / 2 - origin.y];
    });
  const ties = dots("centre").flatMap((centre) => [
    ...dots("broader").map((from) => ({ from, to: centre, isRelated: false })),
    ...dots("narrower").map((to) => ({ from: centre, to, isRelated: false })),
    ...dots("related").map((to) => ({ from: centre, to, isRelated: true })),
  ]);
  select(svg)
    .selectAll("path")
    .data(ties)
    .join("path")
    .attr("d", ({ from, to, isRelated }) => pathOf(from, to, isRelated))
    .attr("class", ({ isRelated }) => (isRelated ? "stroke-accent/45" : "stroke-edge"));
}

/** The lines between the dots of the rows beside it, wherever their text has put them. */
export function Ties(): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  useEffect(() => {
    const element = svg.current;
    if (!element?.parentElement) return undefined;
    const observer = new ResizeObserver(() => draw(element));
    observer.observe(element.parentElement);
    return () => observer.disconnect();
  });
  return (
    <svg ref={svg} aria-hidden className="pointer-events-none absolute inset-0 z-1 size-full fill-none stroke-[1.25]" />
  );
}
