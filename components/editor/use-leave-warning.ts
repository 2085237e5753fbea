import { useEffect } from "react";

/** Asks before typing that has not been saved is left behind, by a link or by closing the page. */
export function useLeaveWarning(isUnsaved: boolean): void {
  useEffect(() => {
    if (!isUnsaved) return;
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
    // Next's links change the page without unloading it.
    const onClick = (event: MouseEvent): void => {
      const leaves = event.target instanceof Element && event.target.closest("a[href^='/']:not([target])");
      if (!leaves || event.ctrlKey || event.metaKey) return;
      if (confirm("Leave without saving what you typed?")) listening.abort();
      else event.preventDefault();
    };
    addEventListener("click", onClick, { signal, capture: true });
    return (): void => listening.abort();
  }, [isUnsaved]);
}
