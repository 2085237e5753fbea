import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import type { Duplicate } from "@/lib/service/editing/preview";

interface Props {
  duplicates: Duplicate[];
  isStaff: boolean;
  /** Of the stored company that is being edited. */
  id: number | undefined;
}

export function DuplicateWarning({ duplicates, isStaff, id }: Props): ReactNode {
  return (
    <div aria-live="polite" className="empty:hidden">
      {duplicates.length > 0 && (
        <div className="flex gap-2.5 rounded-lg bg-tint px-3 py-2.5 text-sm">
          <Copy size={16} className="mt-0.5 text-accent" />
          <div className="space-y-1">
            <p className="font-semibold">This company may be listed already.</p>
            {duplicates.map((company) => (
              <p key={company.id}>
                <a
                  href={isStaff ? `/admin/companies/${company.id}` : `/companies/${company.slug}`}
                  target="_blank"
                  className="link"
                  rel="noopener"
                >
                  {company.name}
                </a>{" "}
                <span className="text-muted">
                  {[company.placeName, ...company.reasons].filter(Boolean).join(" · ")}
                </span>{" "}
                {id !== undefined && (
                  <a href={`/admin/companies/merge?a=${company.id}&b=${id}`} className="link">
                    Compare and merge
                  </a>
                )}
              </p>
            ))}
            {!isStaff && <p>If it is yours, choose “Suggest a correction” on its page instead.</p>}
          </div>
        </div>
      )}
    </div>
  );
}
