import type { SicNode } from "@/lib/catalog/sic-tree";
import type { Engine } from "@/lib/matching/engine";
import type { Verdict } from "@/lib/matching/model/industry-ranker";
import { type Phrase, type Query, readingsOf } from "@/lib/matching/query/query-reader";
import { BUSINESS_WORDS } from "@/lib/matching/query/trade-words";
import type { MatchedIndustry } from "./answer";

/** The SIC nodes that a field's words lead to. */
export interface Relevance {
  /** What to show the buyer, best first. */
  matched: MatchedIndustry[];
  /** Every node whose companies may be wanted, with the match that it owes that to. */
  nodes: Map<string, { score: number; via: MatchedIndustry }>;
}

const WEAKEST = 0.22;
/** An industry's score is its chance, relative to the likeliest one's, to this power. */
const FLATTENING = 0.45;
/** An industry with a heading that says just what was asked keeps this much, though it sells or mends the thing. */
const FITTING = 0.5;
const CLOSE_FIT = 0.8;
const BRANCH_NAMED = 0.85;
const TITLE_FILLERS = new Set([
  "product",
  "allied",
  "kindred",
  "related",
  "miscellaneous",
  "service",
  "industry",
  "good",
]);

const branchTitles = new WeakMap<Engine, { node: SicNode; parts: string[][] }[]>();

/** `Food and Kindred Products` is named by `food`; `Lumber and Wood Products` by `lumber`, or `wood products`. */
function branchesNamed(engine: Engine, phrase: Phrase): SicNode[] {
  const { catalog, terms } = engine.parts;
  const titles =
    branchTitles.get(engine) ??
    catalog.sic.nodes
      .filter(({ level }) => level === "division" || level === "major_group")
      .map((node) => ({
        node,
        parts: terms
          .read(node.title.replace(/\bexcept\b.*/i, ""))
          .join(" ")
          .split("  ")
          .map((part) => part.split(" ").filter((term) => !TITLE_FILLERS.has(term))),
      }));
  branchTitles.set(engine, titles);
  const asked = phrase.words.map(({ term }) => term).filter((term) => !TITLE_FILLERS.has(term));
  const names = (parts: string[][]): boolean =>
    asked.every((term) => parts.some((part) => part.includes(term))) &&
    parts.some((part) => part.length > 0 && part.every((term) => asked.includes(term)));
  return titles.filter(({ parts }) => names(parts)).map(({ node }) => node);
}

function fromVerdicts(phrase: Phrase, verdicts: Verdict[], weight: number): MatchedIndustry[] {
  const likeliest = verdicts[0]?.chance ?? 1;
  const isTypeAsked = phrase.types.size > 0;
  return verdicts.map(({ industry, chance, fit, support }) => {
    const fitting = fit >= CLOSE_FIT && (!isTypeAsked || phrase.types.has(industry.type)) ? FITTING * fit : 0;
    const score =
      weight * Math.max((chance / likeliest) ** FLATTENING, fitting * (industry.type === "retail" ? 0.7 : 1));
    return { code: industry.code, title: industry.title, heading: support[0]?.heading.text ?? null, score };
  });
}

function matchPhrase(engine: Engine, query: Query, phrase: Phrase): MatchedIndustry[] {
  const { sic } = engine.parts.catalog;
  const whole = (node: SicNode, score: number): MatchedIndustry => ({
    code: node.code,
    title: node.title,
    heading: null,
    score,
  });
  const kinds = phrase.words.map(({ term }) => BUSINESS_WORDS.get(term));
  if (kinds.length > 0 && kinds.every(Boolean)) {
    const ofKind = sic.industries.filter(({ type }) => type === kinds[0]).map(({ code }) => code);
    return [sic.commonAncestor(ofKind) ?? []].flat().map((node) => whole(node, 1));
  }
  const verdicts = engine.classifier.verdicts({ ...query, whole: phrase, needs: [], typed: phrase.text });
  // Among several needs, one that is poorly understood counts for less than the others.
  const weight = query.needs.length > 0 ? Math.min(1, 0.2 + (verdicts[0]?.fit ?? 0)) : 1;
  const branches = branchesNamed(engine, phrase).filter(({ code }) =>
    sic.industriesUnder(code).some(({ type }) => phrase.types.size === 0 || phrase.types.has(type)),
  );
  // `food` means the whole major group, unless one industry has that very heading.
  const yielding = branches.length > 0 && (verdicts[0]?.fit ?? 0) < 0.95 ? BRANCH_NAMED : 1;
  return [...fromVerdicts(phrase, verdicts, weight * yielding), ...branches.map((node) => whole(node, BRANCH_NAMED))];
}

/** Step 1 of Jiang 1998, B.4.3: from a field's words, or its codes, to places in the SIC tree. */
export function relevanceOf(engine: Engine, query: Query): Relevance {
  const { sic } = engine.parts.catalog;
  const found =
    query.codes.length > 0
      ? query.codes.flatMap((nodes) =>
          [...nodes].map(([code, score]) => ({ code, title: sic.title(code), heading: null, score })),
        )
      : readingsOf(query).flatMap((phrase) => matchPhrase(engine, query, phrase));
  const nodes: Relevance["nodes"] = new Map();
  const matched: MatchedIndustry[] = [];
  for (const via of found.filter(({ score }) => score >= WEAKEST).sort((a, b) => b.score - a.score)) {
    if (nodes.has(via.code)) continue;
    matched.push({ ...via, score: Number(via.score.toFixed(3)) });
    for (const { code } of sic.subtree(via.code)) if (!nodes.has(code)) nodes.set(code, { score: via.score, via });
  }
  // A company filed at a group may be in any of its industries, so it counts by the share of them that is wanted.
  const weighed = new Set<string>();
  for (const via of matched) {
    for (const { code } of sic.lineage(via.code).slice(1)) {
      if (nodes.has(code) || weighed.has(code)) continue;
      weighed.add(code);
      const members = sic.industriesUnder(code);
      const mean = members.reduce((sum, member) => sum + (nodes.get(member.code)?.score ?? 0), 0) / members.length;
      const score = 0.9 * Math.sqrt(mean * via.score);
      if (score >= 1.5 * WEAKEST) nodes.set(code, { score, via });
    }
  }
  return { matched, nodes };
}
