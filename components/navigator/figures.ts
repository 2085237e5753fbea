import { formatCount } from "@/components/ui/numbers";

export function companyCount(count: number): string {
  return `${formatCount(count)} ${count === 1 ? "company" : "companies"}`;
}

/** A location quotient: "2.4×". */
export function formatConcentration(quotient: number | null): string {
  return quotient === null ? "–" : `${quotient.toFixed(quotient < 10 ? 1 : 0)}×`;
}

const SHARE = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 2 });

export function formatShare(count: number, whole: number): string {
  return SHARE.format(whole > 0 ? count / whole : 0);
}
