import { Factory, MapPin, Package, Search } from "lucide-react";
import { type ReactNode, type SubmitEvent, useEffect, useRef } from "react";
import { searchHref } from "./address";

const FIELDS = [
  { name: "industry", label: "Industry", hint: "e.g. metal stamping", Icon: Factory },
  { name: "product", label: "Product or service", hint: "e.g. steel brackets", Icon: Package },
  { name: "location", label: "Place", hint: "City, region or country", Icon: MapPin },
];

export function SearchForm({ query, onSearch }: { query: string; onSearch(href: string): void }): ReactNode {
  const parameters = new URLSearchParams(query);
  const sic = parameters.get("sic");
  const form = useRef<HTMLFormElement>(null);
  const shownQuery = useRef(query);

  // The fields follow the address. Resetting keeps the focus, and spares what was typed before the scripts loaded.
  useEffect(() => {
    if (shownQuery.current !== query) form.current?.reset();
    shownQuery.current = query;
  }, [query]);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = [...new FormData(event.currentTarget)].map(([name, value]) => [name, String(value).trim()]);
    onSearch(searchHref(Object.fromEntries(typed)));
  }

  return (
    <search>
      <form
        ref={form}
        action="/"
        autoComplete="off"
        onSubmit={submit}
        className="grid grid-cols-[1fr_auto] items-end gap-3 md:grid-cols-[5fr_5fr_4fr_auto]"
      >
        {FIELDS.map(({ name, label, hint, Icon }) => (
          <label key={name} className="relative max-md:not-last-of-type:col-span-2">
            <span className="mb-1 block text-xs font-semibold">{label}</span>
            <Icon size={16} className="pointer-events-none absolute bottom-3.5 left-3 text-muted" />
            <input
              name={name}
              defaultValue={parameters.get(name) ?? ""}
              placeholder={hint}
              enterKeyHint="search"
              className="field h-11 pr-3 pl-9"
            />
          </label>
        ))}
        {sic && <input type="hidden" name="sic" value={sic} />}
        <button type="submit" className="button">
          <Search size={16} className="max-sm:hidden" />
          Search
        </button>
      </form>
    </search>
  );
}
