import Link from "next/link";
import type { ReactNode } from "react";
import { formatCount } from "@/components/ui/numbers";
import { Section } from "@/components/ui/section";
import type { NeighboursAnswer } from "@/lib/related-words/answers";
import { LabTable } from "./lab-table";

export function LearnedNeighbours({ answer: { word, count, iterations } }: { answer: NeighboursAnswer }): ReactNode {
  return (
    <>
      <p className="text-sm text-muted">
        “{word}” occurs {formatCount(count)} times. At first, words are alike only where the very same words stand
        beside them. Each iteration also counts neighbours that the one before found alike. A word in bold is new to the
        list.
      </p>
      <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-4">
        {iterations.map(({ neighbours }, iteration) => {
          const title = iteration === 0 ? "Binary hypothesis" : `Iteration ${iteration}`;
          const rows = neighbours.map(({ word, similarity }) => {
            const isNew = iterations[iteration - 1]?.neighbours.every((earlier) => earlier.word !== word);
            const name = (
              <Link
                key={word}
                href={`/lab/neighbours?${new URLSearchParams({ word })}`}
                prefetch={false}
                className="link"
              >
                {isNew ? <strong>{word}</strong> : word}
              </Link>
            );
            return { key: word, name, figures: [similarity.toFixed(2)] };
          });
          return (
            <Section key={title} title={title}>
              <LabTable caption={`Neighbours: ${title}`} columns={["Word", "Cosine"]} rows={rows} />
            </Section>
          );
        })}
      </div>
    </>
  );
}
