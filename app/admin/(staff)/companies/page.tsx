import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { AdminHeading } from "@/components/admin/admin-heading";
import { requireAccount } from "@/components/admin/require-account";
import { CompanyFilters } from "@/components/editor/company-filters";
import { CompanyTable } from "@/components/editor/company-table";
import { listHref } from "@/components/editor/list-href";
import { outcomeOf } from "@/lib/http/outcome";
import { type PageParameters, toSearchParams } from "@/lib/http/page-parameters";
import { readQuery } from "@/lib/http/read-request";
import { listRequestSchema } from "@/lib/service/editing/requests";
import { runningService } from "@/lib/service/running";

export default async function Page({ searchParams }: { searchParams: Promise<PageParameters> }): Promise<ReactNode> {
  await requireAccount("editor");
  const query = `${toSearchParams(await searchParams)}`;
  const request = (await outcomeOf(() => readQuery(listRequestSchema, query))).answer ?? redirect(listHref({}));
  const { companies, next } = await runningService().editing.list(request);
  return (
    <>
      <AdminHeading title="Companies">
        {request.importId ? `Those that import ${request.importId} created or changed.` : "The newest first."}
      </AdminHeading>
      <CompanyFilters request={request} />
      <CompanyTable
        companies={companies}
        empty={
          query
            ? "No company matches. Try fewer words, or another status."
            : "No companies yet. Add one, or import a file."
        }
      />
      <nav aria-label="Pages" className="mt-4 flex gap-2 empty:hidden">
        {request.after && (
          <Link href={listHref({ ...request, after: undefined })} prefetch={false} className="chip">
            Newest
          </Link>
        )}
        {next && (
          <Link href={listHref({ ...request, after: next })} prefetch={false} className="chip ml-auto">
            Older
          </Link>
        )}
      </nav>
    </>
  );
}
