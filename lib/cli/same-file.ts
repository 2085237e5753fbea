import { existsSync, fstatSync, statSync } from "node:fs";

/** Whether writing to `output`, or without one to standard output, would overwrite `input`. */
export function wouldOverwrite(input: string, output: string | undefined): boolean {
  const source = statSync(input);
  const target = output ? existsSync(output) && statSync(output) : fstatSync(process.stdout.fd);
  return target !== false && source.dev === target.dev && source.ino === target.ino;
}
