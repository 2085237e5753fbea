#!/usr/bin/env node
import { Command, Option } from "commander";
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
  .argument("[words...]", "what you need, as a sentence; put -- before words with an -exclusion")
  .option("-i, --industry <words>", "an industry in your own words, or its SIC or NAICS code")
  .option("-p, --product <words>", "a product or service with any requirements, or a company's name")
  .option("-l, --location <place>", "places, a postal code, or a radius such as 'within 100 miles of Chicago'")
  .option("--sic <codes>", "keep to companies filed under these SIC codes")
  .option("--type <types>", "business types, any of which will do: manufacturer,distributor")
  .option("--employees <range>", "a range of employees: 50-99, 100+ or -20")
  .option("--sales <range>", "a range of annual sales, in US dollars unless a currency is named: 1M-10M")
  .option("--years <range>", "a range of years in business: 10+")
  .option("--certification <names>", "certifications, all of which are needed: 'ISO 9001,HACCP'")
  .option("--find <whom>", "suppliers, or purchasers to search what companies want to buy")
  .option("--sort <order>", "relevance, distance, size or name")
  .option("--limit <count>", "how many results to show, up to 100", "10")
  .option("--offset <count>", "how many results to skip")
  .option("--json", "print the answer as the HTTP API gives it")
  .action(async (words, options) => (await import("@/lib/cli/search")).searchCommand(words, options));

program
  .command("classify")
  .description("find the SIC industry of a text, or of each row of a CSV file")
  .argument("[text...]", "a product, a service or a company's description")
  .addOption(new Option("--limit <count>", "how many industries to suggest, up to 50 (5)").conflicts("file"))
  .addOption(new Option("--json", "print the answer as the HTTP API gives it").conflicts("file"))
  .option("--file <file>", "a CSV or TSV file with a header row")
  .option("--column <name>", "the header of its column to classify")
  .option("--output <file>", "write the classified rows to this file instead of printing them")
  .action(async (words, options) => (await import("@/lib/cli/classify")).classifyCommand(words, options));

const teach = program.command("teach").description("teach the matcher your own terms and corrections");

teach
  .command("term")
  .description("add a product or service term to an industry")
  .argument("<code>", "a four-digit SIC code")
  .argument("<words...>", "the term")
  .action(async (code, words) => (await import("@/lib/cli/teach")).teachCommand("term", code, words));

teach
  .command("correction")
  .description("give the right industry for a text")
  .argument("<code>", "a four-digit SIC code")
  .argument("<text...>", "the text that was classified wrongly")
  .action(async (code, words) => (await import("@/lib/cli/teach")).teachCommand("correction", code, words));

teach
  .command("list")
  .description("show every term and correction that was taught")
  .action(async () => (await import("@/lib/cli/teach")).listCommand());

teach
  .command("forget")
  .description("remove what was taught about a text")
  .argument("<text...>", "the term, or the corrected text")
  .action(async (words) => (await import("@/lib/cli/teach")).forgetCommand(words));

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
