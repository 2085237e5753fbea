import { type ReactNode, useSyncExternalStore } from "react";

const never = (): (() => void) => () => {};

const format = (at: string): string => new Date(at).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });

/** In the reader's own time zone, which the server does not know. */
export function Moment({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at}>
      {useSyncExternalStore(
        never,
        () => format(at),
        () => "",
      )}
    </time>
  );
}
