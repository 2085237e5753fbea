/** All that the navigator shows, as its address holds it. */
export interface Address {
  /** Empty for the whole tree. */
  code: string;
  location: string;
  view: "overview" | "focus";
  /** What the overview's cells are sized by. */
  size: "companies" | "industries";
  /** The places compared. */
  a: string;
  b: string;
}

const usualView = (code: string): Address["view"] => (code ? "focus" : "overview");

export function readAddress(code: string, parameters: URLSearchParams): Address {
  const text = (name: string): string => parameters.get(name)?.trim() ?? "";
  const view = text("view");
  return {
    code,
    location: text("location"),
    view: view === "overview" || view === "focus" ? view : usualView(code),
    size: text("size") === "industries" ? "industries" : "companies",
    a: text("a"),
    b: text("b"),
  };
}

/** A path with those of the parameters that are given. */
export function withQuery(path: string, parameters: Record<string, string>): string {
  const query = `${new URLSearchParams(Object.entries(parameters).filter(([, value]) => value))}`;
  return query ? `${path}?${query}` : path;
}

export function navigatorHref({ code = "", location = "", view, size, a = "", b = "" }: Partial<Address>): string {
  return withQuery(code ? `/industries/${code}` : "/industries", {
    location,
    view: view && view !== usualView(code) ? view : "",
    size: size === "industries" ? size : "",
    a,
    b,
  });
}

/** The API's paths for what an address shows. They are also its answers' keys in the browser's cache. */
export function answerPaths({ code: sic, location, a, b }: Address): Record<"tree" | "profile" | "comparison", string> {
  return {
    tree: withQuery("sic", { location }),
    profile: withQuery("navigator/profile", { sic, location }),
    comparison: withQuery("navigator/comparison", { sic, a, b }),
  };
}
