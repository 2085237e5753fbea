import { useSearchParams } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import { classifyHref } from "./address";

const PAUSE_MS = 250;

interface Description {
  typed: string;
  /** What was typed when the typing last paused. */
  settled: string;
  type(text: string): void;
  settle(text: string): void;
}

/** The text being classified, kept in the history entry so that Back and Reload restore it. */
export function useDescription(): Description {
  const inAddress = useSearchParams().get("text") ?? "";
  const [typed, setTyped] = useState(inAddress);
  const [settled, setSettled] = useState(inAddress);
  const pause = useRef<number>(undefined);

  useEffect(() => {
    const text: string = history.state?.description ?? inAddress;
    // A pending pause means that the field is already ahead of the address.
    if (pause.current === undefined) setTyped(text);
    setSettled(text);
  }, [inAddress]);

  useEffect(() => () => clearTimeout(pause.current), []);

  function settle(text: string): void {
    clearTimeout(pause.current);
    pause.current = undefined;
    setTyped(text);
    setSettled(text);
    history.replaceState({ description: text }, "", classifyHref(text));
  }

  function type(text: string): void {
    setTyped(text);
    clearTimeout(pause.current);
    pause.current = window.setTimeout(() => settle(text), PAUSE_MS);
  }

  return { typed, settled, type, settle };
}
