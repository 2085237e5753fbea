import { type GeoProjection, geoBounds, geoCircle, geoMercator } from "d3-geo";
import type { MapAnswer } from "@/lib/search/answer";

export const WIDTH = 560;
export const HEIGHT = 400;
const MARGIN = 36;
/** About 700 km across, so that a border or a coast is in sight of a single town. */
const MAX_SCALE = 4000;
const KM_PER_DEGREE = 111.195;
const [MIN_RADIUS, MAX_RADIUS] = [4.5, 20];

export interface Dot {
  point: MapAnswer["points"][number];
  x: number;
  y: number;
  radius: number;
}

export function circleOutline({ longitude, latitude, radiusKm }: NonNullable<MapAnswer["circle"]>): GeoJSON.Polygon {
  return geoCircle()
    .center([longitude, latitude])
    .radius(radiusKm / KM_PER_DEGREE)
    .precision(2)();
}

/** A projection fitted to the points and the circle, turned so that the 180th meridian does not part them. */
export function fitProjection({ points, circle }: MapAnswer): GeoProjection {
  const coordinates = [
    ...points.map(({ longitude, latitude }) => [longitude, latitude]),
    ...(circle ? circleOutline(circle).coordinates.flat() : []),
  ];
  const shown: GeoJSON.MultiPoint = { type: "MultiPoint", coordinates };
  const [[west, south], [east, north]] = geoBounds(shown);
  const middle = (west + east + (east < west ? 360 : 0)) / 2;
  const projection = geoMercator()
    .rotate([-middle, 0])
    .fitExtent(
      [
        [MARGIN, MARGIN],
        [WIDTH - MARGIN, HEIGHT - MARGIN],
      ],
      shown,
    );
  if (projection.scale() > MAX_SCALE) {
    projection
      .scale(MAX_SCALE)
      .center([0, (south + north) / 2])
      .translate([WIDTH / 2, HEIGHT / 2]);
  }
  return projection.clipExtent([
    [-1, -1],
    [WIDTH + 1, HEIGHT + 1],
  ]);
}

/** Areas follow counts. The largest come first, so that none hides a smaller one. */
export function placeDots(points: MapAnswer["points"], projection: GeoProjection): Dot[] {
  const most = Math.max(10, ...points.map(({ count }) => count));
  return points
    .toSorted((a, b) => b.count - a.count)
    .map((point) => {
      const [x, y] = projection([point.longitude, point.latitude]) ?? [0, 0];
      return { point, x, y, radius: Math.max(MIN_RADIUS, MAX_RADIUS * Math.sqrt(point.count / most)) };
    });
}
