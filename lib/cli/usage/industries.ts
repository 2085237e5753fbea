import type { Command } from "commander";

export function industriesUsage(program: Command): void {
  program
    .command("industries")
    .description("walk the SIC tree, with the companies in each industry")
    .argument("[code...]", "a SIC code, or words to find one by; without it, the divisions")
    .option("-l, --location <place>", "count only the companies in this place, and show how concentrated it is")
    .option("--json", "print the answer as the HTTP API gives it")
    .action(async (words, options) => (await import("@/lib/cli/industries")).industriesCommand(words, options));
}
