import { MapPin } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Section } from "@/components/ui/section";
import { SIMILAR_SHOWN } from "@/lib/service/associations/requests";
import { runningService } from "@/lib/service/running";

const REASONS_SHOWN = 2;

export async function SimilarSuppliers({ slug }: { slug: string }): Promise<ReactNode> {
  const suppliers = await runningService().associations.similar(slug, SIMILAR_SHOWN);
  if (suppliers.length === 0) return null;
  return (
    <div className="column pt-4">
      <Section title="Similar suppliers">
        <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
          {suppliers.map(({ slug, name, placeName, reasons }) => (
            <li key={slug} className="relative space-y-1.5 rounded-lg border border-line p-4 hover:border-accent">
              <h3 className="font-semibold">
                <Link
                  href={`/companies/${slug}`}
                  prefetch={false}
                  className="text-accent after:absolute after:inset-0 hover:underline"
                >
                  {name}
                </Link>
              </h3>
              {placeName && (
                <p className="flex gap-1.5 text-sm text-muted">
                  <MapPin size={14} className="mt-[3px]" />
                  {placeName}
                </p>
              )}
              {reasons.slice(0, REASONS_SHOWN).map((reason) => (
                <p key={reason} className="line-clamp-2 text-sm">
                  {reason}
                </p>
              ))}
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
