import Link from "next/link";
import type { ReactNode } from "react";
import { Section } from "@/components/ui/section";
import { countsText, statusText } from "@/lib/service/imports/requests";
import type { ImportView } from "@/lib/service/imports/view";
import { originText } from "./origin-text";

export function ImportList({ imports, hasMore }: { imports: ImportView[]; hasMore: boolean }): ReactNode {
  return (
    <Section title="Earlier imports">
      {imports.length === 0 && <p className="text-sm text-muted">Nothing has been imported yet.</p>}
      <ul className="divide-y divide-line empty:hidden">
        {imports.map((view) => (
          <li key={view.id} className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1 py-3 last:pb-0">
            <div className="min-w-0">
              <Link href={`/admin/imports/${view.id}`} className="link font-medium">
                {view.fileName}
              </Link>
              <p className="text-xs text-muted">{originText(view)}</p>
            </div>
            <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted tabular-nums">
              {view.state.startsWith("import") && countsText(view.counts)}
              <span className="badge">{statusText(view)}</span>
            </p>
          </li>
        ))}
      </ul>
      {hasMore && (
        <Link href={`/admin/imports?before=${imports.at(-1)?.id}`} className="chip">
          Older imports
        </Link>
      )}
    </Section>
  );
}
