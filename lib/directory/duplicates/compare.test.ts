import { expect, it } from "vitest";
import { firm } from "@/test/company-store";
import type { Profile } from "../profile";
import { compare } from "./compare";
import { traitsOf } from "./traits";

const site = { website: "https://acme.example" };
const nowhere = { street: null, city: null, region: null, country: null };

it.each<[string, string, Partial<Profile>, Partial<Profile>]>([
  ["same", "a legal form left out, a street spelt out", {}, { name: "THE ACME CO., INC.", street: "1 Main Street" }],
  ["same", "a suite written two ways", { street: "1 N. Main St #5" }, { street: "1 North Main St, Suite 5" }],
  ["same", "one site, written two ways", site, { ...nowhere, website: "http://www.ACME.example/about" }],
  ["same", "one phone, written two ways", { phone: "+1 937 555 0100" }, { street: null, phone: "(937) 555-0100 x12" }],
  ["new", "plants in two towns", { ...site, phone: "555 0100" }, { ...site, phone: "555 0100", city: "Akron" }],
  ["new", "towns of one name", site, { ...site, region: "KY" }],
  ["ask", "plants in one town", site, { ...site, street: "9 Elm St" }],
  ["ask", "two postal codes", { ...site, postalCode: "45402" }, { ...site, street: null, postalCode: "45431" }],
  ["ask", "two suites", { street: "1 Main St Ste 5" }, { street: "1 Main St Ste 6" }],
  ["ask", "two legal forms", { name: "Acme Inc" }, { name: "Acme L.L.C." }],
  ["ask", "a name and a town alone", {}, { street: null }],
  ["ask", "a slip in the name", { name: "Harrison Tools" }, { name: "Harison Tools" }],
  ["ask", "a longer name", site, { ...site, name: "Acme Plastics" }],
  ["ask", "a former name", {}, { name: "Zenith", formerNames: ["Acme Inc"] }],
  [
    "ask",
    "two pages of a platform",
    { website: "https://facebook.com/a" },
    { street: null, website: "https://facebook.com/b" },
  ],
  ["ask", "a phone that is a placeholder", { phone: "000-000-0000" }, { street: null, phone: "000-000-0000" }],
  [
    "ask",
    "one description at one address",
    { description: "We press steel parts for cars and trucks in Ohio" },
    { name: "Zenith", description: "We press steel parts for cars and vans in Ohio." },
  ],
  ["new", "a joint venture", {}, { name: "Acme Zenith JV LLC" }],
  ["new", "numbered plants", { name: "Acme Plant 1" }, { name: "Acme Plant 2" }],
  ["new", "neighbours in one building", {}, { name: "Zenith" }],
])("says %s of %s", (verdict, _case, first, second) => {
  const [a, b] = [traitsOf(firm("Acme", first)), traitsOf(firm("Acme", second))];
  expect([compare(a, b)?.verdict ?? "new", compare(b, a)?.verdict ?? "new"]).toEqual([verdict, verdict]);
});
