import type { ProductView } from "@/lib/service/service";

/** A product's attributes: those that were read, then any that the company gave and that were not understood. */
export function particularsOf({
  specifications,
  attributes,
  goodsCode,
}: ProductView): { name: string; value: string }[] {
  const given = Object.entries(attributes).filter(
    ([name, value]) => !specifications.some((read) => read.name === name.toLowerCase() || read.text.includes(value)),
  );
  const all = [
    ...specifications.map(({ name, label }) => ({ name, value: label })),
    ...given.map(([name, value]) => ({ name, value })),
    ...(goodsCode ? [{ name: "goods code", value: goodsCode }] : []),
  ];
  return [...new Map(all.map((particular) => [`${particular.name} ${particular.value}`, particular])).values()];
}
