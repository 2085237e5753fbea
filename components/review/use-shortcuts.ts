import { useEffect } from "react";

/** A key presses the control that names it in `data-key`, unless it is being typed into a field. */
export function useShortcuts(): void {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
      const isTyping = target instanceof Element && target.closest("form, select, input:not([type=checkbox])");
      // A stray key must not decide or leave an item that is being amended.
      const isAmending = document.querySelector("[data-amending]");
      if (isTyping || isAmending || ctrlKey || metaKey || altKey) return;
      const control = document.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);
      // A key held down may move through the queue, but never decides one item after another.
      if (!control || (repeat && !control.dataset.repeats)) return;
      event.preventDefault();
      control.click();
    }
    addEventListener("keydown", press);
    return (): void => removeEventListener("keydown", press);
  }, []);
}
