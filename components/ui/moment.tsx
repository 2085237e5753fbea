import type { ReactNode } from "react";

// The locale and the zone are fixed, so that the server and the browser write the same text.
const DAY = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeZone: "UTC" });

/** A time, given in ISO 8601 and UTC. */
export function Moment({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{`${DAY.format(new Date(at))}, ${at.slice(11, 16)} UTC`}</time>;
}
