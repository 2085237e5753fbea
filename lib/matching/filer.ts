import type { SicTree } from "@/lib/catalog/sic-tree";
import { type Classifier, secondaries } from "./classifier";
import { fileNaics } from "./crosswalk";
import type { Filing, FilingEvidence, FilingOutcome } from "./filing";
import { FIGURE } from "./model/figures";
import type { Verdict } from "./model/industry-ranker";
import type { MatcherParts } from "./model/matcher-parts";

/** An uncoded company is left unfiled rather than filed on less than this. */
const LEAST_TO_FILE = 0.25;
/** A bare name misleads often, and more often than its confidence says. */
const LEAST_BY_NAME = 0.65;
/** An industry that NAICS splits this many ways is a catch-all. */
const MANY_PARTS = 8;
const OFFSHOOT = 0.8;
const MOST_CLASSIFIED = 4;
/** The classifier's word never counts as much as a code. */
const MOST_CONFIDENCE = 0.85;

/** Each code once, in first place and at its best confidence; a node gives way to an inferred one's descendant. */
function merged(sic: SicTree, filings: readonly Filing[]): Filing[] {
  const best = new Map<string, Filing>();
  for (const filing of filings)
    if (filing.confidence > (best.get(filing.code)?.confidence ?? 0)) best.set(filing.code, filing);
  const above = new Set(filings.flatMap(({ code }) => sic.lineage(code).slice(1)).map(({ code }) => code));
  return [...best.values()]
    .filter(({ code, origin }) => origin === "given" || !above.has(code))
    .map((filing) => ({ ...filing, confidence: Number(filing.confidence.toFixed(3)) }));
}

/** A locksmith is rightly filed among the repair shops of SIC 7699, but is a poor guess for most of what they do. */
function weighedByReach(sic: SicTree, filing: Filing, naicsCode: string): Filing {
  const parts = sic.industry(filing.code)?.naics ?? [];
  const isOffshoot = parts.length >= MANY_PARTS && parts[0]?.slice(0, 3) !== naicsCode.slice(0, 3);
  return isOffshoot ? { ...filing, confidence: filing.confidence * OFFSHOOT } : filing;
}

function classified(verdicts: readonly Verdict[], least: number): Filing[] {
  return [...verdicts.slice(0, 1), ...secondaries(verdicts)]
    .filter(({ confidence }) => confidence >= least)
    .slice(0, MOST_CLASSIFIED)
    .map(({ industry, confidence }) => ({
      code: industry.code,
      origin: "classifier",
      confidence: Math.min(confidence, MOST_CONFIDENCE),
    }));
}

/** Files a company: under its SIC codes as given, then by its NAICS codes, and by its words if it has no usable code. */
export function fileCompany(parts: MatcherParts, classifier: Classifier, company: FilingEvidence): FilingOutcome {
  const { evidence, queries } = parts;
  const { sic, naics } = parts.catalog;
  const filings: Filing[] = [];
  const unknownCodes: string[] = [];
  const verdictsOn = (lines: (string | null)[]): Verdict[] =>
    classifier.verdicts(queries.readProfile(lines.filter(Boolean).join("\n")));
  const says = [...company.products, company.description];

  for (const code of company.sicCodes) {
    const node = sic.nearest(code);
    if (node) filings.push({ code: node.code, origin: "given", confidence: 1 });
    else unknownCodes.push(`SIC ${code}`);
  }
  const given = new Set(filings.map(({ code }) => code));
  let hasEvidence = false;
  const supportOf = (code: string): number => {
    if (!hasEvidence) evidence.gatherWords(queries.phrase([company.name, ...says].filter(Boolean).join("\n")));
    hasEvidence = true;
    return evidence.figures.get(evidence.index.codes.indexOf(Number(code)), FIGURE.wordShare);
  };
  for (const code of company.naicsCodes) {
    const shares = naics.read(code, company.country)?.shares;
    if (!shares) unknownCodes.push(`NAICS ${code}`);
    else if (![...given].some((each) => shares.has(each))) {
      filings.push(...fileNaics(sic, shares, supportOf).map((filing) => weighedByReach(sic, filing, code)));
    }
  }
  if (filings.length === 0) filings.push(...classified(verdictsOn(says), LEAST_TO_FILE));
  if (filings.length === 0) filings.push(...classified(verdictsOn([company.name]), LEAST_BY_NAME));
  return { filings: merged(sic, filings), unknownCodes };
}
