import type { Command } from "commander";

export function referenceUsage(program: Command): void {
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
}
