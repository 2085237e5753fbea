/** Companies with one row a product, each company's rows far apart, among rows that are refused. */
export function scatteredProducts(companies: number) {
  const rows = ["Skids", "Crates", "Pallets"].flatMap((product) =>
    Array.from({ length: companies }, (_, n) => `${n % 97 === 5 ? "" : `Plant ${n}`},Dayton,OH,2448,${product},$${n}`),
  );
  return ["name,city,region,sic,Product name,Price", ...rows].join("\n");
}

/** An export in JSON, less the times at which it was made. */
export function timeless(json: string) {
  return JSON.parse(json, (key, value) => (key === "last_confirmed" ? undefined : value));
}
