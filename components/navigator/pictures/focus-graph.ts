import { type Selection, select } from "d3-selection";
import "d3-transition";
import type { Caption, Card, FocusLayout, Tie } from "./focus-layout";
import { letter, writeRuns } from "./lettering";
import { moveDuration } from "./motion";

type Layer<Datum> = Selection<SVGGElement, Datum, SVGGElement, string>;

const FRAMES: Record<Card["role"], string> = {
  broader: "fill-page stroke-edge",
  chosen: "fill-accent stroke-accent",
  sibling: "fill-card stroke-line",
  narrower: "fill-card stroke-edge",
  related: "fill-card stroke-accent",
};

const BAR = { inset: 8, height: 2 };
const barTop = ({ height }: Card): number => height - BAR.height - 1.5;

const at = ({ x, y }: Card | Caption): string => `translate(${x},${y})`;

function inkOf({ role, branch }: Card): string {
  if (role === "chosen") return "fill-on-accent";
  return branch.companyCount > 0 ? "fill-ink" : "fill-muted";
}

/** Moves what `element` shows to a layout: a node that stays slides to its new place, and the others fade. */
export function drawFocus(element: SVGSVGElement, layout: FocusLayout): void {
  const svg = select(element);
  const duration = svg.selectChildren().empty() ? 0 : moveDuration();
  const layers = svg
    .selectChildren<SVGGElement, string>("g")
    .data(["ties", "cards", "captions"])
    .join("g")
    .attr("data-layer", String);

  function joined<Datum>(
    layer: string,
    tag: string,
    data: Datum[],
    keyOf: (datum: Datum) => string,
    begin: (entering: Layer<Datum>) => void,
  ): Layer<Datum> {
    return layers
      .filter((name) => name === layer)
      .selectChildren<SVGGElement, Datum>()
      .data(data, keyOf)
      .join(
        (enter) => enter.append<SVGGElement>(tag).attr("opacity", 0).call(begin),
        (update) => update.attr("pointer-events", null),
        (exit) =>
          exit
            .attr("pointer-events", "none")
            .transition()
            .duration(duration / 2)
            .attr("opacity", 0)
            .remove(),
      );
  }

  joined<Tie>(
    "ties",
    "path",
    layout.ties,
    ({ key }) => key,
    (ties) => ties.attr("d", ({ path }) => path),
  )
    .attr("class", ({ strength }) => `fill-none ${strength === undefined ? "stroke-edge" : "stroke-accent"}`)
    .attr("stroke-width", ({ strength = 0 }) => 1 + 1.5 * strength)
    .attr("stroke-dasharray", ({ strength }) => (strength === undefined ? null : "4 3"))
    .transition()
    .duration(duration)
    .attr("opacity", 1)
    .attr("d", ({ path }) => path);

  joined<Caption>(
    "captions",
    "text",
    layout.captions,
    ({ text }) => text,
    (texts) => texts.attr("transform", at),
  )
    .attr("class", "fill-muted text-[11px] font-semibold tracking-wide")
    .text(({ text }) => text)
    .transition()
    .duration(duration)
    .attr("opacity", 1)
    .attr("transform", at);

  const cards = joined<Card>(
    "cards",
    "g",
    layout.cards,
    ({ branch }) => branch.code,
    (entering) => {
      entering.attr("class", "group").attr("transform", at);
      entering
        .append("rect")
        .attr("data-part", "frame")
        .attr("rx", 7)
        .attr("width", ({ width }) => width)
        .attr("height", ({ height }) => height);
      entering
        .append("rect")
        .attr("data-part", "bar")
        .attr("fill-opacity", 0.55)
        .attr("x", BAR.inset)
        .attr("y", barTop)
        .attr("width", 0)
        .attr("height", BAR.height)
        .attr("rx", 1);
      entering.append("g");
    },
  )
    .attr("data-code", ({ branch }) => branch.code)
    .attr("data-role", ({ role }) => role);
  cards.select("[data-part=frame]").attr("class", ({ role }) => `${FRAMES[role]} group-hover:stroke-accent`);
  cards.select("[data-part=bar]").attr("class", ({ role }) => (role === "chosen" ? "fill-on-accent" : "fill-accent"));
  cards
    .select<SVGGElement>("g")
    .attr("class", inkOf)
    .call(writeRuns<Card>, (card: Card) => letter(card.branch, card));
  const moving = cards.transition().duration(duration).attr("opacity", 1).attr("transform", at);
  moving
    .select("[data-part=frame]")
    .attr("width", ({ width }) => width)
    .attr("height", ({ height }) => height);
  moving
    .select("[data-part=bar]")
    .attr("width", ({ width, share, role }) => (role === "broader" ? 0 : (width - 2 * BAR.inset) * share))
    .attr("y", barTop);
}
