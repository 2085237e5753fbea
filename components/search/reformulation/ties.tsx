// Drawn without D3, which would take the search page past its 200 kB of scripts.
import { type ReactNode, useEffect, useRef } from "react";

type Point = [number, number];

/** Down from one dot and round into another: inside an indent, or bowed out into the margin for a related term. */
function pathOf([x0, y0]: Point, [x1, y1]: Point, isRelated: boolean): string {
  const x = isRelated ? x0 - 17 : x0;
  const bend = Math.min(16, (y1 - y0) / 2);
  return `M${x0},${y0} Q${x},${y0} ${x},${y0 + bend} V${y1 - bend} Q${x},${y1} ${x1},${y1}`;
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
  const paths = ties.map(({ from, to, isRelated }) => {
    const path = document.createElementNS(svg.namespaceURI, "path");
    path.setAttribute("d", pathOf(from, to, isRelated));
    path.setAttribute("class", isRelated ? "stroke-accent/45" : "stroke-edge");
    return path;
  });
  svg.replaceChildren(...paths);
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
