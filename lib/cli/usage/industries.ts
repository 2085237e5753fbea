import type { Command } from "commander";

export function industriesUsage(_program: Command): void {}
