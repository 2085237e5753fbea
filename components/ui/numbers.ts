// The locale is fixed, so that the server and the browser write the same text.
const COUNT = new Intl.NumberFormat("en");

export function formatCount(count: number): string {
  return COUNT.format(count);
}

export function supplierCount(count: number): string {
  return `${formatCount(count)} ${count === 1 ? "supplier" : "suppliers"}`;
}

/** An estimate is never shown as certain or as impossible. */
export function formatChance(chance: number): string {
  return `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}
