import type { PrismaClient } from "@/lib/db/generated/client";
import { readListings } from "@/lib/directory/listings";
import { type DirectoryState, readState } from "@/lib/directory/state";
import type { Engine } from "@/lib/matching/engine";
import { ListingIndex } from "./listing-index";

export type LoadEngine = (prisma: PrismaClient) => Promise<Engine>;

/** Struck-out listings below this number are never worth a rebuild. */
const FEW_STRUCK_OUT = 1000;

async function applyChanges(
  prisma: PrismaClient,
  index: ListingIndex,
  state: DirectoryState,
  since?: number,
): Promise<void> {
  const pages = readListings(prisma, since)[Symbol.asyncIterator]();
  for (let page = await pages.next(); !page.done; ) {
    // The database reads the next page while this one is indexed.
    const next = pages.next();
    await new Promise(setImmediate);
    for (const listing of page.value) {
      if (listing.status === "published" && !(listing.isSample && state.hasRealListings)) index.put(listing);
      else index.remove(listing.id);
    }
    page = await next;
  }
}

async function build(prisma: PrismaClient, engine: Engine, state: DirectoryState): Promise<ListingIndex> {
  const index = new ListingIndex(engine);
  await applyChanges(prisma, index, state);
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
    return new LiveIndex(prisma, loadEngine, await build(prisma, await loadEngine(prisma), state), state);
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
      this.index = await build(prisma, isNewCatalog ? await this.loadEngine(prisma) : index.engine, state);
    } else if (state.revision > held.revision) {
      await applyChanges(prisma, index, state, held.revision);
    }
    this.state = state;
  }
}
