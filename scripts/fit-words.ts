import { writeFileSync } from "node:fs";
import { WORD_WEIGHTS_PATH } from "@/lib/similarity/default-measure";
import { fitWordMeasure } from "./fit/fit-words";

writeFileSync(WORD_WEIGHTS_PATH, `${JSON.stringify(fitWordMeasure())}\n`);
console.log("Wrote data/word-measure.json.");
