import type { Command } from "commander";

export function backupUsage(_program: Command): void {}
