import type { ReactNode } from "react";
import { Section } from "@/components/ui/section";
import type { Product } from "@/lib/directory/profile";

function particularsOf({ attributes, goodsCode }: Product): string {
  const particulars = Object.entries(attributes).map(([name, value]) => `${name}: ${value}`);
  return (goodsCode ? [...particulars, `goods code ${goodsCode}`] : particulars).join(" · ");
}

export function Products({ title, products }: { title: string; products: Product[] }): ReactNode {
  if (products.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="grid gap-x-8 gap-y-3 text-sm sm:grid-cols-2">
        {products.map((product, position) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two products may share a name, and the list never changes
          <li key={position} className="border-l-2 border-line pl-3 only:col-span-full">
            <p className="font-medium first-letter:uppercase">{product.name}</p>
            {product.description && <p className="text-muted">{product.description}</p>}
            <p className="mt-0.5 text-xs text-muted empty:hidden">{particularsOf(product)}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
