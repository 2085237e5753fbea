import type { ReactNode } from "react";
import { searchHref } from "@/components/search/address";
import { Meter } from "@/components/ui/meter";
import { formatCount } from "@/components/ui/numbers";
import { Section } from "@/components/ui/section";
import type { AreaCoverage, Coverage } from "@/lib/service/dashboard/coverage";
import { CountTable } from "./count-table";

const FIRST_AREAS = 10;

function Lacking({ count, what }: { count: number; what: string }): ReactNode {
  if (count === 0) return null;
  return (
    <p className="text-sm text-muted">{`${formatCount(count)} ${count === 1 ? "listing has" : "listings have"} no ${what}.`}</p>
  );
}

export function IndustryCoverage({ coverage }: { coverage: Coverage }): ReactNode {
  const rows = coverage.divisions.map(({ code, title, companies, covered, industries }) => ({
    label: title,
    href: `/industries/${code}`,
    cells: [
      formatCount(companies),
      <Meter key={code} value={covered / industries} label={`${covered}/${industries}`} />,
    ],
  }));
  return (
    <Section title="Coverage by industry">
      <CountTable columns={["Division", "Listings", "Industries"]} rows={rows} empty="Nothing is filed yet." />
      <Lacking count={coverage.unfiled} what="industry" />
    </Section>
  );
}

function Areas({ areas, most }: { areas: AreaCoverage[]; most: number }): ReactNode {
  const rows = areas.map(({ name, location, companies }) => ({
    label: name,
    href: searchHref({ location }),
    cells: [<Meter key={name} value={companies / most} label={formatCount(companies)} />],
  }));
  return <CountTable columns={["Place", "Listings"]} rows={rows} empty="No listing has a place yet." />;
}

export function PlaceCoverage({ coverage: { areas, unplaced } }: { coverage: Coverage }): ReactNode {
  const most = areas[0]?.companies ?? 1;
  const rest = areas.slice(FIRST_AREAS);
  return (
    <Section title="Coverage by place">
      <Areas areas={areas.slice(0, FIRST_AREAS)} most={most} />
      {rest.length > 0 && (
        <details className="space-y-3">
          <summary className="cursor-pointer text-sm text-accent">{formatCount(rest.length)} more</summary>
          <Areas areas={rest} most={most} />
        </details>
      )}
      <Lacking count={unplaced} what="known state or country" />
    </Section>
  );
}
