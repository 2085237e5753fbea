import type { ReactNode } from "react";
import { AdminHeading } from "@/components/admin/admin-heading";
import { requireAccount } from "@/components/admin/require-account";
import { ReviewQueue } from "@/components/review/review-queue";
import type { PageParameters } from "@/lib/http/page-parameters";
import { REVIEW_KINDS } from "@/lib/service/editing/requests";
import { runningService } from "@/lib/service/running";

export default async function Page({ searchParams }: { searchParams: Promise<PageParameters> }): Promise<ReactNode> {
  await requireAccount("editor");
  const given = await searchParams;
  const kind = REVIEW_KINDS.find((each) => each === given.kind);
  return (
    <>
      <AdminHeading title="Review">What people have sent in, and what the directory was unsure of.</AdminHeading>
      <ReviewQueue key={kind} kind={kind} first={await runningService().editing.queue({ kind })} />
    </>
  );
}
