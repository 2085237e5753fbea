import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Failure } from "@/components/admin/action-form";
import { adminFetch } from "@/components/admin/admin-fetch";
import { Loading } from "@/components/ui/loading";
import { formatCount } from "@/components/ui/numbers";
import { Unanswered } from "@/components/ui/problem";
import { Section } from "@/components/ui/section";
import type { Column } from "@/lib/ingest/columns";
import { COLUMN_TITLES } from "@/lib/service/imports/requests";
import type { Preview, TableView } from "@/lib/service/imports/view";
import { PreviewTable } from "./preview-table";
import type { StageProps } from "./stage";

interface Props extends StageProps {
  table: TableView;
  /** What came of the stored mapping. It is hidden once that is changed. */
  children: ReactNode;
}

export function MappingForm({ view, table, act, children }: Props): ReactNode {
  const [mapping, setMapping] = useState(view.mapping);
  const preview = useQuery({
    queryKey: ["import", view.id, table.sheet, mapping],
    queryFn: ({ signal }) =>
      adminFetch<Preview>(`/api/admin/imports/${view.id}/preview`, { method: "POST", body: { mapping }, signal }),
  });
  const fault = table.rowCount === 0 ? "The file has no rows below its header." : preview.data?.fault;
  const columns = table.columns
    .map((column, at) => ({ ...column, at, title: column.label || `Column ${at + 1}` }))
    .filter(({ label, examples }) => label || examples.length > 0);
  const leftOut = columns.filter(({ at }) => !mapping[at]).length;
  const rows = `${formatCount(table.rowCount)} ${table.rowCount === 1 ? "row" : "rows"}`;
  return (
    <>
      {`${mapping}` === `${view.mapping}` && children}
      <Section title="Columns">
        <p className="text-sm text-muted">
          {rows}, read as {table.reading}.{" "}
          {leftOut > 0 && (
            <strong className="font-medium text-ink">
              {leftOut === 1 ? "One column is" : `${leftOut} columns are`} not imported.
            </strong>
          )}
        </p>
        {table.sheets.length > 1 && (
          <div className="flex flex-wrap items-center gap-2 text-sm">
            Sheet:
            {table.sheets.map((sheet) => (
              <button
                key={sheet}
                type="button"
                aria-pressed={sheet === table.sheet}
                className="chip cursor-pointer aria-pressed:border-accent aria-pressed:bg-tint"
                onClick={() => act({ step: "check", sheet })}
              >
                {sheet}
              </button>
            ))}
          </div>
        )}
        <ul className="grid grid-cols-1 gap-x-10 lg:grid-cols-2">
          {columns.map(({ at, title, examples }) => (
            <li key={at} className="flex items-center gap-3 border-t border-line py-2">
              <div className="min-w-0 flex-1">
                <label htmlFor={`column-${at}`} className="text-sm font-medium">
                  {title}
                </label>
                <p className="truncate text-xs text-muted">{examples.join(" · ") || "Empty in the first rows"}</p>
              </div>
              <select
                id={`column-${at}`}
                value={mapping[at] ?? ""}
                onChange={({ target }) => setMapping(mapping.with(at, (target.value || null) as Column | null))}
                className={`field h-10 w-40 px-2 sm:w-56 sm:text-sm ${mapping[at] ? "" : "border-dashed bg-page text-muted"}`}
              >
                <option value="">Not imported</option>
                {Object.entries(COLUMN_TITLES).map(([column, text]) => (
                  <option key={column} value={column}>
                    {text}
                  </option>
                ))}
              </select>
            </li>
          ))}
        </ul>
      </Section>
      {preview.isError && <Unanswered retry={preview.refetch} />}
      {!fault && !preview.isError && (
        <Section title="Preview of the first rows">
          <Loading busy={preview.isFetching}>
            {preview.data && <PreviewTable unit={table.unit} rows={preview.data.rows} />}
          </Loading>
        </Section>
      )}
      <div className="card sticky bottom-3 flex flex-wrap items-center gap-2 p-3 shadow-lg sm:gap-3">
        {fault && <Failure>{fault}</Failure>}
        <button
          type="button"
          className="button max-sm:px-3 disabled:opacity-50"
          disabled={Boolean(fault)}
          onClick={() => act({ step: "publish", mapping })}
        >
          Import {rows}
        </button>
        <button
          type="button"
          className="chip h-11 cursor-pointer disabled:opacity-50 sm:px-4"
          disabled={Boolean(fault)}
          onClick={() => act({ step: "rehearse", mapping })}
        >
          Dry run
        </button>
        <button
          type="button"
          className="link ml-auto cursor-pointer text-sm sm:px-2"
          onClick={() => act({ step: "discard" })}
        >
          Discard
        </button>
      </div>
    </>
  );
}
