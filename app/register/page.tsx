import type { ReactNode } from "react";
import { FormPage } from "@/components/editor/form-page";
import { SubmissionForm } from "@/components/editor/submission-form";

export default function Page(): ReactNode {
  return (
    <FormPage
      title="List your company"
      lead="Only the name is required. The more you say about your products, the more buyers will find you."
    >
      <SubmissionForm />
    </FormPage>
  );
}
