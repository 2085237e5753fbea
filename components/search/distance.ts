import { formatCount } from "@/components/ui/numbers";

const KM_PER_MILE = 1.609344;

/** "62 mi (100 km)". Both units, since a radius may be asked in either. */
export function formatDistance(km: number): string {
  return `${formatCount(Math.round(km / KM_PER_MILE))} mi (${formatCount(Math.round(km))} km)`;
}
