import { expect, test } from "vitest";
import { judge } from "./judge";
import { productAttributes } from "./product";
import { readAttributes } from "./read";

function verdicts(need: string, description: string, attributes: Record<string, string> = {}) {
  const offered = productAttributes({ name: "Goods", description, attributes });
  return readAttributes(need, "need")
    .attributes.map((each) => judge(each, offered).verdict)
    .join(" ");
}

test.each([
  ["purity at least 99.5%", "Purity: 99.9% min", "met"],
  ["purity at least 99.5%", "98% pure", "failed"],
  ["purity at least 99.5%", "Purity 98% min", "failed"],
  ["purity at least 99.5%", "Fine powder", "unknown"],
  ["50 lb bags", "packed in 22.7 kg bags", "met"],
  ["25 kg bags", "50 lb bags", "failed"],
  ["25 kg bags", "in 10, 25 or 50 kg sacks", "met"],
  ["25 kg bags", "200 L drums", "unknown"],
  ["moisture below 12%", "moisture 10-11,5 %", "met"],
  ["moisture below 12%", "moisture 11-13%", "unknown"],
  ["moisture below 12%", "14% moisture", "failed"],
  ["under $900 per ton", "USD 0.80/kg FOB", "met"],
  ["under $900 per ton", "$1.20/kg", "failed"],
  ["under $900 per ton", "EUR 0.80/kg", "unknown"],
  ["need 5 MT", "MOQ 20 tonnes", "failed"],
  ["need 500 pieces", "Minimum order 100 pcs", "met"],
  ["need 5 MT", "MOQ 2 pallets", "unknown"],
  ["1/2 inch", "12.7 mm", "met"],
  ["1-1/4 in", "20 mm", "failed"],
  ["48 x 40 in", "1016 x 1219 mm", "met"],
  ["-40 °F", "-40 to 85 °C", "met"],
  ["-40 °F", "0 to 70 °C", "failed"],
  ["delivery in 2 weeks, CIF, L/C", "ships within 10 days; CIF or FOB; letter of credit", "met met met"],
  ["delivery in 2 weeks", "Lead time 4-6 weeks", "failed"],
  ["delivery by 15 March 2031", "shipment 2031-04-01", "failed"],
  ["30 day lead time", "bearings in stock", "met"],
  ["CIF or FOB", "FOB Santos", "met"],
  ["3000 psi", "350 bar", "met"],
  ["10 hp, 220 V", "7.5 kW, 230/400 V", "met met"],
  ["made in Germany", "Origin: China", "failed"],
  ["316 stainless", "304 stainless steel", "failed"],
  ["color: red", "Colors: blue, green", "unknown"],
  ["pumps for mining", "for irrigation", "unknown"],
  ["M8 bolts", "M10", "unknown"],
])("%s against %s is %s", (need, offer, expected) => {
  expect(verdicts(need, offer)).toBe(expected);
});

test.each([
  ["bore 50 mm", { Bore: "40-200 mm", Stroke: "up to 48 in" }, "met"],
  ["bore 300 mm", { Bore: "40-200 mm", Stroke: "up to 48 in" }, "failed"],
  ["need 5 MT", { "Minimum order": "20 tonnes" }, "failed"],
  ["purity 99%", { Efficiency: "98%" }, "unknown"],
  ["net 30", { Payment: "Net 45" }, "met"],
  ["M8 bolts", { Size: "M3-M12" }, "met"],
])("%s against the record %j is %s", (need, record, expected) => {
  expect(verdicts(need, "", record)).toBe(expected);
});
