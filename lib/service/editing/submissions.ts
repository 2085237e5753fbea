import { rateLimit } from "@/lib/auth/rate-limit";
import { differingFields, STATED_FIELDS } from "@/lib/directory/content";
import { findDuplicates } from "@/lib/directory/duplicates/find-duplicates";
import type { Company, Profile } from "@/lib/directory/profile";
import { companiesBySlug, companyBySlug } from "@/lib/directory/read-companies";
import { type Submission, submit } from "@/lib/directory/review/submit";
import { EidError } from "@/lib/errors";
import { cellText } from "@/lib/ingest/cell-text";
import type { Desk } from "./desk";
import { duplicateOf, MOST_DUPLICATES, type Preview, understand } from "./preview";
import { readFields, validProfile } from "./read-fields";
import { type PreviewRequest, SUBMISSIONS_PER_HOUR, type SubmissionRequest } from "./requests";

/** For visitors. No answer depends on an unpublished company. */
export interface SubmissionService {
  submit(request: SubmissionRequest, client: string): Promise<void>;
  preview(request: PreviewRequest): Promise<Preview>;
  listedName(slug: string): Promise<string | undefined>;
}

const SOURCE = "Submitted by the company";

export function submissionService({ prisma, sic, engine }: Desk): SubmissionService {
  const limit = rateLimit(prisma, {
    name: "submissions",
    points: SUBMISSIONS_PER_HOUR,
    seconds: 3600,
    cause: `A visitor may send ${SUBMISSIONS_PER_HOUR} submissions an hour.`,
  });

  async function listed(slug: string | undefined): Promise<Company> {
    if (slug === undefined) {
      throw new EidError("invalid_request", '"slug" must name the listing.', {
        fields: { slug: "must name the listing" },
      });
    }
    const company = await companyBySlug(prisma, slug);
    if (!company) throw new EidError("not_found", "No listed company has this slug.");
    return company;
  }

  /** None for a correction that changes nothing, which is answered like any other: a refusal would confirm a guess. */
  async function submissionOf({ kind, slug, email, ...request }: SubmissionRequest): Promise<Submission | undefined> {
    const { source, ...given } = request.profile ?? {};
    const sent = { kind, email, message: cellText(request.message ?? "") || null };
    if (kind === "submission") return { ...sent, profile: { ...validProfile(readFields(given, sic)), source: SOURCE } };
    const company = await listed(slug);
    if (!sent.message && (kind === "report" || Object.keys(given).length === 0)) {
      const cure = kind === "report" ? "Say what is wrong with the listing." : "Change a field, or leave a note.";
      throw new EidError("invalid_request", cure, { fields: { message: cure } });
    }
    if (kind === "report") return { ...sent, companyId: company.id };
    const profile = validProfile(readFields(given, sic, company));
    const isNews = sent.message || differingFields<Profile, keyof Profile>(profile, company, STATED_FIELDS).length > 0;
    return isNews ? { ...sent, companyId: company.id, profile } : undefined;
  }

  return {
    async submit(request, client): Promise<void> {
      // Checked first, so that a slip of the pen costs nothing.
      const submission = await submissionOf(request);
      await limit.consume(client);
      if (submission) await submit(prisma, submission);
    },
    async preview(request): Promise<Preview> {
      const reading = readFields(request.profile, sic);
      // Only what a search shows anyone is compared, so that a match confirms no contact details.
      const shown = { ...reading.profile, street: null, website: null, phone: null };
      const found = reading.problems.name ? [] : await findDuplicates(prisma, shown);
      const companies = await companiesBySlug(
        prisma,
        found.map(({ company }) => company.slug),
      );
      const duplicates = companies.slice(0, MOST_DUPLICATES).map((company) => duplicateOf(company, []));
      return { ...understand(engine(), request, reading), duplicates };
    },
    listedName: async (slug) => (await companyBySlug(prisma, slug))?.name,
  };
}
