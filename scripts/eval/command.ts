import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { program } from "commander";
import { DataFolder } from "./sets";

const NEEDED = ["companies/companies.csv", "eval", "reference/packs", "reference/checks"];

/** Runs a script whose one argument is the folder of evaluation data. */
export async function runOnDataFolder(
  name: string,
  description: string,
  action: (folder: DataFolder) => Promise<void>,
): Promise<void> {
  await program
    .name(`npm run ${name} --`)
    .description(description)
    .argument("<dir>", `folder with ${NEEDED.join(", ")}`)
    .showHelpAfterError()
    .action((given: string) => {
      const path = resolve(process.env.INIT_CWD ?? ".", given);
      const missing = NEEDED.filter((file) => !existsSync(join(path, file)));
      if (missing.length > 0) program.error(`${path} lacks ${missing.join(", ")}.`);
      return action(new DataFolder(path));
    })
    .parseAsync();
}
