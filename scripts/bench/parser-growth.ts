// How each parser's work grows with its input: npx tsx scripts/bench/parser-growth.ts [PART OF A NAME]
import { PARSERS, type Parser, PIECES } from "@/test/parsers";

const FACTOR = 4;
/** Linear work grows 4 times, and quadratic work 16 times. */
const MOST_GROWTH = 9;
/** A shorter time says more of the clock and the garbage collector than of the parser. */
const LEAST_MS = 10;
/** A pattern backtracks when a run that it has begun to match ends in something that it cannot take. */
const ENDS = [
  ["", "!"],
  ["1", "x!1"],
  ["a, ", "1!"],
];

function processorMs(parser: Parser, text: string): number {
  const before = process.cpuUsage();
  parser.parse(text);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function measure(parser: Parser): { shape: string; ms: number; growth: number }[] {
  return PIECES.flatMap((piece) =>
    ENDS.map(([start, end]) => {
      const textOf = (length: number): string => `${start}${piece.repeat((length - 10) / piece.length)}${end}`;
      const shape = JSON.stringify(`${start}${piece}…${end}`);
      const first = processorMs(parser, textOf(parser.longest));
      if (first < LEAST_MS) return { shape, ms: first, growth: 0 };
      // The lengths differ a little, so that nothing remembered of one text can answer for the next.
      const least = (length: number): number =>
        Math.min(...[1, 2, 3].map((less) => processorMs(parser, textOf(length - less * piece.length))));
      const ms = least(parser.longest);
      return { shape, ms, growth: ms < LEAST_MS ? 0 : ms / least(parser.longest / FACTOR) };
    }),
  );
}

console.log(`| Parser | Characters | Slowest, ms | Most growth for ${FACTOR} times the text | Worse than linear |`);
console.log("| --- | --- | --- | --- | --- |");
for (const parser of PARSERS.filter(({ name }) => name.includes(process.argv[2] ?? ""))) {
  const figures = measure(parser);
  const most = (key: "ms" | "growth"): number => Math.max(...figures.map((figure) => figure[key]));
  const faults = figures
    .filter(({ growth }) => growth > MOST_GROWTH)
    .map(({ shape, ms }) => `${shape} ${ms.toFixed()} ms`);
  const growth = most("growth") > 0 ? most("growth").toFixed(1) : "too quick to tell";
  console.log(`| ${parser.name} | ${parser.longest} | ${most("ms").toFixed()} | ${growth} | ${faults.join(", ")} |`);
  if (faults.length > 0) process.exitCode = 1;
}
