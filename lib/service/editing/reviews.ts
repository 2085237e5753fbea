import type { Account } from "@/lib/auth/account";
import { differingFields, pick, STATED_FIELDS, withWholeRange } from "@/lib/directory/content";
import { type ReviewItem, type ReviewKind, reviewCounts, reviewQueue } from "@/lib/directory/review/queue";
import { type Decision, type Resolution, resolveReviews } from "@/lib/directory/review/resolve";
import type { Suggestion } from "@/lib/matching/requests";
import type { Desk } from "./desk";
import { type PlaceCandidate, placeCandidates } from "./place-candidates";
import { suggestIndustries } from "./preview";
import { fieldsOf } from "./profile-fields";
import { readFields, validProfile } from "./read-fields";
import type { DecisionRequest, ProfileFields, QueueRequest } from "./requests";
import { type CompanySheet, sheetOf } from "./views";

const PAGE_SIZE = 25;

export interface ReviewView extends Omit<ReviewItem, "company" | "other" | "proposal" | "proposedFields"> {
  company: CompanySheet | null;
  other: CompanySheet | null;
  proposal: ProfileFields | null;
  /** For a doubtful code. */
  suggestions: Suggestion[];
  /** For a doubtful place. */
  places: PlaceCandidate[];
}

export interface Queue {
  counts: Record<ReviewKind, number>;
  items: ReviewView[];
  /** The `after` of the next page. */
  next: string | null;
}

export interface ReviewService {
  queue(request: QueueRequest): Promise<Queue>;
  decide(decisions: DecisionRequest[], account: Account): Promise<Resolution>;
}

export function reviewService({ prisma, sic, engine, write }: Desk): ReviewService {
  function viewOf({ company, other, proposal, proposedFields, ...item }: ReviewItem): ReviewView {
    return {
      ...item,
      company: company && sheetOf(sic, company),
      other: other && sheetOf(sic, other),
      proposal: proposal && fieldsOf(proposal),
      suggestions: company && item.kind === "code" ? suggestIndustries(engine(), company) : [],
      places: company && item.kind === "place" ? placeCandidates(company) : [],
    };
  }

  /** Only what the reviewer changed, so that the rest of the form does not undo what others have done meanwhile. */
  async function amendmentOf(id: number, given: Partial<ProfileFields>): Promise<Decision["profile"]> {
    const [item] = (await reviewQueue(prisma, { id, limit: 1 })).items;
    const shown = item?.proposal ?? item?.company;
    if (!shown) return undefined;
    const amended = validProfile(readFields(given, sic, shown));
    return pick(amended, withWholeRange(differingFields(amended, shown, STATED_FIELDS)));
  }

  async function decisionOf({ place, profile, ...decision }: DecisionRequest): Promise<Decision> {
    return {
      ...decision,
      // A profile needs a name, though only its place is wanted.
      place: place && validProfile(readFields({ name: "Place", ...place }, sic)),
      profile: profile && (await amendmentOf(decision.id, profile)),
    };
  }

  return {
    async queue(request): Promise<Queue> {
      const { items, next } = await reviewQueue(prisma, { ...request, limit: PAGE_SIZE });
      return { counts: await reviewCounts(prisma), items: items.map(viewOf), next };
    },
    decide: (decisions, account) =>
      write(account, async (writer) => resolveReviews(prisma, await Promise.all(decisions.map(decisionOf)), writer)),
  };
}
