import { RECALL_LEVELS } from "./metrics";

export interface Series {
  name: string;
  /** The precision at each of `RECALL_LEVELS`. */
  precision: readonly number[];
}

const [WIDTH, HEIGHT] = [760, 420];
const [LEFT, RIGHT, TOP, BOTTOM] = [64, 520, 24, 360];
const LEGEND_ROW = 26;

/** The Okabe-Ito colours that stand out on white. Dashes tell the lines apart without colour. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555"];
const DASHES = ["none", "8 4", "2 4", "10 4 2 4"];

function x(recall: number): number {
  return Math.round(LEFT + recall * (RIGHT - LEFT));
}

function y(precision: number): number {
  return Number((BOTTOM - precision * (BOTTOM - TOP)).toFixed(1));
}

function escaped(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function gridLines(level: number): string {
  return `<path d="M${LEFT} ${y(level)}H${RIGHT}M${x(level)} ${TOP}V${BOTTOM}" stroke="#e1e4e8"/>
<text x="${LEFT - 10}" y="${y(level) + 5}" text-anchor="end">${level.toFixed(1)}</text>
<text x="${x(level)}" y="${BOTTOM + 22}" text-anchor="middle">${level.toFixed(1)}</text>`;
}

function curve({ name, precision }: Series, position: number): string {
  const pen = `stroke="${COLOURS[position % COLOURS.length]}" stroke-dasharray="${DASHES[position % DASHES.length]}"`;
  const points = RECALL_LEVELS.map((recall, at) => `${x(recall)},${y(precision[at] ?? 0)}`).join(" ");
  const row = TOP + 10 + position * LEGEND_ROW;
  return `<g fill="none" stroke-width="2.5" ${pen}><polyline points="${points}"/><path d="M${RIGHT + 22} ${row}h34"/></g>
<text x="${RIGHT + 64}" y="${row + 5}">${escaped(name)}</text>`;
}

/** The 11-point recall-precision graph as SVG. It has its own white ground, as an image cannot see its page's colour. */
export function recallPrecisionPlot(series: readonly Series[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" font-family="system-ui, sans-serif" font-size="14" fill="#24292f">
<title>Interpolated precision at each level of recall</title>
<rect width="${WIDTH}" height="${HEIGHT}" rx="8" fill="#ffffff"/>
${[0, 0.2, 0.4, 0.6, 0.8, 1].map(gridLines).join("\n")}
<text x="${x(0.5)}" y="${HEIGHT - 14}" text-anchor="middle">Recall</text>
<text transform="translate(20 ${y(0.5)}) rotate(-90)" text-anchor="middle">Precision</text>
${series.map(curve).join("\n")}
</svg>
`;
}
