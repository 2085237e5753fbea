import { locate } from "@/lib/geography/locate";
import { readAddress } from "@/lib/ingest/address";
import { runOnDataFolder } from "./eval/command";

const TARGET = 0.97;

await runOnDataFolder("eval:places", "Count the companies that resolve to a city or ZIP code.", async (folder) => {
  const addresses = folder.rows("companies/companies.csv").map(
    ({ street, city, region, postal_code, country }) =>
      readAddress({
        street: street || null,
        city: city || null,
        region: region || null,
        postalCode: postal_code || null,
        country: country || null,
      }).address,
  );
  const placed = addresses.filter((address) => locate(address));
  const byCity = placed.filter((address) => locate({ ...address, postalCode: null })).length;
  const counts = {
    "by city": byCity,
    "with the help of the ZIP code": placed.length - byCity,
    "in all": placed.length,
    "not placed": addresses.length - placed.length,
  };
  for (const [label, count] of Object.entries(counts)) {
    console.log(`${label}: ${count} of ${addresses.length} (${((100 * count) / addresses.length).toFixed(1)}%)`);
  }
  if (placed.length < TARGET * addresses.length) process.exitCode = 1;
});
