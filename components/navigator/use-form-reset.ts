import { type RefObject, useEffect, useRef } from "react";

/** Makes a form's fields follow their defaults, keeping the focus and what was typed before the scripts loaded. */
export function useFormReset(defaults: string): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  const shown = useRef(defaults);
  useEffect(() => {
    if (shown.current !== defaults) form.current?.reset();
    shown.current = defaults;
  }, [defaults]);
  return form;
}
