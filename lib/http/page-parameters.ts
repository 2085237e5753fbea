export type PageParameters = Record<string, string | string[] | undefined>;

/** A page's `searchParams` in the form that the browser has them, repeats included. */
export function toSearchParams(parameters: PageParameters): URLSearchParams {
  return new URLSearchParams(
    Object.entries(parameters).flatMap(([name, values]) => [values ?? []].flat().map((value) => [name, value])),
  );
}
