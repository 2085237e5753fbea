import { writeFileSync } from "node:fs";
import { FITTED_PATH } from "@/lib/matching/model/fitted";
import { runOnDataFolder } from "./eval/command";
import { Trainer } from "./fit/trainer";

await runOnDataFolder("fit", "Fits the default model's weights and writes them to data/model.json.", async (folder) => {
  console.error("Gathering evidence for every labelled text...");
  const trainer = await Trainer.open(folder);
  console.error("Fitting...");
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(4)) : value;
  writeFileSync(FITTED_PATH, `${JSON.stringify(trainer.fit(), rounded)}\n`);
  console.log("Wrote data/model.json.");
});
