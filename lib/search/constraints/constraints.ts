import { atMost, type Filter, invalidField } from "../filters";
import type { SearchFields } from "../query";
import { keepBetween, keepCoded, type Listings } from "../tables/listing-sets";
import { countPassing } from "../tables/tally";
import { TYPE_SETS, typeNamed, typeSet, typesIn } from "./business-types";
import { certificationParts, isCertification } from "./certifications";
import { type Particulars, SIZE_BANDS } from "./particulars";
import { type Range, rangeLabel, readMoneyRange, readRange } from "./range";
import { BUSINESS_TYPES, TYPE_LABELS } from "./type-labels";

const MOST_CERTIFICATIONS = 10;

function itemsOf(list: string): string[] {
  return [...new Set(list.split(/[,;]/).map((item) => item.trim()))].filter(Boolean);
}

function constraint(
  field: keyof SearchFields,
  shown: { title: string; label: string; text: string; figure: string },
  tests: { stating: (listings: Listings) => number; keep: Filter["keep"] },
  remaining = "",
): Filter {
  const { figure, ...chip } = shown;
  const name = `${chip.title.toLowerCase()} “${chip.label}”`;
  return {
    chip: { kind: "constraint", field, ...chip, without: { [field]: remaining } },
    name: `the filter on ${name}`,
    removal: `Remove the filter on ${name}`,
    keep: tests.keep,
    figure: { name: figure, countStating: tests.stating },
  };
}

function countRange(field: "employees" | "years", text: string, examples: string): Range {
  const range = readRange(text);
  if (range) return range;
  throw invalidField(field, `must be a range such as ${examples}`);
}

function byType({ types }: Particulars, text: string): Filter {
  const named = itemsOf(text).map(typeNamed);
  if (named.length === 0 || named.includes(undefined))
    throw invalidField("type", `must list business types: ${BUSINESS_TYPES.join(", ")}`);
  const asked = typeSet(named.flatMap((each) => each ?? []));
  const labels = typesIn(asked).map((type) => TYPE_LABELS[type].toLowerCase());
  return constraint(
    "type",
    { title: "Business type", label: labels.join(" or "), text, figure: "a business type" },
    {
      stating: (listings) => countPassing(types, listings, TYPE_SETS, (set) => set !== 0),
      keep: keepCoded(types, TYPE_SETS, (set) => (set & asked) !== 0),
    },
  );
}

function byEmployees({ headcounts, sizeBands }: Particulars, text: string): Filter {
  const { min, max } = countRange("employees", text, "50-99, 100+ or -20");
  return constraint(
    "employees",
    { title: "Employees", label: rangeLabel(min, max), text, figure: "a number of employees" },
    {
      stating: (listings) =>
        countPassing(sizeBands, listings, SIZE_BANDS.length + 1, (band) => band < SIZE_BANDS.length),
      keep: (listings) => keepBetween(headcounts, min, max, listings),
    },
  );
}

function bySales({ sales }: Particulars, text: string): Filter {
  const range = readMoneyRange(text);
  if (!range) throw invalidField("sales", "must be a range in one currency, such as 1M-10M, 5M+ or EUR 2M+");
  const { min, max, currency } = range;
  const money = new Intl.NumberFormat("en-US", {
    style: "currency",
    currency,
    notation: "compact",
    maximumSignificantDigits: 4,
  });
  return constraint(
    "sales",
    { title: "Annual sales", label: rangeLabel(min, max, money), text, figure: `annual sales in ${currency}` },
    {
      stating: sales.counter((stated) => stated?.currency === currency),
      keep: sales.keeper((stated) => stated?.currency === currency && stated.amount >= min && stated.amount <= max),
    },
  );
}

function byYears({ yearsFounded }: Particulars, text: string): Filter {
  const { min, max } = countRange("years", text, "10+, 5-20 or -3");
  const thisYear = new Date().getFullYear();
  return constraint(
    "years",
    { title: "Years in business", label: rangeLabel(min, max), text, figure: "a year of founding" },
    {
      stating: yearsFounded.counter((year) => year !== null),
      keep: yearsFounded.keeper((year) => {
        const years = Math.max(0, thisYear - (year ?? Number.NaN));
        return years >= min && years <= max;
      }),
    },
  );
}

function byCertifications({ certifications }: Particulars, text: string): Filter[] {
  const names = atMost(MOST_CERTIFICATIONS, itemsOf(text), "certification", "certifications");
  if (names.length === 0 || names.some((name) => certificationParts(name).length === 0))
    throw invalidField("certification", "must list certifications, such as ISO 9001,HACCP");
  return names.map((name) => {
    const parts = certificationParts(name);
    return constraint(
      "certification",
      { title: "Certification", label: name, text: name, figure: "any certification" },
      {
        stating: certifications.counter((stated) => stated.length > 0),
        keep: certifications.keeper((stated) => stated.some((each) => isCertification(parts, each))),
      },
      names.filter((other) => other !== name).join(","),
    );
  });
}

const READERS = [
  ["type", byType],
  ["employees", byEmployees],
  ["sales", bySales],
  ["years", byYears],
  ["certification", byCertifications],
] as const;

/** The constraints of Jiang 1998, B.4.4.4. A company that does not state a figure does not pass. */
export function constraintFilters(particulars: Particulars, fields: SearchFields): Filter[] {
  return READERS.flatMap(([field, read]) => (fields[field] ? read(particulars, fields[field]) : []));
}
