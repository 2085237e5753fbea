import type { Command } from "commander";

export function startUsage(program: Command): void {
  program
    .command("start")
    .description("serve the directory")
    .option("--dev", "reload the pages as their source changes")
    .action(async (options) => (await import("@/lib/cli/start")).startCommand(options));
}
