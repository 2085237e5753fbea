import type { Command } from "commander";

export function searchUsage(program: Command): void {
  program
    .command("search")
    .description("find suppliers")
    .argument("[words...]", "what you need, as a sentence; put -- before words with an -exclusion")
    .option("-i, --industry <words>", "an industry in your own words, or its SIC or NAICS code")
    .option("-p, --product <words>", "a product or service with any requirements, or a company's name")
    .option("-l, --location <place>", "places, a postal code, or a radius such as 'within 100 miles of Chicago'")
    .option("--sic <codes>", "keep to companies filed under these SIC codes")
    .option("--type <types>", "business types, any of which will do: manufacturer,distributor")
    .option("--employees <range>", "a range of employees: 50-99, 100+ or -20")
    .option("--sales <range>", "a range of annual sales, in US dollars unless a currency is named: 1M-10M")
    .option("--years <range>", "a range of years in business: 10+")
    .option("--certification <names>", "certifications, all of which are needed: 'ISO 9001,HACCP'")
    .option("--find <whom>", "suppliers, or purchasers to search what companies want to buy")
    .option("--sort <order>", "relevance, distance, size or name")
    .option("--limit <count>", "how many results to show, up to 100", "10")
    .option("--offset <count>", "how many results to skip")
    .option("--json", "print the answer as the HTTP API gives it")
    .action(async (words, options) => (await import("@/lib/cli/search")).searchCommand(words, options));
}
