import { Factory, MapPin, Package, Search } from "lucide-react";
import { type ReactNode, type SubmitEvent, useEffect, useRef } from "react";
import type { SearchFields } from "@/lib/search/query";
import { apiQuery, asksForSearch, searchHref } from "./address";
import { MoreFilters } from "./more-filters";
import { RoleChoice } from "./role-choice";
import { ViewLink } from "./search-link";
import { type SuggestingField, SuggestingInput } from "./suggesting-input";

const BOX: SuggestingField[] = [
  { name: "q", label: "What do you need?", hint: "A product, requirements, a place", Icon: Search },
];

const FIELDS: SuggestingField[] = [
  { name: "industry", label: "Industry", hint: "e.g. metal stamping", Icon: Factory },
  { name: "product", label: "Product or service", hint: "e.g. steel brackets", Icon: Package },
  { name: "location", label: "Place", hint: "City, region or country", Icon: MapPin },
];

/** Parts of a search that have no input, and outlast a change of words. */
const CARRIED = ["sic", "sort", "map"];

interface Props {
  parameters: URLSearchParams;
  /** What the sentence in the address was split into, once that is known. */
  split: SearchFields | undefined;
  onSearch(href: string): void;
}

function showsFields(parameters: URLSearchParams): boolean {
  if (parameters.get("q") || parameters.get("form") === "box") return false;
  return parameters.get("form") === "fields" || FIELDS.some(({ name }) => parameters.get(name));
}

function defaultsKey(parameters: URLSearchParams, purchasers: boolean): string {
  return `${apiQuery(parameters)} ${purchasers}`;
}

export function SearchForm({ parameters, split, onSearch }: Props): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const searching = asksForSearch(parameters);
  const threeFields = showsFields(parameters);
  const purchasers = (parameters.get("find") || split?.find) === "purchasers";
  const defaults = defaultsKey(parameters, purchasers);
  const shownDefaults = useRef(defaults);

  // The fields follow the address. Resetting keeps the focus, and spares what was typed before the scripts loaded.
  useEffect(() => {
    if (shownDefaults.current !== defaults) form.current?.reset();
    shownDefaults.current = defaults;
  }, [defaults]);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = new URLSearchParams(
      [...new FormData(event.currentTarget)].map(([name, value]) => [name, String(value).trim()]),
    );
    // The fields already hold this search, and a reset would wipe whatever is typed next.
    shownDefaults.current = defaultsKey(typed, typed.get("find") === "purchasers");
    onSearch(searchHref({ form: threeFields && !showsFields(typed) ? "fields" : "" }, typed.toString()));
  }

  function otherFormHref(): string {
    if (!searching) return threeFields ? "/" : "/?form=fields";
    return searchHref(threeFields ? { form: "box" } : { ...split, q: "", form: "fields" }, parameters.toString());
  }

  return (
    <search>
      <form ref={form} action="/" autoComplete="off" onSubmit={submit}>
        <RoleChoice
          purchasers={purchasers}
          overrules={split !== undefined}
          onChange={() => searching && form.current?.requestSubmit()}
        />
        <div
          className={`mt-2.5 mb-1.5 grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2 sm:gap-3 ${threeFields ? "max-md:*:nth-[-n+2]:col-span-2 md:grid-cols-[5fr_5fr_4fr_auto]" : ""}`}
        >
          {(threeFields ? FIELDS : BOX).map((field) => (
            <SuggestingInput key={field.name} field={field} defaultValue={parameters.get(field.name) ?? ""} />
          ))}
          <button type="submit" className="button max-sm:px-3.5">
            <Search size={16} />
            <span className="max-sm:sr-only">Search</span>
          </button>
        </div>
        <div className="flex h-8 justify-end">
          <ViewLink href={otherFormHref()} className="relative flex items-center text-sm text-accent hover:underline">
            {threeFields ? "Use one box" : "Use three fields"}
          </ViewLink>
        </div>
        <MoreFilters parameters={parameters} />
        {CARRIED.filter((name) => parameters.has(name)).map((name) => (
          <input key={name} type="hidden" name={name} value={parameters.get(name) ?? ""} />
        ))}
      </form>
    </search>
  );
}
