import { createHash, randomBytes } from "node:crypto";

export function newToken(): string {
  return randomBytes(32).toString("hex");
}

/** What is stored in a token's place. A token is too random to guess, so the hash needs neither salt nor slowness. */
export function digestOf(token: string | Uint8Array): string {
  return createHash("sha256").update(token).digest("hex");
}
