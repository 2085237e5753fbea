import { redirectOf } from "@/lib/directory/merge-companies";
import type { ServiceContext } from "../context";
import type { CompanyView } from "../service";
import { type CompaniesService, companiesService } from "./companies";
import { deskOf } from "./desk";
import { type ListingService, listingService } from "./listings";
import { fieldsOf } from "./profile-fields";
import type { ProfileFields } from "./requests";
import { type ReviewService, reviewService } from "./reviews";
import { type SubmissionService, submissionService } from "./submissions";

export interface EditingService extends ListingService, CompaniesService, SubmissionService, ReviewService {
  /** A public profile as a form shows it. */
  fieldsOf(company: CompanyView): ProfileFields;
  /** The slug of the listing that the company with this slug was merged into, if the public may see it. */
  redirectOf(slug: string): Promise<string | undefined>;
}

export function editingService(context: ServiceContext): EditingService {
  const desk = deskOf(context);
  return {
    ...listingService(desk),
    ...companiesService(desk),
    ...submissionService(desk),
    ...reviewService(desk),
    fieldsOf,
    redirectOf: (slug) => redirectOf(desk.prisma, slug),
  };
}
