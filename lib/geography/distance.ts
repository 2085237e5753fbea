/** In degrees. */
export interface Point {
  latitude: number;
  longitude: number;
}

export const KM_PER_MILE = 1.609344;
const EARTH_RADIUS_KM = 6371.0088;
const RADIANS = Math.PI / 180;

/** Along the great circle, by the haversine formula. */
export function distanceKm(a: Point, b: Point): number {
  const north = Math.sin(((b.latitude - a.latitude) * RADIANS) / 2);
  const east = Math.sin(((b.longitude - a.longitude) * RADIANS) / 2);
  const haversine = north ** 2 + Math.cos(a.latitude * RADIANS) * Math.cos(b.latitude * RADIANS) * east ** 2;
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(haversine)));
}

/** Most points are too far north or south, which takes no trigonometry to see. */
export function isWithin(km: number, a: Point, b: Point): boolean {
  return Math.abs(a.latitude - b.latitude) * RADIANS * EARTH_RADIUS_KM <= km && distanceKm(a, b) <= km;
}
