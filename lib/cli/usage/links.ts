import type { Command } from "commander";

export function linksUsage(_program: Command): void {}
