import type { IncomingMessage } from "node:http";
import { expect, it } from "vitest";
import { visitorOf } from "@/lib/http/visitor";
import { readSettings } from "@/lib/settings";
import { visitorMarker } from "./visitor";

function visitor(remoteAddress: string, headers: Record<string, string> = {}, environment = {}) {
  const request = { socket: { remoteAddress }, headers } as IncomingMessage;
  visitorMarker(readSettings(environment), "http://127.0.0.1:3000")(request);
  return visitorOf(new Headers(headers));
}

const BEHIND_PROXY = { EID_TRUSTED_PROXIES: "127.0.0.1, 10.0.0.0/8" };

it("takes the socket's address, whatever the visitor's headers claim", () => {
  const claims = { "x-eid-client": "other", "x-forwarded-for": "203.0.113.9" };
  expect(visitor("192.0.2.1", { ...claims }).client).toBe("192.0.2.1");
  expect(visitor("192.0.2.1", { ...claims }, BEHIND_PROXY).client).toBe("192.0.2.1");
  expect(visitor("127.0.0.1", { ...claims }).client).toBe("127.0.0.1");
});

it("believes only what trusted proxies added to X-Forwarded-For", () => {
  for (const chain of ["203.0.113.9, 192.0.2.1, 10.1.1.1", "192.0.2.1:51234"]) {
    expect(visitor("::ffff:127.0.0.1", { "x-forwarded-for": chain }, BEHIND_PROXY).client).toBe("192.0.2.1");
  }
});

it("counts an IPv6 /64 as one client, and mapped IPv4 addresses apart", () => {
  expect(visitor("2001:db8:0:1::1").client).toBe(visitor("2001:db8:0:1:ffff::2").client);
  expect(visitor("2001:db8:0:1::1").client).not.toBe(visitor("2001:db8:0:2::1").client);
  expect(visitor("fe80::1%eth0").client).toBe("fe80::/64");
  expect(visitor("::ffff:192.0.2.1").client).toBe("192.0.2.1");
});

it("takes the origin from the setting, else from a well-formed Host", () => {
  expect(visitor("::1", { host: "a.example" }, { EID_PUBLIC_URL: "https://b.example/" }).origin).toBe(
    "https://b.example",
  );
  expect(visitor("::1", { host: "a.example:81", "x-eid-origin": "other" }).origin).toBe("http://a.example:81");
  expect(visitor("::1", { host: "a</loc>" }).origin).toBe("http://127.0.0.1:3000");
});

it("believes X-Forwarded-Proto of a trusted proxy alone", () => {
  const headers = { host: "a.example", "x-forwarded-proto": "https" };
  expect(visitor("10.1.1.1", { ...headers }, BEHIND_PROXY).origin).toBe("https://a.example");
  expect(visitor("192.0.2.1", { ...headers }, BEHIND_PROXY).origin).toBe("http://a.example");
});

it.each([
  ["EID_REQUESTS_PER_MINUTE", "many"],
  ["EID_LOG_LEVEL", "loud"],
  ["EID_TRUSTED_PROXIES", "true"],
  ["EID_TRUSTED_PROXIES", "0.0.0.0/0"],
  ["EID_PUBLIC_URL", "b.example"],
  ["EID_PUBLIC_URL", "https://b.example/eid"],
  ["EID_CONTACTS_PER_DAY", "0"],
])("refuses %s=%s by name", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} must`);
});
