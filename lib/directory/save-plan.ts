import { isDeepStrictEqual } from "node:util";
import type { ReviewKind } from "@/lib/db/generated/enums";
import type { FileCompany, Filing } from "@/lib/matching/filing";
import { type Content, differingFields, isPresent, pick, SHOWN_FIELDS, STATED_FIELDS, withWholeRange } from "./content";
import type { Surroundings } from "./duplicates/look-up";
import { type Match, type Neighbour, Neighbourhood } from "./duplicates/neighbourhood";
import type { Probe } from "./duplicates/probe";
import { absorbed, gathered, keepingCorrections, updated } from "./merge";
import type { Named } from "./merge-products";
import { type Company, type GivenProfile, MOST_PRODUCTS, type Profile } from "./profile";
import type { Doubt } from "./review/doubts";
import { doubtsOf } from "./review/renew-doubts";
import { adminFilings, isFiledByHand, newContent, type Revision, revise } from "./revise";
import { rewrite, type Write } from "./write-companies";

export interface SaveOutcome extends Pick<Company, "id" | "slug" | "status"> {
  /** A duplicate is the same company as an earlier profile of this batch or import, and was added to it. */
  outcome: "created" | "updated" | "unchanged" | "duplicate";
  /** Where the company is filed now. */
  industries: Filing[];
  /** Whether its address gave it coordinates. */
  isPlaced: boolean;
  /** Codes of the given profile that lead to no industry. */
  unknownCodes: string[];
  /** The review items that it opened. */
  doubts: ReviewKind[];
  /** Fields that a person had corrected, which were left alone. */
  keptCorrections: string[];
  /** Whether the company had no room for another product when this profile came. */
  wasFull?: boolean;
}

/** A profile with the work done that needs no database. */
export interface Arrival extends Probe {
  /** What it would be as a new company. */
  asNew?: Revision;
}

interface Question extends Doubt {
  neighbour: Neighbour;
  other?: Neighbour;
  proposal?: Partial<Profile>;
}

interface Step extends Pick<SaveOutcome, "outcome" | "doubts" | "keptCorrections" | "unknownCodes" | "wasFull"> {
  neighbour: Neighbour;
}

export interface PlanOptions {
  fileCompany: FileCompany;
  status?: "published" | "draft";
}

const MOST_QUESTIONS = 3;

function withGivenFilings(content: Content, { industries = [] }: GivenProfile): Content {
  const held = content.industries.map(({ code }) => code);
  const isNews = industries.length > 0 && !isFiledByHand(content) && !isDeepStrictEqual(held, industries);
  return isNews ? { ...content, industries: adminFilings(industries) } : content;
}

export function asNewCompany(profile: GivenProfile, { fileCompany, status = "published" }: PlanOptions): Revision {
  return revise(undefined, withGivenFilings(newContent(profile, status), profile), fileCompany);
}

/** What saving a batch would do, worked out in memory. */
export class SavePlan {
  readonly writes = new Map<Neighbour, Write>();
  readonly aliases = new Map<string, Neighbour>();
  readonly questions: Question[] = [];
  /** For each company that this batch has had a row for, the products named so far. */
  readonly named = new Map<Neighbour, Named>();
  private readonly steps: Step[];
  private readonly neighbourhood: Neighbourhood;
  private readonly sightings: ReadonlyMap<number, Named>;
  private readonly options: PlanOptions;
  private readonly revisions = new Map<Neighbour, Revision | undefined>();

  constructor(
    arrivals: readonly Arrival[],
    surroundings: Surroundings,
    sightings: ReadonlyMap<number, Named>,
    options: PlanOptions,
  ) {
    this.neighbourhood = new Neighbourhood(surroundings);
    this.sightings = sightings;
    this.options = options;
    this.steps = arrivals.map((arrival) => this.take(arrival));
    const now = new Date().toISOString();
    for (const [neighbour, revision] of this.revisions)
      this.writes.set(neighbour, this.writeOf(neighbour, revision, now));
  }

  outcomes(): SaveOutcome[] {
    return this.steps.map(({ neighbour, outcome, doubts, keptCorrections, unknownCodes, wasFull }) => {
      const write = this.writes.get(neighbour);
      const { industries, latitude, status } = write?.content ?? neighbour.content;
      const raised = write && (outcome === "created" || outcome === "updated") ? doubtsOf(write) : [];
      return {
        id: neighbour.id,
        slug: neighbour.slug,
        status,
        outcome,
        industries,
        isPlaced: latitude !== null,
        unknownCodes,
        doubts: [...doubts, ...raised.map(({ kind }) => kind)],
        keptCorrections,
        wasFull,
      };
    });
  }

  private unknownCodesOf({ asNew, profile: { country, sicCodes, naicsCodes } }: Arrival): string[] {
    if (asNew) return asNew.unknownCodes;
    if (sicCodes.length + naicsCodes.length === 0) return [];
    return this.options.fileCompany({ name: "", country, sicCodes, naicsCodes, products: [], description: null })
      .unknownCodes;
  }

  /** A row that was copied to make another company still has the slug of the row that it was copied from. */
  private isCopy({ slug, traits }: Arrival, neighbour: Neighbour): boolean {
    if (slug !== neighbour.slug || !(this.named.has(neighbour) || this.sightings.has(neighbour.id))) return false;
    return (["name", "street", "city"] as const).some((trait) => traits[trait] !== neighbour.traits[trait]);
  }

  private take(arrival: Arrival): Step {
    const matches = this.neighbourhood.matches(arrival);
    const [match] = matches;
    if (match?.verdict !== "same") return this.create(arrival, matches);
    const { neighbour } = match;
    if (this.isCopy(arrival, neighbour)) return this.take({ ...arrival, slug: undefined });
    // As an alias of the kept company, a merged-away one's row would overwrite it the next time.
    const alias = match.isByMerge ? undefined : this.neighbourhood.alias(arrival, neighbour);
    if (alias) this.aliases.set(alias, neighbour);
    return this.update(arrival, match);
  }

  private create(arrival: Arrival, matches: Match[]): Step {
    const { profile } = arrival;
    const revision = arrival.asNew ?? asNewCompany(profile, this.options);
    const neighbour = this.neighbourhood.add(arrival, revision.content);
    this.revisions.set(neighbour, revision);
    this.named.set(neighbour, "all");
    const doubts: ReviewKind[] = matches.length > 0 ? ["duplicate"] : [];
    for (const { neighbour: other, rank, reasons } of matches.slice(0, MOST_QUESTIONS)) {
      this.questions.push({ kind: "duplicate", neighbour, other, rank, reasons });
    }
    if (this.options.status === "draft") {
      this.questions.push({ kind: "draft", neighbour, rank: 0, reasons: [] });
      doubts.push("draft");
    }
    return { neighbour, outcome: "created", doubts, unknownCodes: revision.unknownCodes, keptCorrections: [] };
  }

  private update(arrival: Arrival, { neighbour, isByMerge }: Match): Step {
    const { profile } = arrival;
    const earlier = neighbour.content;
    const sighted = isByMerge ? undefined : (this.named.get(neighbour) ?? this.sightings.get(neighbour.id));
    const step: Step = {
      neighbour,
      unknownCodes: this.unknownCodesOf(arrival),
      outcome: sighted ? "duplicate" : "unchanged",
      doubts: [],
      keptCorrections: [],
      wasFull: profile.products.length > 0 && earlier.products.length >= MOST_PRODUCTS,
    };
    const named = sighted ?? new Set<string>();
    if (!isByMerge) this.named.set(neighbour, named);
    if (!isPresent(earlier)) return step;

    let proposed: Content;
    if (isByMerge) proposed = absorbed(earlier, profile);
    else if (sighted) proposed = gathered(earlier, profile, named);
    else proposed = withGivenFilings(updated(earlier, profile, named), profile);
    let { content, kept } = keepingCorrections(earlier, proposed);
    step.keptCorrections = kept;

    const isWaiting = earlier.status === "draft" && !earlier.correctedFields.includes("status");
    if (this.options.status === "draft" && !isWaiting) return this.propose(step, content);
    if (this.options.status !== "draft" && isWaiting) content = { ...content, status: "published" };
    if (!sighted && differingFields(earlier, content, SHOWN_FIELDS).length > 0) step.outcome = "updated";
    this.neighbourhood.change(neighbour, content);
    this.revisions.set(neighbour, undefined);
    return step;
  }

  private propose(step: Step, content: Content): Step {
    const { neighbour } = step;
    const fields = differingFields(neighbour.content, content, STATED_FIELDS);
    if (fields.every((field) => field === "source")) return step;
    const reasons = ["A draft says something else of this company."];
    this.questions.push({
      kind: "correction",
      neighbour,
      rank: 50,
      reasons,
      proposal: pick<Profile>(content, withWholeRange(fields)),
    });
    return { ...step, doubts: ["correction"] };
  }

  /** A company is placed and filed once, however many rows it has. */
  private writeOf(neighbour: Neighbour, known: Revision | undefined, now: string): Write {
    const { id, slug, identity, isSample, stored, keys } = neighbour;
    const { content, unknownCodes } = known ?? revise(stored, neighbour.content, this.options.fileCompany);
    if (stored) return rewrite(stored, "updated", content, unknownCodes);
    const confirmedAt = isSample ? null : now;
    return { id, slug, identity, isSample, kind: "created", content, before: {}, unknownCodes, confirmedAt, keys };
  }
}
