"use client";

import { type ReactNode, useMemo } from "react";
import { Loading } from "@/components/ui/loading";
import { PageTitle } from "@/components/ui/page-title";
import { Problem, Unanswered } from "@/components/ui/problem";
import type { CountedTree, IndustryProfile } from "@/lib/navigator/answers";
import { answerPaths } from "./address";
import { branchesOf } from "./branch";
import { JumpBox } from "./jump-box";
import { NodeHeading } from "./node-heading";
import { Outline } from "./outline";
import { PicturePanel } from "./pictures/picture-panel";
import { PlaceFilter, PlaceNotes } from "./place-filter";
import { Profile } from "./profile/profile";
import { useAddress } from "./use-address";
import { useAnswer } from "./use-answer";

export function NavigatorPage(): ReactNode {
  const { address, show } = useAddress();
  const paths = answerPaths(address);
  const counted = useAnswer<CountedTree>(paths.tree);
  const profiled = useAnswer<IndustryProfile>(paths.profile);
  const [tree, profile] = [counted.data?.answer, profiled.data?.answer];
  const branches = useMemo(() => tree && branchesOf(tree), [tree]);
  const branch = branches?.byCode.get(address.code);
  const failed = [counted, profiled].filter(({ isError, isFetching }) => isError && !isFetching);
  const place = tree?.place?.name ?? null;

  return (
    <>
      <PageTitle>
        {`${branch?.code ? `${branch.title} (SIC ${branch.code})` : "Industries"}${place ? ` in ${place}` : ""}`}
      </PageTitle>
      <div className="border-b border-line bg-card py-5">
        <div className="column space-y-4">
          {branch ? <NodeHeading branch={branch} place={place} /> : <h1 className="sr-only">Industries</h1>}
          <div className="grid items-end gap-3 sm:grid-cols-[3fr_2fr]">
            <JumpBox />
            <PlaceFilter />
          </div>
          <PlaceNotes place={tree?.place ?? null} onChoose={(location) => show({ location })} />
        </div>
      </div>
      <div className="column space-y-4 pt-6">
        {failed.length > 0 && <Unanswered retry={() => failed.map(({ refetch }) => refetch())} />}
        {counted.data?.refusal && <Problem title="This place cannot be read">{counted.data.refusal}</Problem>}
        {branches && branch && (
          <Loading busy={counted.isPlaceholderData}>
            <div className="card grid overflow-hidden lg:grid-cols-[minmax(0,1fr)_19rem]">
              <PicturePanel branches={branches} branch={branch} place={place} profile={profile} />
              <div className="max-h-96 overflow-y-auto border-line max-lg:border-t lg:max-h-none lg:border-l lg:contain-size">
                <Outline root={branches.root} chosen={branch} />
              </div>
            </div>
          </Loading>
        )}
        {branches && profile && (
          <Loading busy={profiled.isPlaceholderData}>
            <Profile profile={profile} branch={branches.byCode.get(profile.code) ?? branches.root} />
          </Loading>
        )}
      </div>
    </>
  );
}
