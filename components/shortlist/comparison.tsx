import { X } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useRef } from "react";
import type { CompanyView } from "@/lib/service/service";
import { COMPARED } from "./comparison-rows";

interface Props {
  companies: CompanyView[];
  onRemove?: (slug: string) => void;
}

/** Each fact's name has a row to itself, so that a phone shows two companies side by side. */
export function Comparison({ companies, onRemove }: Props): ReactNode {
  const region = useRef<HTMLElement>(null);
  const rows = Object.entries(COMPARED)
    .map(([title, cellOf]) => ({
      title,
      cells: companies.map((company) => ({ slug: company.slug, cell: cellOf(company) })),
    }))
    .filter(({ cells }) => cells.some(({ cell }) => cell));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what has the focus
    <section ref={region} aria-label="Comparison" tabIndex={0} className="card relative overflow-x-auto">
      <table
        className="w-full table-fixed border-separate border-spacing-0 text-left text-sm [--column:9.5rem] sm:[--column:15rem]"
        style={{ minWidth: `calc(${companies.length} * var(--column))` }}
      >
        <thead>
          <tr>
            {companies.map(({ slug, name, isSample }) => (
              <th
                key={slug}
                scope="col"
                className="border-b border-line bg-card p-3 align-top not-first:border-l sm:px-4"
              >
                <div className="flex items-start justify-between gap-1">
                  <Link
                    href={`/companies/${slug}`}
                    prefetch={false}
                    className="font-semibold text-accent hover:underline sm:text-base"
                  >
                    {name}
                  </Link>
                  {onRemove && (
                    <button
                      type="button"
                      aria-label={`Remove ${name}`}
                      onClick={() => {
                        // The focus would be lost with the button.
                        region.current?.focus({ preventScroll: true });
                        onRemove(slug);
                      }}
                      className="-mr-1.5 cursor-pointer rounded-md p-1 text-muted hover:bg-tint hover:text-accent"
                    >
                      <X size={16} />
                    </button>
                  )}
                </div>
                {isSample && <span className="badge mt-1">Sample</span>}
              </th>
            ))}
          </tr>
        </thead>
        {rows.map(({ title, cells }) => (
          <tbody key={title}>
            <tr>
              <th scope="rowgroup" colSpan={companies.length} className="bg-page px-3 py-1.5 sm:px-4">
                <span className="eyebrow sticky left-3 sm:left-4">{title}</span>
              </th>
            </tr>
            <tr>
              {cells.map(({ slug, cell }) => (
                <td
                  key={slug}
                  className="space-y-1.5 border-line px-3 py-2.5 align-top whitespace-pre-line not-first:border-l sm:px-4"
                >
                  {cell || <span className="text-muted">Not stated</span>}
                </td>
              ))}
            </tr>
          </tbody>
        ))}
      </table>
    </section>
  );
}
