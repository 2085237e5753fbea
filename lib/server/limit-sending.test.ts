import { once } from "node:events";
import { createServer, request } from "node:http";
import { afterEach, expect, it, vi } from "vitest";
import { limitSending } from "./limit-sending";
import { listen } from "./listen";

afterEach(() => vi.useRealTimers());

it.each([
  ["an upload", "/api/admin/imports?name=members.csv", false, false],
  ["an upload that was refused", "/api/admin/imports?name=members.csv", true, true],
  ["a submission", "/api/v1/submissions", false, true],
])("after five minutes, %s that is still being sent", async (_, path, isAnswered, isCutOff) => {
  const server = createServer();
  const sent = request((await listen(server, "127.0.0.1", 0)) + path, { method: "POST" }).on("error", () => {});
  sent.write("name");
  const [received] = await once(server, "request");
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  limitSending(received, () => isAnswered);
  vi.advanceTimersByTime(5 * 60_000);
  expect(received.destroyed).toBe(isCutOff);
  server.close().closeAllConnections();
});
