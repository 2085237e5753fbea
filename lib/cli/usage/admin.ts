import type { Command } from "commander";

const load = (): Promise<typeof import("@/lib/cli/admin")> => import("@/lib/cli/admin");

const FROM_INPUT = [
  "--password-stdin",
  "read the password from standard input; otherwise one is made and printed",
] as const;

export function adminUsage(program: Command): void {
  const admin = program.command("admin").description("manage accounts and API keys");

  admin
    .command("create")
    .description("add an account")
    .argument("<email>", "the address to sign in with")
    .option("--role <role>", "admin, editor or company (default: admin, or company with --company)")
    .option("--company <slug>", "the one listing that the account may edit, as in /companies/SLUG")
    .option(...FROM_INPUT)
    .action(async (email, options) => (await load()).createCommand(email, options));

  admin
    .command("reset-password")
    .description("give an account a new password, and end its sessions")
    .argument("<email>", "the account's address")
    .option(...FROM_INPUT)
    .action(async (email, options) => (await load()).resetCommand(email, options));

  admin
    .command("remove")
    .description("remove an account, and end its sessions")
    .argument("<email>", "the account's address")
    .action(async (email) => (await load()).removeCommand(email));

  admin
    .command("list")
    .description("show the accounts and the API keys")
    .action(async () => (await load()).listCommand());

  admin
    .command("create-key")
    .description("make an API key, and print it this once")
    .argument("<name>", "what uses it; a company's history shows this")
    .option("--role <role>", "editor or admin", "editor")
    .action(async (name, options) => (await load()).createKeyCommand(name, options));

  admin
    .command("revoke-key")
    .description("stop an API key from working")
    .argument("<name>", "the key's name")
    .action(async (name) => (await load()).revokeKeyCommand(name));
}
