import { describe, expect, it } from "vitest";
import { recallPrecisionPlot } from "./plot";

const falling = Array.from({ length: 11 }, (_, at) => 1 - at / 10);

describe("recallPrecisionPlot", () => {
  it("draws falling precision down and to the right, a line a series", () => {
    const svg = recallPrecisionPlot(["a", "b"].map((name) => ({ name, precision: falling })));
    const lines = [...svg.matchAll(/points="([^"]+)"/g)].map(([, points]) => points.split(/[ ,]/).map(Number));
    expect(lines.map((line) => line.length)).toEqual([22, 22]);
    expect(lines[0].slice(2).every((coordinate, at) => coordinate > lines[0][at])).toBe(true);
  });

  it("keeps a series's name as text", () => {
    expect(recallPrecisionPlot([{ name: "<b> & c", precision: falling }])).toContain(">&#60;b&#62; &#38; c<");
  });
});
