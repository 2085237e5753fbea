import { expect, it } from "vitest";
import { blankProfile, type Company } from "@/lib/directory/profile";
import { hasContacts, withoutContacts } from "./contact-details";

const saying = (description: string) => ({ ...blankProfile("Acme"), description }) as Company;

it("masks the addresses and numbers in a company's prose, and counts them as contact details", () => {
  const company = saying(
    "Write to jo.b+x@mail.acme.example, or call (937) 555-0100, 1-800-555-0101 or +44 20 7946 0000.",
  );
  expect(withoutContacts(company).description).toBe("Write to [e-mail], or call [phone], [phone] or [phone].");
  expect(hasContacts(company)).toBe(true);
});

it("masks them in its products too", () => {
  const product = {
    name: "Bolts from 937-555-0100",
    description: "Ask a@acme.example",
    goodsCode: null,
    attributes: { orders: "b@acme.example", grade: "8.8" },
    role: "sold" as const,
  };
  expect(withoutContacts({ ...saying("Bolts"), products: [product] }).products).toMatchObject([
    { name: "Bolts from [phone]", description: "Ask [e-mail]", attributes: { orders: "[e-mail]", grade: "8.8" } },
  ]);
});

it("withholds a source that is the company's own web site, and no other", () => {
  const sourceShown = (source: string) =>
    withoutContacts({ ...saying("Bolts"), website: "https://acme.example/", source }).source;
  expect(["https://acme.example/about", "A register"].map(sourceShown)).toEqual([null, "A register"]);
});

it("leaves specifications alone", () => {
  const company = saying(
    "Part 6205-2RS and AB-100-200-3000, 100-200 1000 kg lots, -40 to +120 °C, 5 t @ 12.50, 1962-2020.",
  );
  expect(withoutContacts(company)).toEqual(company);
  expect(hasContacts(company)).toBe(false);
});
