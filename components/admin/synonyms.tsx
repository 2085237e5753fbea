"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { Meter } from "@/components/ui/meter";
import { Section } from "@/components/ui/section";
import type { Synonym, SynonymDecision } from "@/lib/related-words/synonyms";
import type { WordsOverview } from "@/lib/service/words/service";
import { ActionButton } from "./action-button";
import { ActionForm, Failure, TextField } from "./action-form";
import { useChange } from "./use-change";

const PATH = "/api/admin/words/synonyms";
const POLL_MS = 1500;

function Pairs({ pairs, actions }: { pairs: Synonym[]; actions: Record<string, SynonymDecision["state"]> }): ReactNode {
  const change = useChange();
  return (
    <ul className="divide-y divide-line text-sm">
      {pairs.map(({ first, second, similarity }) => (
        <li key={`${first}=${second}`} className="flex flex-wrap items-center gap-2 py-2">
          <span className="grow font-medium">
            {first} <span className="font-normal text-muted">and</span> {second}
          </span>
          {similarity !== null && <Meter value={similarity} label={similarity.toFixed(2)} />}
          {Object.entries(actions).map(([name, state]) => (
            <ActionButton
              key={name}
              label={`${name} ${first} and ${second}`}
              action={() => change(PATH, { method: "POST", body: { first, second, state } })}
            >
              {name}
            </ActionButton>
          ))}
        </li>
      ))}
    </ul>
  );
}

export function Synonyms({
  overview: { synonyms, hasLearned, isLearning, error },
}: {
  overview: WordsOverview;
}): ReactNode {
  const change = useChange();
  const router = useRouter();
  useEffect(() => {
    const timer = isLearning ? setInterval(() => router.refresh(), POLL_MS) : undefined;
    return () => clearInterval(timer);
  }, [isLearning, router]);
  const [accepted = [], suggested = []] = ["accepted", "suggested"].map((state) =>
    synonyms.filter((pair) => pair.state === state),
  );
  const idle = hasLearned
    ? "EID learns again each hour, if the listings have changed."
    : "Nothing has been learned yet.";
  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <Section title="In use">
        <ActionForm
          inline
          clears
          submit="Add"
          action={(pair) => change(PATH, { method: "POST", body: { ...pair, state: "accepted" } })}
        >
          <TextField label="Word" name="first" />
          <TextField label="Means the same as" name="second" />
        </ActionForm>
        <Pairs pairs={accepted} actions={{ Remove: "dismissed" }} />
        {accepted.length === 0 && (
          <p className="text-sm text-muted">None of your own yet. WordNet's and EID's built-in ones always apply.</p>
        )}
      </Section>
      <Section title="Suggested">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <p role="status" className="text-sm text-muted">
            {isLearning ? "Learning. This takes up to a minute." : idle}
          </p>
          <ActionButton action={() => change("/api/admin/words/learn", { method: "POST" })}>Learn now</ActionButton>
        </div>
        {error && <Failure>{error}</Failure>}
        <Pairs pairs={suggested} actions={{ Accept: "accepted", Dismiss: "dismissed" }} />
      </Section>
    </div>
  );
}
