import type { Command } from "commander";

export function filesUsage(program: Command): void {
  program
    .command("import")
    .description("import and publish the companies of a CSV file")
    .argument("<file>", "a CSV or TSV file with a header row")
    .option("--refused <file>", "write every refused or flagged row, with its reason, to this CSV file")
    .action(async (file, options) => (await import("@/lib/cli/import")).importCommand(file, options));
}
