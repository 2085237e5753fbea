import type { Command } from "commander";

export function teachUsage(program: Command): void {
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
}
