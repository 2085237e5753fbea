import { expect, test } from "vitest";
import { scoreAttributes } from "./score";
import { labelledOffers } from "./sets";

test("the offers are read with a precision of 0.95 and a recall of 0.85", () => {
  const { precision, recall } = scoreAttributes(labelledOffers());
  expect(precision).toBeGreaterThanOrEqual(0.95);
  expect(recall).toBeGreaterThanOrEqual(0.85);
}, 30_000);
