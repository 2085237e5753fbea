import { headers } from "next/headers";
import type { ReactNode } from "react";
import { shortlistKey } from "@/components/shortlist/address";
import { ListedCompanies } from "@/components/shortlist/listed-companies";
import { OwnShortlist } from "@/components/shortlist/own-shortlist";
import { PageTitle } from "@/components/ui/page-title";
import { Preloaded } from "@/components/ui/preloaded";
import { outcomeOf } from "@/lib/http/outcome";
import { type PageParameters, toSearchParams } from "@/lib/http/page-parameters";
import { type Visitor, visitorOf } from "@/lib/http/visitor";
import { SHORTLIST_CAP } from "@/lib/service/caps";
import { companiesRequestSchema, slugsIn } from "@/lib/service/requests";
import { runningService } from "@/lib/service/running";
import { parseParameters } from "@/lib/text/parameters";

async function SharedShortlist({ slugs, client, origin }: Visitor & { slugs: string[] }): Promise<ReactNode> {
  const outcome = await outcomeOf(() => {
    parseParameters(companiesRequestSchema, { slugs: slugs.join(",") });
    return runningService().companies(slugs, client);
  });
  return (
    <Preloaded queryKey={shortlistKey(slugs)} data={outcome}>
      <ListedCompanies slugs={slugs} origin={origin} />
    </Preloaded>
  );
}

export default async function Page({ searchParams }: { searchParams: Promise<PageParameters> }): Promise<ReactNode> {
  const slugs = slugsIn(
    toSearchParams(await searchParams)
      .getAll("slugs")
      .join(","),
  );
  const visitor = visitorOf(await headers());
  const isShared = slugs.length > 0;
  const title = isShared ? "A shared shortlist" : "Your shortlist";
  return (
    <div className="column pt-8 sm:pt-12">
      <PageTitle>{title}</PageTitle>
      <meta name="robots" content="noindex" />
      <h1 className="text-2xl font-semibold tracking-tight sm:text-3xl">{title}</h1>
      <p className="mt-2 mb-6 text-muted">
        {isShared
          ? "Compare these suppliers, write to them, or download them."
          : `Up to ${SHORTLIST_CAP} suppliers, kept in this browser.`}
      </p>
      {isShared ? <SharedShortlist slugs={slugs} {...visitor} /> : <OwnShortlist origin={visitor.origin} />}
    </div>
  );
}
