import { type Command, Option } from "commander";

export function classifyUsage(program: Command): void {
  program
    .command("classify")
    .description("find the SIC industry of a text, or of each row of a CSV file")
    .argument("[text...]", "a product, a service or a company's description")
    .addOption(new Option("--limit <count>", "how many industries to suggest, up to 50 (5)").conflicts("file"))
    .addOption(new Option("--json", "print the answer as the HTTP API gives it").conflicts("file"))
    .option("--file <file>", "a CSV, XLSX or JSON file with named columns")
    .option("--column <name>", "the header of its column to classify")
    .option("--output <file>", "write the classified rows to this file instead of printing them")
    .action(async (words, options) => (await import("@/lib/cli/classify")).classifyCommand(words, options));
}
