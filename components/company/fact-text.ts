import { formatCount } from "@/components/ui/numbers";
import type { CompanyView } from "@/lib/service/service";

const AMOUNT = new Intl.NumberFormat("en", {
  notation: "compact",
  compactDisplay: "long",
  maximumSignificantDigits: 3,
});
const DAY = new Intl.DateTimeFormat("en", { dateStyle: "long", timeZone: "UTC" });

export function employeesOf({ employeesMin: min, employeesMax: max }: CompanyView): string | null {
  if (max === null) return min === null ? null : `${formatCount(min)} or more`;
  if (min === null) return `Up to ${formatCount(max)}`;
  return min === max ? formatCount(max) : `${formatCount(min)}–${formatCount(max)}`;
}

export function moneyOf(amount: number | null, currency: string | null): string | null {
  return amount === null ? null : `${AMOUNT.format(amount)} ${currency ?? ""}`;
}

export function confirmedOf({ confirmedAt }: CompanyView): string | null {
  return confirmedAt && DAY.format(new Date(confirmedAt));
}
