import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { PrismaClient } from "@/lib/db/generated/client";
import { type Listing, readListings } from "@/lib/directory/listings";
import { type DirectoryState, readState } from "@/lib/directory/state";
import type { Engine } from "@/lib/matching/engine";
import { ListingIndex } from "./listing-index";

export type LoadEngine = (prisma: PrismaClient) => Promise<Engine>;

/** Struck-out listings below this number are never worth a rebuild. */
const FEW_STRUCK_OUT = 1000;

/** So many listings are indexed between turns of the event loop. */
const SLICE = 500;

async function applyChanges(
  index: ListingIndex,
  state: DirectoryState,
  pages: AsyncIterable<Listing[]>,
): Promise<void> {
  for await (const page of pages) {
    for (const [at, listing] of page.entries()) {
      if (at % SLICE === 0) await setImmediate();
      if (listing.status === "published" && !(listing.isSample && state.hasRealListings)) index.put(listing);
      else index.remove(listing.id);
    }
  }
}

async function build(prisma: PrismaClient, state: DirectoryState, loadEngine: LoadEngine): Promise<ListingIndex> {
  const index = new ListingIndex(await loadEngine(prisma));
  // A stream reads ahead, so the database works on the next page while one is indexed.
  await applyChanges(index, state, Readable.from(readListings(prisma), { highWaterMark: 2 }));
  return index;
}

/** A listing index that follows the database's change log. */
export class LiveIndex {
  index: ListingIndex;
  /** The database's state that the index is known to hold. */
  state: DirectoryState;
  private readonly prisma: PrismaClient;
  private readonly loadEngine: LoadEngine;
  private updating: Promise<void> = Promise.resolve();

  private constructor(prisma: PrismaClient, loadEngine: LoadEngine, index: ListingIndex, state: DirectoryState) {
    this.prisma = prisma;
    this.loadEngine = loadEngine;
    this.index = index;
    this.state = state;
  }

  static async open(prisma: PrismaClient, loadEngine: LoadEngine): Promise<LiveIndex> {
    const state = await readState(prisma);
    return new LiveIndex(prisma, loadEngine, await build(prisma, state, loadEngine), state);
  }

  /** Resolves once the index holds every write committed before the call. Searches go on meanwhile. */
  catchUp(): Promise<void> {
    const update = (): Promise<void> => this.update();
    this.updating = this.updating.then(update, update);
    return this.updating;
  }

  private async update(): Promise<void> {
    const { prisma, index, state: held } = this;
    const state = await readState(prisma);
    const isNewCatalog = state.catalogRevision !== held.catalogRevision;
    const isCluttered = index.span - index.size > Math.max(index.size, FEW_STRUCK_OUT);
    // A revision that goes back is a database restored from a backup.
    if (
      isNewCatalog ||
      isCluttered ||
      state.hasRealListings !== held.hasRealListings ||
      state.revision < held.revision
    ) {
      this.index = await build(prisma, state, isNewCatalog ? this.loadEngine : async () => index.engine);
    } else if (state.revision > held.revision) {
      await applyChanges(index, state, readListings(prisma, held.revision));
    }
    this.state = state;
  }
}
