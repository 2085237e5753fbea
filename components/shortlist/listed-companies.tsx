"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Loading } from "@/components/ui/loading";
import { Problem, Unanswered } from "@/components/ui/problem";
import { Section } from "@/components/ui/section";
import { fetchOutcome } from "@/lib/http/outcome";
import type { CompanyList } from "@/lib/service/service";
import { shortlistKey } from "./address";
import { Comparison } from "./comparison";
import { Enquiry } from "./enquiry";
import { ExportLinks } from "./export-links";
import { ShareLink } from "./share-link";
import { SharedNote } from "./shared-note";
import { type Entry, removeFromShortlist } from "./store";

interface Props {
  slugs: string[];
  origin: string;
  /** The visitor's own list, when that is the one shown. */
  own?: Entry[];
}

function Gone({ slugs, own }: Omit<Props, "origin">): ReactNode {
  if (slugs.length === 0) return null;
  return (
    <Problem title="No longer in the directory">
      {slugs.map((slug) => own?.find((entry) => entry.slug === slug)?.name ?? slug).join("; ")}{" "}
      {own && (
        <button type="button" className="link ml-2 cursor-pointer" onClick={() => removeFromShortlist(slugs)}>
          Remove from the list
        </button>
      )}
    </Problem>
  );
}

export function ListedCompanies({ slugs, origin, own }: Props): ReactNode {
  const { data, isError, isFetching, refetch } = useQuery({
    queryKey: shortlistKey(slugs),
    queryFn: ({ signal }) =>
      fetchOutcome<CompanyList>(`companies?${new URLSearchParams({ slugs: slugs.join(",") })}`, { signal }),
  });

  function body(): ReactNode {
    if (isError && !isFetching) return <Unanswered retry={refetch} />;
    if (!data) return undefined;
    if (!data.answer) return <Problem title="This list could not be opened">{data.refusal}</Problem>;
    // The last answer stands in while the next loads, and may hold a company that was just removed.
    const companies = data.answer.companies.filter(({ slug }) => slugs.includes(slug));
    const listed = companies.map(({ slug }) => slug);
    return (
      <div className="space-y-4">
        {!own && companies.length > 0 && <SharedNote companies={companies} />}
        <Gone slugs={data.answer.missing.filter((slug) => slugs.includes(slug))} own={own} />
        {companies.length > 0 && (
          <>
            <p
              className={`text-xs text-muted ${companies.length <= 2 ? "hidden" : companies.length <= 4 ? "lg:hidden" : ""}`}
            >
              Scroll the table sideways to see all {companies.length}.
            </p>
            <Comparison companies={companies} onRemove={own && ((slug) => removeFromShortlist([slug]))} />
            <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
              <Enquiry suppliers={companies} />
              <div className="space-y-4">
                <Section title="Share">
                  <ShareLink origin={origin} slugs={listed} />
                </Section>
                <Section title="Download">
                  <ExportLinks fields={{ slugs: listed.join(",") }} />
                </Section>
              </div>
            </div>
          </>
        )}
      </div>
    );
  }

  return <Loading busy={isFetching}>{body()}</Loading>;
}
