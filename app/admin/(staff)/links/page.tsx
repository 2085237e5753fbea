import type { ReactNode } from "react";
import { AdminHeading } from "@/components/admin/admin-heading";
import { requireAccount } from "@/components/admin/require-account";
import { LinkFilters } from "@/components/associations/link-filters";
import { LinkList } from "@/components/associations/link-list";
import { PinForm } from "@/components/associations/pin-form";
import { Problem } from "@/components/ui/problem";
import { Section } from "@/components/ui/section";
import { isEidError } from "@/lib/errors";
import { type PageParameters, toSearchParams } from "@/lib/http/page-parameters";
import { readQuery } from "@/lib/http/read-request";
import { linksRequestSchema } from "@/lib/service/associations/requests";
import { runningService } from "@/lib/service/running";

async function listing(parameters: URLSearchParams): Promise<ReactNode> {
  try {
    const request = readQuery(linksRequestSchema, `${parameters}`);
    return <LinkList list={await runningService().associations.links(request)} request={request} />;
  } catch (error) {
    if (!isEidError(error)) throw error;
    return <Problem title="These links cannot be shown">{error.message}</Problem>;
  }
}

export default async function Page({ searchParams }: { searchParams: Promise<PageParameters> }): Promise<ReactNode> {
  await requireAccount("editor");
  const parameters = toSearchParams(await searchParams);
  return (
    <>
      <AdminHeading title="Links">
        Related industries and similar suppliers. EID discovers them in the catalogue and learns them from visitors. A
        pinned link always shows first; a removed one never shows.
      </AdminHeading>
      <div className="space-y-4">
        <Section title="Pin a link">
          <PinForm />
        </Section>
        <LinkFilters of={parameters.get("of") ?? undefined} state={parameters.get("state") ?? undefined} />
        {await listing(parameters)}
      </div>
    </>
  );
}
