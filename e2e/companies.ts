export const MARKUP_NAME = "<b>Bold</b> & Sons Candles";
export const MARKUP_TEXT = "</script><script>document.title='run'</script><img src=x onerror=alert(1)>";
export const BAKERY_COUNT = 25;

const BAKERIES = Array.from(
  { length: BAKERY_COUNT },
  (_, index) => `Maple Oven ${index + 1},${index + 1} Mill Road,Burlington,VT,05401,US,,2051,,Rye bread,,,,test`,
);

/** Fictional firms. The decoys come first, so that the order of the file cannot pass for a ranking. */
const ROWS = [
  "Lone Mesa Hydraulics,9 Derrick Road,Houston,TX,77002,US,https://lonemesa.example,3593,,Hydraulic cylinders,,,,test",
  "Erie Shore Gas Bottles,4 Dock Street,Toledo,OH,43604,US,,3443,,Compressed gas cylinders,,,,test",
  "Portage Hydraulic Cement,7 Kiln Lane,Akron,OH,44308,US,,3241,,Hydraulic cement,,,,test",
  "Harborline Shipping,1 Pier Way,Baltimore,MD,21202,US,,4412,,Ocean freight shipping,,,,test",
  "Powder Ridge Skis,2 Lift Road,Denver,CO,80202,US,,3949,,Wooden skis,,,,test",
  "Quillfeather Fluid Power,120 Piston Way,Dayton,OH,45402,US,https://quillfeather.example,3593,,Tie-rod hydraulic cylinders; Rotary actuators,Builds cylinders to order for presses and lifts.,50-99,1962,test",
  "TAMARACK MOTION INC,8 Foundry Street,Cleveland,OH,44114,US,,,333995,,,,,test",
  "Foldwell Container,3 Flute Avenue,Chicago,IL,60607,US,https://foldwell.example,2653,,Corrugated boxes,,,,test",
  "Kestrel Packaging,5 Liner Road,Atlanta,GA,30303,US,,,322211,,,,,test",
  "Alder Creek Industries,6 Sawmill Road,Eugene,OR,97401,US,,2448,,,,,,test",
  `${MARKUP_NAME},1 Wick Lane,Salem,MA,01970,US,javascript:alert(1),3999,,<i>Beeswax</i> candles,${MARKUP_TEXT},,,test`,
  ...BAKERIES,
];

export const COMPANY_COUNT = ROWS.length;

export const COMPANIES_CSV = [
  "name,street,city,region,postal_code,country,website,sic,naics,products,description,employees,year_founded,source",
  ...ROWS,
].join("\n");
