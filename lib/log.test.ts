import { expect, it } from "vitest";
import { newToken } from "@/lib/auth/tokens";
import { withoutSecrets } from "./log";

it("hides tokens, keys and a database's password, and leaves the rest of a message", () => {
  const token = newToken();
  expect(withoutSecrets(`No /admin/setup?token=${token} nor eid_${token}.`)).toBe(
    "No /admin/setup?token=[hidden] nor [hidden].",
  );
  expect(withoutSecrets("At postgresql://eid:p@ss@db.example:5432/eid and http://127.0.0.1:3000/")).toBe(
    "At postgresql://eid:[hidden]@db.example:5432/eid and http://127.0.0.1:3000/",
  );
});
