import { headers } from "next/headers";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { FormPage } from "@/components/editor/form-page";
import { SubmissionForm } from "@/components/editor/submission-form";
import { visitorOf } from "@/lib/http/visitor";
import { runningService } from "@/lib/service/running";

const WITHHELD =
  " Its contact details are hidden, because your network has reached its daily limit of them. They stay as they are unless you type new ones.";

export default async function Page({ params }: { params: Promise<{ slug: string }> }): Promise<ReactNode> {
  const service = runningService();
  const [company] = (await service.companies([(await params).slug], visitorOf(await headers()).client)).companies;
  if (!company) notFound();
  return (
    <FormPage
      title={`Correct ${company.name}`}
      lead={`Change what is wrong or missing, and leave the rest.${company.contactsWithheld ? WITHHELD : ""}`}
    >
      <meta name="robots" content="noindex" />
      <SubmissionForm listing={{ slug: company.slug, profile: service.editing.fieldsOf(company) }} />
    </FormPage>
  );
}
