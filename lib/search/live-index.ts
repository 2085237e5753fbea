import type { PrismaClient } from "@/lib/db/generated/client";
import { readState } from "@/lib/directory/state";
import type { Engine } from "@/lib/matching/engine";
import { advance, type Held, hasGoodsTitlesOf, leadsTo, readHeld } from "./following";
import { ListingIndex } from "./listing-index";
import { readSnapshot, writeSnapshot } from "./snapshot";

export type LoadEngine = (prisma: PrismaClient) => Promise<Engine>;

/** Fewer listings than this are indexed in a moment: they are worth neither a rebuild nor a snapshot. */
const FEW_LISTINGS = 1000;
/** A snapshot is renewed when this share of the listings has changed. */
const STALE_SHARE = 0.02;

async function build(prisma: PrismaClient, engine: Engine, state: Held): Promise<ListingIndex> {
  const index = new ListingIndex(engine);
  await advance(prisma, index, state);
  return index;
}

/** A listing index that follows the database's change log. */
export class LiveIndex {
  private updating: Promise<void> = Promise.resolve();
  private isTidying = false;
  /** The index that the snapshot is of, with its version then. */
  private saved: { index: ListingIndex; version: number } | undefined;

  private constructor(
    private readonly prisma: PrismaClient,
    private readonly loadEngine: LoadEngine,
    public index: ListingIndex,
    public state: Held,
  ) {}

  /** Starts from the snapshot in `dataDir` if there is one of this database, and else reads every listing. */
  static async open(prisma: PrismaClient, loadEngine: LoadEngine, dataDir?: string): Promise<LiveIndex> {
    const state = await readHeld(prisma);
    const [engine, snapshot] = await Promise.all([
      loadEngine(prisma),
      dataDir === undefined ? undefined : readSnapshot<Held>(dataDir, (facts) => leadsTo(prisma, facts, state)),
    ]);
    const index = snapshot && new ListingIndex(engine, snapshot.shelf);
    if (!index || !hasGoodsTitlesOf(index, snapshot.facts, state))
      return new LiveIndex(prisma, loadEngine, await build(prisma, engine, state), state);
    const live = new LiveIndex(prisma, loadEngine, index, state);
    live.saved = { index, version: index.version };
    await advance(prisma, index, state, snapshot.facts.revision);
    return live;
  }

  /** Resolves once the index holds every write committed before the call. Searches go on meanwhile. */
  catchUp(): Promise<void> {
    return this.inTurn(() => this.update());
  }

  /** Writes a snapshot, if that would spare the next start enough work. After a failure it waits for as much more. */
  save(dataDir: string): Promise<void> {
    return this.inTurn(async () => {
      const { index, state, saved } = this;
      const unsaved = saved?.index === index ? index.version - saved.version : index.size;
      if (unsaved < Math.max(FEW_LISTINGS, STALE_SHARE * index.size)) return;
      this.saved = { index, version: index.version };
      await writeSnapshot(dataDir, { shelf: index.shelf, facts: state });
    });
  }

  /** Replaces an index that is half struck out. The old one goes on following the log until the new one is built. */
  async tidy(): Promise<void> {
    const { prisma, index: old, state } = this;
    if (this.isTidying || old.span - old.size <= Math.max(old.size, FEW_LISTINGS)) return;
    this.isTidying = true;
    try {
      const index = await build(prisma, old.engine, state);
      await this.inTurn(async () => {
        if (this.index !== old || !hasGoodsTitlesOf(index, state, this.state)) return;
        index.replaceEngine(old.engine);
        await advance(prisma, index, this.state, state.revision);
        this.index = index;
      });
    } finally {
      this.isTidying = false;
    }
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.updating = this.updating.then(work, work);
    return this.updating;
  }

  private async update(): Promise<void> {
    const { prisma, index, state: held } = this;
    const present = await readState(prisma);
    const isNewCatalog = present.catalogRevision !== held.catalogRevision;
    if (!isNewCatalog && present.revision === held.revision) return;
    const state = await readHeld(prisma, present);
    const engine = isNewCatalog ? await this.loadEngine(prisma) : index.engine;
    if (hasGoodsTitlesOf(index, held, state) && (await leadsTo(prisma, held, state))) {
      if (isNewCatalog) index.replaceEngine(engine);
      await advance(prisma, index, state, held.revision);
    } else this.index = await build(prisma, engine, state);
    this.state = state;
  }
}
