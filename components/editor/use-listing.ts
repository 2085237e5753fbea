import { useEffect, useEffectEvent, useState } from "react";
import { adminFetch } from "@/components/admin/admin-fetch";
import { isEidError } from "@/lib/errors";
import type { Listing } from "@/lib/service/editing/views";
import { fetchListing } from "./actions";
import { BLANK_DRAFT, changedFields, type Draft, type DraftField, draftOf, profileOf, rebase } from "./draft";

interface State {
  /** None until a new company is first saved. */
  listing: Listing | undefined;
  draft: Draft;
  /** The fields that someone else changed too, and whose value has yet to be chosen. */
  disputed: DraftField[];
}

export interface ListingEditor extends State {
  base: Draft;
  edit(draft: Draft): void;
  settle(field: DraftField, from: Draft): void;
  /** `status` is that of a new company. */
  save(status: Listing["status"]): Promise<Listing>;
  /** Takes in what has changed in the directory, and keeps what has been typed. */
  reload(id: number): Promise<void>;
}

const baseOf = (listing: Listing | undefined): Draft =>
  listing ? draftOf(listing.profile, listing.industries) : BLANK_DRAFT;

export function useListing(first: Listing | undefined): ListingEditor {
  const [state, setState] = useState<State>({ listing: first, draft: baseOf(first), disputed: [] });
  const { listing, draft, disputed } = state;

  function adopt(latest: Listing): void {
    setState((now) => {
      if (now.listing && now.listing.version >= latest.version) return now;
      const rebased = rebase(baseOf(now.listing), now.draft, baseOf(latest));
      return { listing: latest, ...rebased, disputed: [...new Set([...now.disputed, ...rebased.disputed])] };
    });
  }

  // Back brings the page as it was first rendered, which its own saves may have overtaken.
  const catchUp = useEffectEvent(adopt);
  useEffect(() => {
    if (first) fetchListing(first.id).then(catchUp, console.error);
  }, [first]);

  async function replace({ id, version }: Listing, body: object): Promise<Listing> {
    try {
      return await adminFetch<Listing>(`/api/v1/listings/${id}`, { method: "PUT", body: { ...body, version } });
    } catch (error) {
      const latest = isEidError(error) && error.code === "conflict" && (await fetchListing(id));
      if (!latest || latest.version === version) throw error;
      adopt(latest);
      throw new Error("Not saved: someone else changed this company meanwhile. Check their changes, then save again.");
    }
  }

  return {
    ...state,
    base: baseOf(listing),
    edit: (edited) => setState((now) => ({ ...now, draft: edited })),
    settle: (field, from) =>
      setState((now) => ({
        ...now,
        draft: { ...now.draft, [field]: from[field] },
        disputed: now.disputed.filter((other) => other !== field),
      })),
    async save(status): Promise<Listing> {
      if (disputed.length > 0) throw new Error("Not saved: first choose between the conflicting changes at the top.");
      const isRefiled = changedFields(baseOf(listing), draft).includes("industries");
      const body = { profile: profileOf(draft), industries: isRefiled ? draft.industries : undefined };
      const saved = await (listing
        ? replace(listing, body)
        : adminFetch<Listing>("/api/v1/listings", { method: "POST", body: { ...body, status } }));
      // What was typed while the answer was on its way stays.
      setState((now) => ({ listing: saved, draft: rebase(draft, now.draft, baseOf(saved)).draft, disputed: [] }));
      return saved;
    },
    reload: (id) => fetchListing(id).then(adopt),
  };
}
