#!/usr/bin/env node
import { Command } from "commander";
import { isEidError } from "@/lib/errors";

// Each command is imported when it runs, so that `--help` loads neither the database nor the engine.
const program = new Command("eid")
  .description("The Electronic Industrial Directory: a supplier directory that matches meaning, not spelling.")
  .showHelpAfterError("Add --help to see how it is used.")
  .addHelpText(
    "afterAll",
    `
Settings, from the environment:
  PORT          the port to serve on (3000)
  HOST          the address to serve on (127.0.0.1)
  EID_DATA_DIR  the embedded database's folder (your user's data folder)
  DATABASE_URL  a Postgres server to use in its place`,
  );

program
  .command("start")
  .description("serve the directory")
  .option("--dev", "reload the pages as their source changes")
  .action(async (options) => (await import("@/lib/cli/start")).startCommand(options));

program
  .command("import")
  .description("import and publish the companies of a CSV file")
  .argument("<file>", "a CSV or TSV file with a header row")
  .option("--refused <file>", "write every refused or flagged row, with its reason, to this CSV file")
  .action(async (file, options) => (await import("@/lib/cli/import")).importCommand(file, options));

program
  .command("search")
  .description("find suppliers")
  .argument("[words...]", "a product, a service or a company's name")
  .option("-i, --industry <words>", "an industry in your own words, or its SIC or NAICS code")
  .option("-p, --product <words>", "the same as the words")
  .option("-l, --location <place>", "a country, region or city")
  .option("--sic <codes>", "keep to companies filed under these SIC codes")
  .option("--limit <count>", "how many results to show, up to 100", "10")
  .option("--offset <count>", "how many results to skip")
  .option("--json", "print the answer as the HTTP API gives it")
  .action(async (words, options) => (await import("@/lib/cli/search")).searchCommand(words, options));

const reference = program.command("reference").description("manage the official reference packs");

reference
  .command("install")
  .description("download and install the SIC manual, the NAICS index and the goods codes")
  .option("--from <folder>", "read the three files from this folder instead of downloading them")
  .action(async (options) => (await import("@/lib/cli/reference")).installCommand(options));

reference
  .command("list")
  .description("show the packs, their sources and whether they are installed")
  .action(async () => (await import("@/lib/cli/reference")).listCommand());

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  const { explainDatabaseError } = await import("@/lib/db/lost-connection");
  const known = isEidError(error) ? error : explainDatabaseError(error);
  console.error(known ? `eid: ${known.message}` : error);
  process.exit(1);
}
