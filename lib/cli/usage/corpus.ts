import type { Command } from "commander";

export function corpusUsage(_program: Command): void {}
