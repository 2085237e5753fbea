import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Doorway } from "@/components/admin/accounts/doorway";
import { SignInForm } from "@/components/admin/accounts/password-forms";
import { signedInAccount } from "@/components/admin/require-account";
import { type PageParameters, toSearchParams } from "@/lib/http/page-parameters";
import { homeOf } from "@/lib/http/roles";
import { runningService } from "@/lib/service/running";

/** Nothing else is followed, so that a link to this page cannot lead to another site. */
const ADMIN_PATH = /^\/admin(\/[\w-]+)+$/;

export default async function Page({ searchParams }: { searchParams: Promise<PageParameters> }): Promise<ReactNode> {
  const account = await signedInAccount();
  const next = toSearchParams(await searchParams).get("next") ?? "";
  if (account) redirect(ADMIN_PATH.test(next) ? next : homeOf(account));
  const hasAdmin = await runningService().accounts.hasAdmin();
  return (
    <Doorway title="Sign in" lead="For the directory's staff, and for companies that edit their own listing.">
      <SignInForm />
      <p className="mt-6 text-sm text-muted">
        {hasAdmin
          ? "Forgot your password? An admin can give you a link to set a new one."
          : "This directory has no admin yet. Open the link that the server printed when it started, or run “eid admin create”."}
      </p>
    </Doorway>
  );
}
