"use client";

import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { InPageLink } from "@/components/ui/in-page-link";
import { formatCount } from "@/components/ui/numbers";
import type { ErrorBody } from "@/lib/http/error-response";
import { EXPORT_CAP } from "@/lib/service/caps";
import type { ExportRequest } from "@/lib/service/requests";

interface Props {
  /** A search's fields and sort, or `slugs`. */
  fields: Partial<Omit<ExportRequest, "format">>;
  /** How many companies match. With it, the cap is announced before the download. */
  total?: number;
}

const FORMATS = { csv: "CSV", xlsx: "Excel" };

function capNote(total: number): string {
  return total > EXPORT_CAP ? `A download holds the first ${EXPORT_CAP} of ${formatCount(total)}.` : "";
}

/** Saves the file, and gives what there is to say. A followed link would save a refusal as though it were the file. */
async function download(href: string, fileName: string): Promise<string> {
  const response = await fetch(href);
  if (!response.ok) return ((await response.json()) as ErrorBody).error.message;
  const url = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href: url, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  return capNote(Number(response.headers.get("X-Total-Count")));
}

export function ExportLinks({ fields, total = 0 }: Props): ReactNode {
  const given = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  const query = `${new URLSearchParams(given)}`;
  const [note, setNote] = useState({ query, text: "" });

  async function follow(href: string, format: string): Promise<void> {
    setNote({ query, text: "Preparing the file…" });
    const text = await download(href, `suppliers.${format}`).catch(() => "The directory did not answer. Try again.");
    setNote({ query, text });
  }

  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
      {Object.entries(FORMATS).map(([format, label]) => {
        const href = `/api/v1/export?${new URLSearchParams([["format", format], ...given])}`;
        return (
          <InPageLink
            key={format}
            href={href}
            rel="nofollow"
            aria-label={`Download as ${label}`}
            onFollow={() => follow(href, format)}
            className="chip font-medium whitespace-nowrap"
          >
            <Download size={15} />
            {label}
          </InPageLink>
        );
      })}
      <span aria-live="polite" className="text-xs text-muted">
        {(note.query === query && note.text) || capNote(total)}
      </span>
    </div>
  );
}
