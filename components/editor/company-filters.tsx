"use client";

import { Plus } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useEffect, useRef } from "react";
import type { ListRequest } from "@/lib/service/editing/requests";
import { listHref } from "./list-href";

const PAUSE_MS = 250;
const STATUSES = {
  published: "Published",
  draft: "Drafts",
  archived: "Archived",
  deleted: "Deleted",
  merged: "Merged",
};

export function CompanyFilters({ request }: { request: ListRequest }): ReactNode {
  const router = useRouter();
  const pause = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);

  function follow(event: FormEvent<HTMLFormElement>): void {
    const href = listHref({ importId: request.importId, ...Object.fromEntries(new FormData(event.currentTarget)) });
    clearTimeout(pause.current);
    pause.current = window.setTimeout(() => router.replace(href, { scroll: false }), PAUSE_MS);
  }

  return (
    <div className="mb-4 flex flex-wrap gap-2">
      <form
        aria-label="Filters"
        onChange={follow}
        onSubmit={(event) => {
          event.preventDefault();
          follow(event);
        }}
        className="flex grow basis-80 gap-2"
      >
        <input
          type="search"
          name="text"
          aria-label="Search companies"
          placeholder="Search by name or city"
          maxLength={200}
          defaultValue={request.text}
          className="field h-11 px-3"
        />
        <select
          name="status"
          aria-label="Status"
          defaultValue={request.status}
          className="field h-11 w-40 shrink-0 px-2"
        >
          <option value="">Any status</option>
          {Object.entries(STATUSES).map(([status, label]) => (
            <option key={status} value={status}>
              {label}
            </option>
          ))}
        </select>
      </form>
      <Link href="/admin/companies/new" prefetch={false} className="button">
        <Plus size={16} /> New company
      </Link>
    </div>
  );
}
