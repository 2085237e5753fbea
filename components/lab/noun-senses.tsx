import type { ReactNode } from "react";
import { Meter } from "@/components/ui/meter";
import { formatChance } from "@/components/ui/numbers";
import { MEASURE_LABELS } from "@/lib/service/lab/labels";
import type { TaggedNoun, WeighedSense } from "@/lib/similarity/disambiguation";

function SenseRow({ sense, isAlone = false }: { sense: WeighedSense; isAlone?: boolean }): ReactNode {
  const { number, names, gloss, count, share, chosenBy } = sense;
  const measures = chosenBy.map((measure) => MEASURE_LABELS[measure].name).join(", ");
  return (
    <div className="flex items-baseline justify-between gap-4 border-t border-line py-2.5 text-sm">
      <div>
        <p>{gloss}</p>
        <p className="mt-0.5 text-xs text-muted">
          Sense {number} · {names.join(", ")} · {count} {count === 1 ? "use" : "uses"} in SemCor
        </p>
        {!isAlone && measures && <p className="mt-0.5 text-xs text-accent">The thesis's choice by {measures}</p>}
      </div>
      <Meter value={share} label={isAlone ? "Only sense" : formatChance(share)} />
    </div>
  );
}

function NounCard({ noun: { word, senses } }: { noun: TaggedNoun }): ReactNode {
  const shown = senses.filter(({ chosenBy }, at) => at === 0 || chosenBy.length > 0);
  const others = senses.filter((sense) => !shown.includes(sense));
  return (
    <li className="card px-5 pt-4 pb-2">
      <h2 className="mb-2 font-semibold">{word}</h2>
      {shown.map((sense) => (
        <SenseRow key={sense.number} sense={sense} isAlone={senses.length === 1} />
      ))}
      {others.length > 0 && (
        <details>
          <summary className="cursor-pointer pb-2 text-sm text-accent">
            {others.length} other {others.length === 1 ? "sense" : "senses"}
          </summary>
          {others.map((sense) => (
            <SenseRow key={sense.number} sense={sense} />
          ))}
        </details>
      )}
    </li>
  );
}

export function NounSenses({ nouns }: { nouns: TaggedNoun[] }): ReactNode {
  // A noun keeps one sense throughout a text.
  const distinct = nouns.filter(({ lemma }, at) => nouns.findIndex((noun) => noun.lemma === lemma) === at);
  return (
    <>
      <p className="text-sm text-muted">
        Each noun's likeliest sense comes first, by how common it is and how well its definition fits the text. The
        thesis's method looks only at the two nouns on each side.
      </p>
      <ul aria-label="Nouns" className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        {distinct.map((noun) => (
          <NounCard key={noun.lemma} noun={noun} />
        ))}
      </ul>
    </>
  );
}
