import type { Command } from "commander";

export function similarityUsage(_program: Command): void {}
