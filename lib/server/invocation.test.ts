import { expect, it } from "vitest";
import { commandLine } from "./invocation";

it.each([
  ["in a checkout", { npm_package_name: "eid", npm_command: "start" }, "npm start", "npm run --silent eid -- export"],
  ["in another project", { npm_package_name: "site", npm_command: "exec" }, "npx eid start", "npx eid export"],
  ["on the PATH", {}, "eid start", "eid export"],
])("names commands as they are typed %s", (_, environment, start, other) => {
  expect([commandLine("start", environment), commandLine("export", environment)]).toEqual([start, other]);
});
