import type { ReactNode } from "react";
import { ChangePasswordForm } from "@/components/admin/accounts/password-forms";
import { AdminHeading } from "@/components/admin/admin-heading";
import { requireAccount } from "@/components/admin/require-account";

export default async function Page(): Promise<ReactNode> {
  const { actor } = await requireAccount("company");
  return (
    <>
      <AdminHeading title="Your password">You are signed in as {actor}.</AdminHeading>
      <div className="card max-w-md p-5">
        <ChangePasswordForm />
      </div>
    </>
  );
}
