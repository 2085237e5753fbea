import type { Command } from "commander";

export function sitesUsage(program: Command): void {
  program
    .command("import-site")
    .description("read companies' own web sites into drafts for review")
    .argument("[address...]", "the address of a site, such as https://www.example.com")
    .option("--list <file>", "a text file with one address a line")
    .action(async (addresses, options) =>
      (await import("@/lib/cli/import-site")).importSiteCommand(addresses, options),
    );
}
