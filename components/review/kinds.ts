import type { ReviewKind } from "@/lib/directory/review/queue";

interface Wording {
  /** Of several, on a tab. */
  title: string;
  /** Of one, on a badge. */
  name: string;
  accept: string;
  reject: string;
}

export const KINDS: Record<ReviewKind, Wording> = {
  submission: { title: "Submissions", name: "Submission", accept: "Publish", reject: "Reject" },
  correction: { title: "Corrections", name: "Correction", accept: "Apply", reject: "Reject" },
  report: { title: "Reports", name: "Report", accept: "Dealt with", reject: "Dismiss" },
  draft: { title: "Drafts", name: "Draft", accept: "Publish", reject: "Discard" },
  duplicate: {
    title: "Duplicates",
    name: "Duplicate",
    accept: "Merge, keeping the left",
    reject: "They are different",
  },
  code: { title: "Codes", name: "Code", accept: "Confirm", reject: "Leave as it is" },
  place: { title: "Places", name: "Place", accept: "Set the place", reject: "Leave as it is" },
};
