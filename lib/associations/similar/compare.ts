import type { SicLevel } from "@/lib/catalog/sic-tree";
import { descriptionSimilarity } from "@/lib/corpus/description-similarity";
import type { Company } from "@/lib/directory/profile";
import { distanceKm } from "@/lib/geography/distance";
import type { MatcherParts } from "@/lib/matching/model/matcher-parts";
import { foldPhrase } from "@/lib/text/tokens";
import { wordLikeness } from "./word-likeness";

export interface Likeness {
  /** From 0 to 1. */
  score: number;
  reasons: string[];
}

/** How one field compares, from 0 to 1, and why if that is worth saying. */
type FieldLikeness = [score: number, reason?: string | false];

interface Field {
  weight: number;
  /** A field that the company itself leaves empty has no weight. */
  isStated: boolean;
  compare(other: Company): FieldLikeness;
}

/** By the lowest node above both filings. */
const KINSHIP: Record<SicLevel, number> = { industry: 1, industry_group: 0.6, major_group: 0.3, division: 0.05 };
const HALVING_KM = 500;
const NEARBY_KM = 80;
const TELLING = 0.3;
const MOST_COMPARED = 20;
const QUOTED = 3;

function soldBy({ products }: Company): string[] {
  return products.flatMap(({ role, name }) => (role === "sold" ? name : [])).slice(0, MOST_COMPARED);
}

function proseOf({ description, advertisement }: Company): string {
  return [description, advertisement].filter(Boolean).join(". ");
}

function industryField({ catalog: { sic } }: MatcherParts, { industries }: Company): Field {
  const lineages = industries.slice(0, MOST_COMPARED).map(({ code }) => sic.lineage(code));
  return {
    weight: 0.35,
    isStated: lineages.length > 0,
    compare(other): FieldLikeness {
      const theirs = new Set(other.industries.flatMap(({ code }) => sic.lineage(code)));
      const common = lineages.map((lineage) => lineage.find((node) => theirs.has(node)));
      const kinships = common.map((node) => (node ? KINSHIP[node.level] : 0));
      const mean = kinships.reduce((sum, kinship) => sum + kinship, 0) / kinships.length;
      const nearest = common[kinships.indexOf(Math.max(...kinships))];
      // The primary industry counts as much as all of them together.
      return [((kinships[0] ?? 0) + mean) / 2, nearest && nearest.level !== "division" && `Also in ${nearest.title}`];
    },
  };
}

function productField(parts: MatcherParts, company: Company): Field {
  const sold = soldBy(company);
  const likeness = wordLikeness(parts, sold.join("; "));
  return {
    weight: 0.35,
    isStated: sold.length > 0,
    compare(other): FieldLikeness {
      const theirs = soldBy(other);
      const score = likeness(theirs.join("; ") || proseOf(other));
      const same = sharedOf(theirs, sold).slice(0, QUOTED);
      return [score, same.length > 0 ? `Also sells ${same.join(", ")}` : score >= TELLING && "Sells similar products"];
    },
  };
}

/** Where a company lists no products, its description is all that says what it sells. */
function descriptionField(parts: MatcherParts, company: Company): Field {
  const prose = proseOf(company);
  const likeness = wordLikeness(parts, prose);
  return {
    weight: soldBy(company).length > 0 ? 0.1 : 0.35,
    isStated: prose !== "",
    compare(other): FieldLikeness {
      const theirs = proseOf(other);
      const byWords = likeness([...soldBy(other), theirs].join("; "));
      const score = (2 * byWords + descriptionSimilarity(prose, theirs)) / 3;
      return [score, score >= TELLING && "Describes similar work"];
    },
  };
}

function placeLikeness(a: Company, b: Company): FieldLikeness {
  if (a.latitude === null || a.longitude === null || b.latitude === null || b.longitude === null) {
    return [a.country === b.country ? (a.region === b.region ? 0.6 : 0.2) : 0];
  }
  const km = distanceKm(
    { latitude: a.latitude, longitude: a.longitude },
    { latitude: b.latitude, longitude: b.longitude },
  );
  return [0.5 ** (km / HALVING_KM), km <= NEARBY_KM && "Nearby"];
}

function sharedOf(texts: readonly string[], others: readonly string[]): string[] {
  const known = new Set(others.map(foldPhrase));
  return texts.filter((text) => known.has(foldPhrase(text)));
}

function listField(weight: number, company: Company, listOf: (company: Company) => string[]): Field {
  const own = listOf(company);
  return {
    weight,
    isStated: own.length > 0,
    compare: (other) => [sharedOf(own, listOf(other)).length / Math.max(own.length, listOf(other).length)],
  };
}

/** The lesser amount as a share of the greater. */
function amountField(weight: number, company: Company, amountOf: (company: Company) => number | null): Field {
  const own = amountOf(company) ?? 0;
  return {
    weight,
    isStated: own > 0,
    compare(other): FieldLikeness {
      const theirs = Math.max(0, amountOf(other) ?? 0);
      return [Math.min(own, theirs) / Math.max(own, theirs)];
    },
  };
}

/** Compares companies with one on all fields, industry and products most (Jiang 1998, B.4.5). */
export function likenessTo(parts: MatcherParts, company: Company): (other: Company) => Likeness {
  const nextYear = new Date().getFullYear() + 1;
  const money = (field: "annualSales" | "assets"): Field =>
    amountField(0.01, company, (each) => (each.currency === company.currency ? each[field] : null));
  const fields: Field[] = [
    productField(parts, company),
    industryField(parts, company),
    descriptionField(parts, company),
    { weight: 0.07, isStated: company.country !== null, compare: (other: Company) => placeLikeness(company, other) },
    listField(0.05, company, ({ businessTypes }) => businessTypes),
    listField(0.02, company, ({ certifications }) => certifications),
    amountField(0.03, company, ({ employeesMin, employeesMax }) => employeesMax ?? employeesMin),
    amountField(0.01, company, ({ yearFounded }) => yearFounded && nextYear - yearFounded),
    money("annualSales"),
    money("assets"),
  ].filter(({ isStated }) => isStated);
  const total = fields.reduce((sum, { weight }) => sum + weight, 0);
  return (other) => {
    const likeness: Likeness = { score: 0, reasons: [] };
    for (const { weight, compare } of fields) {
      const [score, reason] = compare(other);
      likeness.score += (weight * score) / total;
      if (reason) likeness.reasons.push(reason);
    }
    return likeness;
  };
}
