import type { ReactNode } from "react";
import { CodeList } from "@/components/ui/code-list";
import { Section } from "@/components/ui/section";
import type { IndustryProfile } from "@/lib/navigator/answers";
import type { Branch } from "../branch";
import { About } from "./about";
import { Breakdowns } from "./breakdowns";
import { Companies } from "./companies";
import { PlaceComparison } from "./comparison";
import { Related } from "./related";

export function Profile({ profile, branch }: { profile: IndustryProfile; branch: Branch }): ReactNode {
  return (
    <div className="space-y-4">
      {profile.companyCount > 0 && <Breakdowns key={profile.code} profile={profile} />}
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <div className="min-w-0 space-y-4">
          <About key={profile.code} profile={profile} branch={branch} />
          {profile.naics.length > 0 && (
            <Section title="NAICS 2022 equivalents">
              <CodeList codes={profile.naics} />
            </Section>
          )}
          <Companies profile={profile} />
        </div>
        <div className="min-w-0 space-y-4">
          <PlaceComparison profile={profile} />
          {profile.related.length > 0 && <Related related={profile.related} />}
        </div>
      </div>
    </div>
  );
}
