"use client";

import { type ReactNode, useState } from "react";
import { adminFetch } from "@/components/admin/admin-fetch";
import { Section } from "@/components/ui/section";
import type { ProfileFields } from "@/lib/service/editing/requests";
import { BLANK_DRAFT, changesOf, draftOf } from "./draft";
import { ProfileForm } from "./profile-form";
import { Received } from "./received";
import { SenderFields } from "./sender-fields";

/** A visitor's new company or, given a `listing`, their correction of it. */
export function SubmissionForm({ listing }: { listing?: { slug: string; profile: ProfileFields } }): ReactNode {
  const [base] = useState(listing ? draftOf(listing.profile) : BLANK_DRAFT);
  const [draft, setDraft] = useState(base);
  const [sender, setSender] = useState({ message: "", email: "" });
  const [isSent, setSent] = useState(false);

  async function send(): Promise<void> {
    const kind = listing ? "correction" : "submission";
    const body = { kind, slug: listing?.slug, profile: changesOf(base, draft), ...sender };
    await adminFetch("/api/v1/submissions", { method: "POST", body });
    setSent(true);
  }

  if (isSent) {
    return (
      <Received slug={listing?.slug}>
        {listing ? "The listing changes" : `${draft.name} is listed`} once the directory's staff approve it.
      </Received>
    );
  }
  return (
    <ProfileForm
      base={base}
      draft={draft}
      onChange={setDraft}
      save={send}
      saveLabel="Send for review"
      mode={listing ? "listed" : "new"}
      note="Nothing is published until it is approved."
    >
      {(faults) => (
        <Section title="About you">
          <SenderFields sender={sender} onChange={setSender} faults={faults} />
        </Section>
      )}
    </ProfileForm>
  );
}
