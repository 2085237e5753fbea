#!/usr/bin/env node
import { Command } from "commander";
import { adminUsage } from "@/lib/cli/usage/admin";
import { backupUsage } from "@/lib/cli/usage/backup";
import { classifyUsage } from "@/lib/cli/usage/classify";
import { corpusUsage } from "@/lib/cli/usage/corpus";
import { filesUsage } from "@/lib/cli/usage/files";
import { industriesUsage } from "@/lib/cli/usage/industries";
import { linksUsage } from "@/lib/cli/usage/links";
import { referenceUsage } from "@/lib/cli/usage/reference";
import { searchUsage } from "@/lib/cli/usage/search";
import { similarityUsage } from "@/lib/cli/usage/similarity";
import { sitesUsage } from "@/lib/cli/usage/sites";
import { startUsage } from "@/lib/cli/usage/start";
import { teachUsage } from "@/lib/cli/usage/teach";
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

startUsage(program);
filesUsage(program);
sitesUsage(program);
searchUsage(program);
classifyUsage(program);
industriesUsage(program);
similarityUsage(program);
corpusUsage(program);
teachUsage(program);
linksUsage(program);
referenceUsage(program);
adminUsage(program);
backupUsage(program);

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
