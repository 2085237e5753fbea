import type { Command } from "commander";

const END = "a SIC code, or a company's slug";

export function linksUsage(program: Command): void {
  const links = program.command("links").description("list, pin and remove links between industries or companies");

  links
    .command("list")
    .description("show the learned, pinned and removed links, or every link of one industry or company")
    .argument("[of]", END)
    .option("--state <state>", "only pinned, learned or removed links")
    .option("--limit <count>", "the most links to show (default: 50)")
    .option("--offset <count>", "how many links to skip")
    .option("--json", "print JSON")
    .action(async (of, options) => (await import("@/lib/cli/links")).listCommand({ of, ...options }));

  const deciding = (action: string, description: string): Command =>
    links
      .command(action)
      .description(description)
      .argument("<first>", END)
      .argument("<second>", "another of the same kind")
      .action(async (first, second, options) =>
        (await import("@/lib/cli/links")).decideCommand({ action, first, second, ...options }),
      );

  deciding("pin", "always show two as related").option("--reason <text>", "what visitors are told");
  deciding("remove", "never show two as related");
  deciding("reset", "take back a pin or a removal");
}
