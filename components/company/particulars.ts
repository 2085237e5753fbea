import type { ProductView } from "@/lib/service/service";

/** A product's attributes: those that the company gave, under its own names, then those read from its text. */
export function particularsOf({
  specifications,
  attributes,
  goodsCode,
}: ProductView): { name: string; value: string }[] {
  const given = Object.entries(attributes).map(([name, value]) => ({ name, value }));
  const read = specifications
    .filter(({ text }) => !given.some(({ name, value }) => `${name}: ${value}`.includes(text)))
    .map(({ name, label }) => ({ name, value: label }));
  const all = [...given, ...read, ...(goodsCode ? [{ name: "goods code", value: goodsCode }] : [])];
  return [...new Map(all.map((particular) => [`${particular.name} ${particular.value}`, particular])).values()];
}
