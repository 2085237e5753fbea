import type { ReactNode } from "react";
import { AdminHeading } from "@/components/admin/admin-heading";
import { requireAccount } from "@/components/admin/require-account";
import { Synonyms } from "@/components/admin/synonyms";
import { runningService } from "@/lib/service/running";

export default async function Page(): Promise<ReactNode> {
  await requireAccount("editor");
  return (
    <>
      <AdminHeading title="Synonyms">
        A search for one word of a pair also finds the other, a little lower. EID suggests pairs that the catalogue and
        your listings use alike; many are only related, so accept those that a buyer would take for the same.
      </AdminHeading>
      <Synonyms overview={await runningService().words.overview()} />
    </>
  );
}
