import type { Command } from "commander";

export function adminUsage(_program: Command): void {}
