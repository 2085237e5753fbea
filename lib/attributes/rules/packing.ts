import type { Amount } from "../amounts";
import type { Finding, Measure, Pack, Side } from "../attribute";
import { exactly, measureLabel } from "../measures";
import { ahead, behind, spanOf, words } from "../patterns";
import { PIECES, unitAt } from "../units";
import { CONTAINERS, MAKE } from "./containers";
import { isFood } from "./foods";
import { type Rule, rule } from "./rule";

const PACKED = "(?:pack(?:ing|aging|ed|aged)|supplied|shipped|sold|available|delivered)";
const containerAfter = ahead(
  String.raw`\.?(?:[ -]| ?/ ?| per )?${MAKE}(${CONTAINERS.source})(?![a-z]| of \d| may vary)`,
);
const containerBefore = behind(String.raw`\b${MAKE}(${CONTAINERS.source}) (?:of |\()`);
const holderBefore = behind(String.raw`\b${MAKE}(bag|bottle|box|can|canister|jar|jug|pouch|tin|tub)s?,? `);
const packedBefore = behind(String.raw`\b(?:${PACKED}:? (?:in )?|in )`);

function packFinding(start: number, end: number, packs: Omit<Pack, "kind">[]): Finding {
  const labels = packs.map(({ container, content }) => {
    if (content?.unit === PIECES) return `${container ?? "packs"} of ${content.max}`;
    return [content && measureLabel(content), container].filter(Boolean).join(" ");
  });
  const values = packs.map((pack): Pack => ({ kind: "pack", ...pack }));
  return { name: "packing", start, end, label: labels.join(" or "), values };
}

/** `25 kg bags`, `25 kg/bag`, `bags of 25 kg`, `12 x 500 ml`, or what follows `Packing:`. */
export function packingOf(amount: Amount, text: string, side: Side, isIdentified: boolean): Finding | undefined {
  const [first] = amount.measures;
  const [dimension = "", divisor] = first.unit.dimension.split(" per ");
  if (divisor && /^(?:mass|volume|count)$/.test(dimension)) {
    const [symbol = "", holder = ""] = first.unit.symbol.split(" per ");
    const unit = unitAt(symbol, 0)?.unit;
    if (!unit || !containerAfter(holder, 0)) return undefined;
    return packFinding(amount.start, amount.end, [
      { container: CONTAINERS.termOf(holder), content: { ...first, unit } },
    ]);
  }
  const contents = amount.measures.filter(({ unit }) => /^(?:mass|volume|count)$/.test(unit.dimension));
  if (contents.length === 0) return undefined;
  const after = containerAfter(text, amount.end);
  const before = after
    ? null
    : (containerBefore(text, amount.start) ??
      (side === "offer" && isFood(text) ? holderBefore(text, amount.start) : null));
  const written = after?.[1] ?? before?.[2];
  if (!written && !isIdentified && !amount.isProduct) return undefined;
  const container = written && CONTAINERS.termOf(written);
  const opened = amount.start - (before?.[1]?.length ?? 0);
  const start = opened - (packedBefore(text, opened)?.[1]?.length ?? 0);
  const end = amount.end + (after?.[0].length ?? 0);
  // A buyer who types only `55 gallon drums` or `20 ton cylinders` wants drums or cylinders.
  const isBare = side === "need" && start === opened && !/[a-z]{3}/i.test(text.slice(Math.max(0, start - 60), start));
  const isAlone = isBare && after && !/^ (?:of )?[a-z]{3}/i.test(text.slice(end, end + 8));
  if (
    isAlone &&
    (dimension === "volume" || !/^(?:(?:bulk )?bags|drums|boxes|packs|bales|pails)$/.test(container ?? ""))
  ) {
    return undefined;
  }
  return packFinding(
    start,
    end,
    contents.map((content: Measure) => ({ container, content })),
  );
}

const COUNTED = "packs?|pk|pkg|packages?|box|bx|case|cs|carton|bag|set|bundle|roll|tray|tube|kit";

/** `pack of 6`, `12-pack`, `100 count`, `50/box`. */
export const packCounts: Rule = rule(
  words(
    String.raw`(${COUNTED})(?:es|s)? of (\d{1,5})(?![.,]\d)|(?<!\d[.,/]|[$€£¥₹] ?|(?:usd|eur|gbp|cad|aud) ?)(\d{1,5})(?:[ -]?(?:pack|pk|count|ct|cnt)|(?: ?/ ?| per )(${COUNTED}))`,
  ),
  (match, text) => {
    const { start, end } = spanOf(match);
    const next = match[2] ? unitAt(text, end + Number(text[end] === " ")) : undefined;
    if (next && /^(?:mass|volume|length)$/.test(next.unit.dimension) && !/^in$/i.test(next.written)) return undefined;
    const container = CONTAINERS.termOf(match[1] ?? match[4] ?? "pack");
    const content = exactly(Number(match[2] ?? match[3]), PIECES);
    const stop = next?.unit === PIECES ? text.indexOf(next.written, end) + next.written.length : end;
    return packFinding(start, stop, [
      { container: /^(?:packs|set)$/.test(container) ? undefined : container, content },
    ]);
  },
);

/** `packed in drums`, `Packing: bulk tanker`, `in bulk`. */
export const containers: Rule = rule(
  words(
    `(?:${PACKED}(?::| in| on| -) ?|in |(?<=¦,? or ))${MAKE}(${CONTAINERS.source}|bulk)(?:,? or ${MAKE}(${CONTAINERS.source}|bulk))?` +
      "|(vacuum[ -](?:packed|sealed)|individually (?:wrapped|packed)|shrink[ -]wrapped|palleti[sz]ed)",
  ),
  (match) => {
    if (/^in (?:case|can|box|tube|cylinder|block|roll|pack)$/i.test(match[0])) return undefined;
    const named = match.slice(1).flatMap((written) => (written ? [{ container: CONTAINERS.termOf(written) }] : []));
    return packFinding(match.index, spanOf(match).end, named);
  },
);
