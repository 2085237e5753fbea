import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { newToken } from "@/lib/auth/tokens";
import { withoutSecrets } from "./log";
import { packagePath } from "./paths";

it("hides tokens, keys and a database's password, and leaves the rest of a message", () => {
  const token = newToken();
  expect(withoutSecrets(`No /admin/setup?token=${token} nor eid_${token}.`)).toBe(
    "No /admin/setup?token=[hidden] nor [hidden].",
  );
  expect(withoutSecrets("At postgresql://eid:p@ss@db.example:5432/eid and http://127.0.0.1:3000/")).toBe(
    "At postgresql://eid:[hidden]@db.example:5432/eid and http://127.0.0.1:3000/",
  );
});

it.runIf(existsSync("/dev/full"))("lets a process go on when its log's disk is full", () => {
  const script = `const { startLogging } = await import("./lib/log.ts"); startLogging("info");
    console.error("lost"); setTimeout(() => { console.error("lost too"); setTimeout(() => console.log("alive")); });`;
  const full = openSync("/dev/full", "w");
  onTestFinished(() => closeSync(full));
  const options = { cwd: packagePath("."), stdio: ["ignore", "pipe", full], encoding: "utf8" };
  expect(spawnSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script], options).stdout).toBe(
    "alive\n",
  );
});
