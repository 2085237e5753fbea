import type { BaseType, Selection } from "d3-selection";
import { formatCount } from "@/components/ui/numbers";
import type { Neighbour } from "@/lib/navigator/answers";

export interface Size {
  width: number;
  height: number;
}

/** A piece of a label, placed from its box's corner. SVG neither wraps nor clips text. */
export interface Run {
  text: string;
  x: number;
  y: number;
  part: "code" | "title" | "count";
}

export const FONT_SIZE = 12;
const LINE = 15;
/** Inter's widths at that size: a digit's, and a little over the mean of a title's letters. */
const DIGIT = 7.7;
const LETTER = 6.5;
const PADDING = 8;
/** In a narrower box the title goes under the code, not beside it. */
const ROOMY = 215;

/** At most `most` lines of the text, ending in an ellipsis if it does not fit. */
function wrap(text: string, width: number, most: number): string[] {
  const letters = Math.floor(width / LETTER);
  if (letters < 4 || most < 1) return [];
  if (text.length <= letters) return [text];
  const space = text.lastIndexOf(" ", letters);
  if (most === 1 || space < 1) return [`${text.slice(0, letters - 1).replace(/[\s,]+$/, "")}…`];
  return [text.slice(0, space), ...wrap(text.slice(space + 1), width, most - 1)];
}

/** As much of a node's code, title and count as a box holds. A low box has them in its middle. */
export function letter({ code, title, companyCount }: Neighbour, { width, height }: Size): Run[] {
  const codeWidth = code ? code.length * DIGIT + 6 : 0;
  if (height < FONT_SIZE || width < codeWidth + PADDING) return [];
  const room = width - 2 * PADDING;
  const lines = Math.max(1, Math.floor((height - 6) / LINE));
  const count = formatCount(companyCount);
  const isStacked = width < ROOMY && lines > 2 && code !== "";
  const countWidth = count.length * DIGIT + 4;
  const hasCount = room >= codeWidth + countWidth + (isStacked ? 0 : 8 * LETTER);
  const titleLines = isStacked
    ? wrap(title, room, lines - 1)
    : wrap(title, room - codeWidth - (hasCount ? countWidth : 0), lines);
  const used = Math.max(1, titleLines.length + Number(isStacked)) * LINE;
  const top = (height > 5 * LINE ? PADDING : (height - used) / 2) + FONT_SIZE - 0.5;
  return [
    { text: code, x: PADDING, y: top, part: "code" },
    { text: hasCount ? count : "", x: width - PADDING, y: top, part: "count" },
    ...titleLines.map(
      (text, line): Run => ({
        text,
        x: PADDING + (isStacked ? 0 : codeWidth),
        y: top + (line + Number(isStacked)) * LINE,
        part: "title",
      }),
    ),
  ];
}

/** Writes each group's runs into it. Laying out text is most of a frame's work, so unchanged text is left alone. */
export function writeRuns<Datum>(
  groups: Selection<SVGGElement, Datum, BaseType, unknown>,
  runsOf: (datum: Datum) => Run[],
): void {
  groups
    .selectAll<SVGTextElement, Run>("text")
    .data(runsOf)
    .join((enter) =>
      enter
        .append("text")
        .attr("font-weight", ({ part }) => (part === "code" ? 600 : null))
        .attr("text-anchor", ({ part }) => (part === "count" ? "end" : null)),
    )
    .each(function ({ text, x, y }): void {
      if (this.textContent !== text) this.textContent = text;
      for (const [name, value] of Object.entries({ x: `${Math.round(x)}`, y: `${Math.round(y)}` })) {
        if (this.getAttribute(name) !== value) this.setAttribute(name, value);
      }
    });
}
