import Link from "next/link";
import type { ReactNode } from "react";
import { Doorway } from "@/components/admin/accounts/doorway";
import { SetupForm } from "@/components/admin/accounts/password-forms";
import { DeadEnd } from "@/components/ui/dead-end";
import { outcomeOf } from "@/lib/http/outcome";
import { type PageParameters, toSearchParams } from "@/lib/http/page-parameters";
import { runningService } from "@/lib/service/running";

export default async function Page({ searchParams }: { searchParams: Promise<PageParameters> }): Promise<ReactNode> {
  const token = toSearchParams(await searchParams).get("token") ?? "";
  const { answer: owner, refusal } = await outcomeOf(() => runningService().accounts.readLink(token));
  if (refusal) {
    return (
      <DeadEnd title="This link no longer works" explanation={refusal}>
        <Link href="/admin/sign-in" className="button">
          Sign in
        </Link>
      </DeadEnd>
    );
  }
  return (
    <Doorway title={owner ? "Choose your password" : "Create the first admin"} lead="This link works once.">
      <SetupForm token={token} email={owner?.email} />
    </Doorway>
  );
}
