import { expect, it } from "vitest";
import { identityOf } from "./identity";
import { blankProfile, type Profile } from "./profile";

const at = (name: string, fields: Partial<Profile> = {}) =>
  identityOf({
    ...blankProfile(name),
    street: "1-23 Main St.",
    city: "Dayton",
    region: "OH",
    country: "US",
    ...fields,
  });

it.each([
  ["ACME CO., LTD.", "Acme Co Ltd"],
  ["Husker L.L.C.", "HUSKER LLC"],
  ["Côté & Fils", "Cote and Fils"],
])("takes %s and %s at one address for one company", (a, b) => {
  expect(at(a)).toBe(at(b, { street: "1 23 MAIN ST", postalCode: "45402" }));
});

it("keeps other names, streets and cities apart, in any script", () => {
  const identities = [
    at("Acme"),
    at("Acme", { city: "Akron" }),
    at("Acme", { street: "12-3 Main St." }),
    at("Acme", { city: null, postalCode: "45402" }),
    at("Acme", { city: null, postalCode: "44301" }),
    at("東京製鋼"),
    at("大阪製鋼"),
  ];
  expect(new Set(identities).size).toBe(identities.length);
});
