import { useEffect, useState } from "react";

const PAUSE_MS = 300;

/** The text as it was when the typing last paused. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const pause = setTimeout(() => setSettled(text), PAUSE_MS);
    return (): void => clearTimeout(pause);
  }, [text]);
  return settled;
}
