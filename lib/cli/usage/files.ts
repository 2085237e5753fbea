import { type Command, Option } from "commander";

const ON_A_FILE = ["map", "sheet", "dryRun", "refused", "report"];

export function filesUsage(program: Command): void {
  program
    .command("import")
    .description("import and publish the companies of a file")
    .argument("[file]", "a CSV, TSV, XLSX, JSON or JSON Lines file")
    .option("--dry-run", "show what would happen, and change nothing")
    .option(
      "--map <header=column>",
      'read a header as a column, such as "Firma=name" or "Notes=ignore"; may be repeated',
      (choice: string, earlier: string[] = []) => [...earlier, choice],
    )
    .option("--sheet <name>", "the sheet of a workbook to read (the one with most known headers)")
    .option("--refused <file>", "write the refused rows to this CSV file, to be mended and imported")
    .option("--report <file>", "write every row's status and reason to this CSV file")
    .addOption(new Option("--list", "list the latest imports, with their numbers").conflicts([...ON_A_FILE, "undo"]))
    .addOption(new Option("--undo <number>", "take a whole import back").conflicts(ON_A_FILE))
    .action(async (file, options, command: Command) => {
      if (Boolean(file) === Boolean(options.list || options.undo)) {
        command.error("eid: Give either a file to import, or --list, or --undo NUMBER.");
      }
      if (file) return (await import("@/lib/cli/import")).importCommand(file, options);
      const { listCommand, undoCommand } = await import("@/lib/cli/import-history");
      return options.list ? listCommand() : undoCommand(options.undo);
    });

  program
    .command("export")
    .description("write every published company to a file that an import reads back")
    .argument("<file>", "its extension gives the format: .csv, .xlsx, .json or .jsonl")
    .action(async (file) => (await import("@/lib/cli/export")).exportCommand(file));
}
