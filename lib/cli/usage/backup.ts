import type { Command } from "commander";

export function backupUsage(program: Command): void {
  program
    .command("backup")
    .description("write everything that is stored to one file, even while the server runs")
    .argument("[file]", "the file to write, or a folder for one named by the time", ".")
    .option("--force", "replace the file if it exists")
    .action(async (file, options) => (await import("@/lib/cli/backup")).backupCommand(file, options));

  program
    .command("restore")
    .description("load a backup into the embedded database or a Postgres server")
    .argument("<file>", "a file that eid backup wrote, or one from the data folder's backups")
    .option("--replace", "replace a directory that has data, after backing it up")
    .action(async (file, options) => (await import("@/lib/cli/restore")).restoreCommand(file, options));
}
