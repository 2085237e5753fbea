import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { PrismaClient } from "@/lib/db/generated/client";
import { historyMark, type Listing, readListings } from "@/lib/directory/listings";
import { type DirectoryState, readState } from "@/lib/directory/state";
import type { ListingIndex } from "./listing-index";

/** The state of the database that an index holds. */
export interface Held extends DirectoryState {
  /** The history's mark at `revision`. */
  mark: string;
  /** The checksum of the pack that gave the goods' titles. */
  goods: string;
}

/** Requests get their turn this often. */
const SLICE_MS = 0.5;

export async function readHeld(prisma: PrismaClient, state?: DirectoryState): Promise<Held> {
  const present = state ?? (await readState(prisma));
  const [mark, pack] = await Promise.all([
    historyMark(prisma, present.revision),
    prisma.referencePack.findUnique({ where: { name: "goods" } }),
  ]);
  return { ...present, mark, goods: pack?.checksum ?? "" };
}

/** Whether the change log leads from one state to the other. It does not across a restore, or the samples' leaving. */
export async function leadsTo(prisma: PrismaClient, from: Held, to: Held): Promise<boolean> {
  if (from.revision > to.revision || from.hasRealListings !== to.hasRealListings) return false;
  return from.mark === (from.revision === to.revision ? to.mark : await historyMark(prisma, from.revision));
}

export function hasGoodsTitlesOf(index: ListingIndex, from: Held, to: Held): boolean {
  return from.goods === to.goods || index.goodsCoded.length === 0;
}

/** Brings an index to a state: from a revision, or else from nothing. */
export async function advance(prisma: PrismaClient, index: ListingIndex, to: Held, since?: number): Promise<void> {
  if (since === to.revision) return;
  // A stream reads ahead, so the database works on the next page while one is indexed.
  const pages: AsyncIterable<Listing[]> = Readable.from(readListings(prisma, since, to.revision), { highWaterMark: 2 });
  for await (const page of pages) {
    let sliceEnd = 0;
    for (const listing of page) {
      if (performance.now() > sliceEnd) sliceEnd = await setImmediate().then(() => performance.now() + SLICE_MS);
      if (listing.status === "published" && !(listing.isSample && to.hasRealListings)) index.put(listing);
      else index.remove(listing.id);
    }
  }
}
