import { formatCount } from "@/components/ui/numbers";

/** What the companies found are called, given the `find` parameter. */
export function roleName(find: string | null): "supplier" | "purchaser" {
  return find === "purchasers" ? "purchaser" : "supplier";
}

/** "Suppliers". */
export function roleTitle(find: string | null): string {
  return find === "purchasers" ? "Purchasers" : "Suppliers";
}

/** "1 supplier", "1,200 purchasers". */
export function roleCount(count: number, find: string): string {
  return `${formatCount(count)} ${roleName(find)}${count === 1 ? "" : "s"}`;
}
