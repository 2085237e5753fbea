import { openDatabase } from "@/lib/db/database";
import { Dice } from "@/lib/samples/dice";
import { loadEngine } from "@/lib/service/load-engine";
import type { DataFolder } from "../eval/sets";
import { type Figure, timeEach } from "./figures";
import { shuffledTerms } from "./terms";

const DESCRIPTION_WORDS = 200;

/** The real descriptions are shorter, so they are put end to end, like trades together, and cut to length. */
function longDescriptions(folder: DataFolder): string[] {
  const words = folder
    .rows("eval/company-descriptions.csv")
    .sort((a, b) => Number(a.code) - Number(b.code))
    .flatMap(({ text = "" }) => text.split(/\s+/));
  const texts = [];
  while (words.length >= DESCRIPTION_WORDS) texts.push(words.splice(0, DESCRIPTION_WORDS).join(" "));
  return texts;
}

/** Times the matcher in this process, after the warm-up that a server does when it starts. */
export async function timeEngine(folder: DataFolder, dataDir: string): Promise<Figure[]> {
  const database = await openDatabase({ dataDir });
  const engine = await loadEngine(database.prisma).finally(() => database.close());
  const match = (q: string): unknown => engine.headings({ q, limit: 30, model: "default" });
  const classify = (text: string): unknown => engine.classify({ text, limit: 5 });

  const dice = new Dice(3);
  const trade = folder.tradeQueries().map(({ query }) => query);
  const terms = shuffledTerms(dice).filter((term) => !trade.includes(term));
  const descriptions = dice.shuffled(longDescriptions(folder));
  Array.from(engine.warmUp());
  return [
    { name: "Heading match, packs, trade queries", times: await timeEach(trade, match), target: 3 },
    { name: "Heading match, packs, catalogue terms", times: await timeEach(terms.slice(0, 500), match), target: 3 },
    { name: `Classifying ${DESCRIPTION_WORDS} words, packs`, times: await timeEach(descriptions, classify), target: 5 },
  ];
}
