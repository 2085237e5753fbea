import { loadCatalog } from "@/lib/catalog/catalog";
import { type Database, openDatabase } from "@/lib/db/database";
import { saveCompanies } from "@/lib/directory/save";
import { loadBuiltIn } from "@/lib/matching/model/matcher-parts";
import { generateCompanies, SAMPLE_LISTINGS } from "@/lib/samples/generate";
import { LiveIndex } from "@/lib/search/live-index";
import type { Settings, StoreSettings } from "@/lib/settings";
import { directoryService } from "./directory-service";
import { loadEngine } from "./load-engine";
import type { BuyerService } from "./service";

export interface Directory {
  database: Database;
  live: LiveIndex;
  service: BuyerService;
}

/** One transaction, so that a start which is cut short leaves all the samples or none. */
async function addSamples({ prisma }: Database, live: LiveIndex): Promise<void> {
  const profiles = [...generateCompanies(loadCatalog(), SAMPLE_LISTINGS)];
  await saveCompanies(prisma, profiles, {
    actor: "samples",
    isSample: true,
    fileCompany: live.index.engine.fileCompany,
  });
  await live.catchUp();
}

/** Opens the database and builds the search index. A new embedded database gets the sample listings. */
export async function openDirectory(
  settings: StoreSettings & Partial<Pick<Settings, "contactsPerDay">>,
): Promise<Directory> {
  const opening = openDatabase(settings);
  // This loads while the embedded database starts in its own process.
  loadBuiltIn();
  const database = await opening;
  try {
    const live = await LiveIndex.open(database.prisma, loadEngine, settings.dataDir);
    if (database.kind === "embedded" && live.state.revision === 0) await addSamples(database, live);
    return { database, live, service: directoryService(database.prisma, live, settings.contactsPerDay) };
  } catch (error) {
    await database.close();
    throw error;
  }
}
