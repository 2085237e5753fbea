import type { SicTree } from "@/lib/catalog/sic-tree";
import type { Profile } from "@/lib/directory/profile";
import { readAddress } from "./address";
import { readEmail, readPhone, readWebsite } from "./contacts";
import { readBusinessTypes, readCodes, restoreSicZero, SHORT_ITEMS } from "./lists";
import { readCurrency, readHeadcount, readMoney, readYear } from "./numbers";
import { readProducts } from "./read-products";
import type { RowReader } from "./row-reader";

/** What a bare `$` means, where that is not the US dollar. */
const DOLLARS: Record<string, string> = { CA: "CAD", AU: "AUD", NZ: "NZD", SG: "SGD", HK: "HKD", MX: "MXN" };

/** One code that a spreadsheet has formatted as a number in thousands: `3,593`, `331 110`. */
const GROUPED_CODE = { sic: /^\d[,. ]\d{3}$/, naics: /^\d{1,3}[,. ]\d{3}$/ };

function codesOf(row: RowReader, column: "sic" | "naics"): string[] {
  const cell = row.text(column)?.normalize("NFKC");
  if (!cell) return [];
  if (GROUPED_CODE[column].test(cell)) {
    const code = cell.replace(/\D/, "");
    if (code.length > 4) row.flags.push(`NAICS "${cell}" was read as ${code}. Put ";" between two codes.`);
    return [code];
  }
  const { codes, unreadable } = readCodes(cell);
  for (const text of unreadable) row.leaveOut(column, text, "is not a code");
  return codes;
}

function sicCodesOf(row: RowReader, sic: SicTree): string[] {
  const readings = codesOf(row, "sic").map((code) => restoreSicZero(code, sic));
  row.flags.push(...readings.flatMap(({ doubt }) => doubt ?? []));
  return [...new Set(readings.map(({ code }) => code))];
}

/** A profile has one currency: the first that the row states. An amount in another is left out. */
function financesOf(row: RowReader, country: string | null): Pick<Profile, "annualSales" | "assets" | "currency"> {
  const columns = ["annual_sales", "assets"] as const;
  const sums = columns.map((column) => row.value(column, readMoney, "an amount such as 1500000 or $1.5M"));
  const marks = [
    row.value("currency", readCurrency, "a currency code such as USD"),
    ...sums.map((sum) => sum?.currency),
  ];
  const dollar = marks.includes("$") ? (DOLLARS[country ?? ""] ?? "USD") : null;
  const currency = marks.find((mark) => mark && mark !== "$") ?? dollar;
  const [annualSales = null, assets = null] = columns.map((column, index) => {
    const sum = sums[index];
    if (!sum?.currency || sum.currency === currency) return sum?.amount;
    const isDollars = currency === "USD" || Object.values(DOLLARS).includes(currency ?? "");
    if (sum.currency === "$" && isDollars) return sum.amount;
    return row.leaveOut(column, row.line(column) ?? "", `is not in ${currency}`);
  });
  return { annualSales, assets, currency };
}

/** A row as a profile. What cannot be read is left out, and added to the row's flags. */
export function readProfile(name: string, row: RowReader, sic: SicTree): Profile {
  const { address, problem } = readAddress({
    street: row.text("street")?.replace(/,?\n+/g, ", ") ?? null,
    city: row.line("city"),
    region: row.line("region"),
    postalCode: row.line("postal_code"),
    country: row.line("country"),
  });
  if (problem) row.flags.push(problem);
  const employees = row.value("employees", readHeadcount, "a number or a range such as 50-99");
  const businessTypes = row
    .list("business_types", SHORT_ITEMS)
    .flatMap(
      (text) =>
        readBusinessTypes(text) ?? row.leaveOut("business_types", text, "is not a type such as manufacturer") ?? [],
    );
  return {
    name,
    formerNames: row.list("former_names"),
    ...address,
    latitude: null,
    longitude: null,
    website: row.value("website", readWebsite, "an http or https address"),
    email: row.value("email", readEmail, "one e-mail address"),
    phone: row.value("phone", readPhone, "a phone number"),
    sicCodes: sicCodesOf(row, sic),
    naicsCodes: codesOf(row, "naics"),
    products: readProducts(row),
    description: row.text("description"),
    advertisement: row.text("advertisement"),
    businessTypes: [...new Set(businessTypes)],
    certifications: row.list("certifications", SHORT_ITEMS),
    employeesMin: employees?.min ?? null,
    employeesMax: employees?.max ?? null,
    ...financesOf(row, address.country),
    yearFounded: row.value("year_founded", readYear, "a year such as 1987"),
    source: row.line("source"),
  };
}
