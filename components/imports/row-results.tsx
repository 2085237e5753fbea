import { useInfiniteQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { adminFetch } from "@/components/admin/admin-fetch";
import { Loading } from "@/components/ui/loading";
import { formatCount } from "@/components/ui/numbers";
import { Unanswered } from "@/components/ui/problem";
import { Section } from "@/components/ui/section";
import type { RowKind } from "@/lib/ingest/runs/results";
import type { ImportsService } from "@/lib/service/imports/service";
import type { ImportView } from "@/lib/service/imports/view";
import { ScrollingTable } from "./scrolling-table";

type Page = Awaited<ReturnType<ImportsService["rows"]>>;

const TITLES: Record<RowKind | "rows", string> = {
  rows: "All rows",
  created: "Created",
  updated: "Updated",
  unchanged: "Unchanged",
  duplicate: "Duplicate",
  flagged: "Worth a look",
  refused: "Refused",
};

export function RowResults({ title, view }: { title: string; view: ImportView }): ReactNode {
  const { id, counts, state, table } = view;
  const [kind, setKind] = useState<RowKind | "rows">(counts.refused > 0 ? "refused" : "rows");
  const address = `/api/admin/imports/${id}`;
  const pages = useInfiniteQuery({
    queryKey: ["import", id, state, kind],
    queryFn: ({ pageParam, signal }) =>
      adminFetch<Page>(`${address}/rows?after=${pageParam}${kind === "rows" ? "" : `&kind=${kind}`}`, { signal }),
    initialPageParam: 0,
    getNextPageParam: ({ rows, hasMore }) => (hasMore ? rows.at(-1)?.line : undefined),
    gcTime: 0,
  });
  const rows = pages.data?.pages.flatMap((page) => page.rows);
  return (
    <Section title={title}>
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-4 lg:grid-cols-7">
        {(Object.keys(TITLES) as (RowKind | "rows")[]).map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === kind}
            disabled={counts[each] === 0}
            onClick={() => setKind(each)}
            className="rounded-lg border border-line px-3 py-2 text-left first:max-lg:col-span-2 enabled:cursor-pointer enabled:hover:border-accent disabled:text-muted aria-pressed:border-accent aria-pressed:bg-tint"
          >
            <span className="block text-xl font-semibold tabular-nums">{formatCount(counts[each])}</span>{" "}
            <span className="text-xs text-muted">{TITLES[each]}</span>
          </button>
        ))}
      </div>
      {pages.isError && <Unanswered retry={pages.refetch} />}
      <Loading busy={pages.isPlaceholderData}>
        {rows && (
          <ScrollingTable label={title} headers={[table?.unit ?? "row", "Company", "Status", "Reason"]}>
            {rows.map(({ line, name, slug, status, problem, reason }) => (
              <tr key={line}>
                <td className="w-16 whitespace-nowrap text-muted tabular-nums">{line}</td>
                <td className="w-1/3 font-medium">
                  {slug && !state.startsWith("undo") ? (
                    <Link href={`/companies/${slug}`} prefetch={false} className="link">
                      {name}
                    </Link>
                  ) : (
                    name
                  )}
                </td>
                <td className="w-28">
                  <span className={`badge ${status === "refused" ? "text-danger" : ""}`}>{TITLES[status]}</span>
                </td>
                <td className={problem ? "" : "text-muted"}>{reason}</td>
              </tr>
            ))}
          </ScrollingTable>
        )}
      </Loading>
      <div className="flex flex-wrap gap-2">
        {pages.hasNextPage && (
          <button type="button" className="chip mr-auto cursor-pointer" onClick={() => pages.fetchNextPage()}>
            Show more
          </button>
        )}
        {counts.refused > 0 && (
          <a href={`${address}/download?rows=refused`} className="chip">
            <Download size={16} />
            Refused rows, to mend and import
          </a>
        )}
        <a href={`${address}/download?rows=all`} className="chip">
          <Download size={16} />
          Report of every row
        </a>
      </div>
    </Section>
  );
}
