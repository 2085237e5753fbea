import type { ReactNode } from "react";
import { Section } from "@/components/ui/section";
import type { ProductView } from "@/lib/service/service";
import { particularsOf } from "./particulars";

export function ProductItems({ products }: { products: ProductView[] }): ReactNode {
  return products.map((product, position) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: two products may share a name, and the list never changes
    <li key={position} className="border-l-2 border-line pl-3 only:col-span-full">
      <p className="font-medium first-letter:uppercase">{product.name}</p>
      {product.description && <p className="text-muted">{product.description}</p>}
      <dl className="mt-1 flex flex-wrap gap-1 text-xs empty:hidden">
        {particularsOf(product).map(({ name, value }) => (
          <div key={`${name} ${value}`} className="rounded-md bg-tint px-1.5 py-0.5">
            <dt className="inline text-muted capitalize">{name} </dt>
            <dd className="inline font-medium">{value}</dd>
          </div>
        ))}
      </dl>
    </li>
  ));
}

export function Products({ title, products }: { title: string; products: ProductView[] }): ReactNode {
  if (products.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="grid gap-x-8 gap-y-3 text-sm sm:grid-cols-2">
        <ProductItems products={products} />
      </ul>
    </Section>
  );
}
