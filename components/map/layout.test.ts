import { expect, test } from "vitest";
import { fitProjection, HEIGHT, placeDots, WIDTH } from "./layout";

function dotsAt(...places: [latitude: number, longitude: number, count: number][]) {
  const points = places.map(([latitude, longitude, count]) => ({ label: "", fields: {}, latitude, longitude, count }));
  return placeDots(points, fitProjection({ points, elsewhere: 0, circle: null }));
}

test("a single place is drawn in the middle", () => {
  expect(dotsAt([39.76, -84.19, 1])).toMatchObject([{ x: expect.closeTo(WIDTH / 2), y: expect.closeTo(HEIGHT / 2) }]);
});

test("places on either side of the 180th meridian are neighbours, west on the left", () => {
  const [suva, apia] = dotsAt([-18.14, 178.44, 2], [-13.83, -171.77, 1]);
  expect(suva?.x).toBeGreaterThan(0);
  expect(suva?.x).toBeLessThan(apia?.x ?? 0);
  expect(apia?.x).toBeLessThan(WIDTH);
});

test("four times the count gives twice the radius, and the larger dot lies beneath", () => {
  expect(dotsAt([40, -84, 25], [42, -71, 100]).map(({ radius }) => radius)).toEqual([20, 10]);
});
