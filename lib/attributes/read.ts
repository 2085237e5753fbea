import type { Attribute, Finding, Side } from "./attribute";
import { READ } from "./patterns";
import { textWithout } from "./rest";
import { colors } from "./rules/colors";
import { dates, promptness } from "./rules/dates";
import { bareCodes, garmentSizes, grades, nominalSizes, partNumbers } from "./rules/designations";
import { alloys, materials, shortMaterials } from "./rules/materials";
import { measured } from "./rules/measured";
import { containers, packCounts } from "./rules/packing";
import { applications, commodities, preferences } from "./rules/phrases";
import { destinations, origins, originsAfter } from "./rules/places";
import type { Rule } from "./rules/rule";
import { carriage, credit, deposits, incoterms, payments } from "./rules/trade-terms";

export type { Attribute } from "./attribute";

/** Each reads what the earlier ones left. Those whose digits are no measure come before `measured`, and free phrases last. */
const RULES: Rule[] = [
  partNumbers,
  dates,
  carriage,
  deposits,
  credit,
  payments,
  alloys,
  grades,
  nominalSizes,
  packCounts,
  measured,
  incoterms,
  promptness,
  containers,
  garmentSizes,
  bareCodes,
  originsAfter,
  origins,
  destinations,
  commodities,
  preferences,
  colors,
  materials,
  shortMaterials,
  applications,
];

const NEED_DIGITS = new Set([partNumbers, deposits, credit, alloys, nominalSizes, packCounts, bareCodes]);
const WORD_RULES = RULES.filter((rule) => !NEED_DIGITS.has(rule));

/**
 * The attributes that a text states, in order (Jiang 1998, B.4.4.2), and the text without them.
 * A need keeps in `rest` the words that also name the product.
 */
export function readAttributes(text: string, side: Side): { attributes: Attribute[]; rest: string } {
  const attributes = findAttributes(text, side);
  const apart = attributes.filter(({ namesProduct }) => side === "offer" || !namesProduct);
  return { attributes, rest: textWithout(text, apart) };
}

export function findAttributes(text: string, side: Side): Attribute[] {
  const findings: Finding[] = [];
  let unread = text.replace(/[\t\u00a0\u2009\u202f]/g, " ");
  for (const rule of /\d/.test(text) ? RULES : WORD_RULES) {
    const found = rule(unread, side);
    if (found.length === 0) continue;
    let marked = "";
    for (const finding of found) {
      const { start, end } = finding;
      if (start < marked.length || unread.slice(start, end).includes(READ)) continue;
      marked += unread.slice(marked.length, start) + READ.repeat(end - start);
      findings.push(finding);
    }
    unread = marked + unread.slice(marked.length);
  }
  findings.sort((a, b) => a.start - b.start);
  const joined = side === "need" ? withAlternativesJoined(findings, text) : withBlendsJoined(findings, text);
  return joined.map((finding) => ({ ...finding, text: text.slice(finding.start, finding.end) }));
}

/** `poly/cotton` and `polyethylene HDPE` state one material. */
function withBlendsJoined(findings: Finding[], text: string): Finding[] {
  const isMaterial = ({ name, aspect, values }: Finding): boolean =>
    name === "composition" && !aspect && values[0]?.kind === "term";
  return withJoined(
    findings,
    "/",
    (a, b) => isMaterial(a) && isMaterial(b) && /^[ /]$/.test(text.slice(a.end, b.start)),
  );
}

/** `CIF or FOB` is one requirement, which either meets. */
function withAlternativesJoined(findings: Finding[], text: string): Finding[] {
  return withJoined(
    findings,
    " or ",
    (a, b) => a.name === b.name && /^(?:,? or | ?\/ ?)$/i.test(text.slice(a.end, b.start)),
  );
}

function withJoined(findings: Finding[], joint: string, isOne: (a: Finding, b: Finding) => boolean): Finding[] {
  const joined: Finding[] = [];
  for (const finding of findings) {
    const last = joined.at(-1);
    if (last && isOne(last, finding)) {
      last.end = finding.end;
      last.label += joint + finding.label;
      last.values.push(...finding.values);
    } else joined.push(finding);
  }
  return joined;
}
