import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { startClient } from "@/test/db/fixtures";
import { openDatabase } from "./database";
import { claimForServing } from "./folder-lock";

let dataDir: string;
beforeEach(() => {
  dataDir = mkdtempSync(join(tmpdir(), "eid-test-"));
});
afterEach(() => rmSync(dataDir, { recursive: true }));

const refusal = (code: string, text: string) =>
  expect.objectContaining({ code, message: expect.stringContaining(text) });

it("refuses a second server, naming the folder and the first, until the first is killed", async () => {
  const first = startClient({ dataDir }, "serve");
  await first.ready;
  expect(() => claimForServing(dataDir)).toThrow(refusal("folder_locked", `${dataDir} (process ${first.pid}). Stop`));
  await first.kill();
  claimForServing(dataDir)();
});

it("frees a claim once, however often it is released", () => {
  const releaseFirst = claimForServing(dataDir);
  releaseFirst();
  const releaseSecond = claimForServing(dataDir);
  releaseFirst();
  expect(() => claimForServing(dataDir)).toThrow("already serving");
  releaseSecond();
});

it("says so when the data folder is a file", async () => {
  const file = join(dataDir, "file");
  writeFileSync(file, "");
  await expect(openDatabase({ dataDir: file })).rejects.toThrow(refusal("folder_unusable", `${file} is not a folder`));
});

// Root may write anywhere.
it.skipIf(process.getuid?.() === 0)("says so when the data folder is not writable", async () => {
  chmodSync(dataDir, 0o500);
  await expect(openDatabase({ dataDir })).rejects.toThrow(refusal("folder_unusable", `${dataDir} is not writable`));
});
