import { MapPin } from "lucide-react";
import type { ReactNode, SubmitEvent } from "react";
import { SuggestingInput } from "@/components/search/suggesting-input";
import { Loading } from "@/components/ui/loading";
import { formatCount } from "@/components/ui/numbers";
import { Unanswered } from "@/components/ui/problem";
import { Section } from "@/components/ui/section";
import type { Comparison, IndustryProfile, Presence } from "@/lib/navigator/answers";
import { answerPaths } from "../address";
import { formatConcentration } from "../figures";
import { IndustryLink } from "../industry-link";
import { PlaceNotes } from "../place-filter";
import { useAddress } from "../use-address";
import { useAnswer } from "../use-answer";
import { useFormReset } from "../use-form-reset";

const SIDES = ["a", "b"] as const;
const LABELS = { a: "First place", b: "Second place" };
/** The quotient that fills a bar. */
const FULL = 3;

function Quotient({ own, other }: { own: Presence; other: Presence }): ReactNode {
  const quotient = own.concentration ?? 0;
  const leads = quotient > (other.concentration ?? 0);
  return (
    <td className="py-1.5 pl-3 whitespace-nowrap tabular-nums">
      <span className="flex items-baseline justify-between gap-2">
        <span className={leads ? "font-semibold" : "text-muted"}>{formatConcentration(own.concentration)}</span>{" "}
        <span className="text-xs text-muted">{formatCount(own.companyCount)}</span>
      </span>
      <span className="relative mt-0.5 block h-1.5 rounded-full bg-line after:absolute after:-inset-y-0.5 after:left-1/3 after:w-px after:bg-muted">
        <span
          className={`block h-full rounded-full ${leads ? "bg-accent" : "bg-edge"}`}
          style={{ width: `${100 * Math.min(1, quotient / FULL)}%` }}
        />
      </span>
    </td>
  );
}

function Quotients({ comparison }: { comparison: Comparison }): ReactNode {
  // The whole tree's quotient is 1 everywhere.
  const rows = comparison.rows.filter(({ code }) => code);
  return (
    <table aria-label="Concentration and companies" className="w-full table-fixed text-sm">
      <thead className="text-left text-xs">
        <tr className="align-bottom *:pb-1">
          <th className="font-normal text-muted">Industry</th>
          {SIDES.map((side) => (
            <th key={side} className="w-22 pl-3 font-semibold sm:w-28">
              {comparison[side]?.name?.replace(/, United States/g, "") ?? "Unknown"}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="*:border-t *:border-line">
        {rows.map(({ code, title, a, b }) => (
          <tr key={code}>
            <th
              scope="row"
              className={`py-1.5 text-left ${code === comparison.rows[0]?.code ? "font-semibold" : "font-normal"}`}
            >
              <IndustryLink code={code} className="hover:text-accent hover:underline">
                {title}
              </IndustryLink>
            </th>
            <Quotient own={a} other={b} />
            <Quotient own={b} other={a} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Until the visitor names places, the two with most of the node's companies are compared. */
export function PlaceComparison({ profile }: { profile: IndustryProfile }): ReactNode {
  const { address, show } = useAddress();
  const leading = profile.breakdowns.place.flatMap(({ location }) => location ?? []);
  const a = address.a || leading.find((place) => place !== address.b) || "";
  const places = { a, b: address.b || leading.find((place) => place !== a) || "" };
  const form = useFormReset(JSON.stringify(places));
  const isAsked = places.a !== "" && places.b !== "";
  const { data, isError, isPlaceholderData, refetch } = useAnswer<Comparison>(
    answerPaths({ ...address, ...places, code: profile.code }).comparison,
    isAsked,
  );

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const [a = "", b = ""] = new FormData(event.currentTarget).getAll("location").map((text) => String(text).trim());
    show({ a, b });
  }

  return (
    <Section title="Compare two places">
      <form
        ref={form}
        autoComplete="off"
        onSubmit={submit}
        className="grid items-end gap-2 sm:grid-cols-[1fr_1fr_auto]"
      >
        {SIDES.map((side) => (
          <SuggestingInput
            key={side}
            field={{ name: "location", label: LABELS[side], hint: "City, region, country", Icon: MapPin }}
            defaultValue={places[side]}
          />
        ))}
        <button type="submit" className="chip h-11 cursor-pointer justify-center border-edge font-semibold">
          Compare
        </button>
      </form>
      {isError && <Unanswered retry={refetch} />}
      {isAsked && !isError && (
        <Loading busy={isPlaceholderData}>
          {data && (
            <div className="space-y-3 pt-1">
              {SIDES.map((side) => (
                <PlaceNotes
                  key={side}
                  place={data.answer?.[side] ?? null}
                  onChoose={(text) => show({ ...places, [side]: text })}
                />
              ))}
              {data.answer ? <Quotients comparison={data.answer} /> : <p role="alert">{data.refusal}</p>}
            </div>
          )}
        </Loading>
      )}
      <p className="text-xs text-muted">
        Concentration is an industry's share of a place's companies, over its share of the whole directory. At 2× it is
        twice as common there. A figure that rests on few companies says little.
      </p>
    </Section>
  );
}
