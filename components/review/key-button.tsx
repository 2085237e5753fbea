import type { ReactNode } from "react";

interface Props {
  shortcut?: string;
  isMain?: boolean;
  onClick(): void;
  children: ReactNode;
}

/** A button that shows the key which presses it. */
export function KeyButton({ shortcut, isMain, onClick, children }: Props): ReactNode {
  const keys = shortcut?.replace(/^[A-Z]$/, "Shift+$&");
  return (
    <button
      type="button"
      data-key={shortcut}
      aria-keyshortcuts={keys}
      // The next item takes this one's place at once, where the second half of a double click would decide it.
      onClick={(event) => event.detail > 1 || onClick()}
      className={isMain ? "button h-9 px-3.5" : "chip min-h-9 cursor-pointer text-left"}
    >
      {children}
      {shortcut && (
        <span
          aria-hidden
          className="rounded border border-current/40 px-1 text-xs font-medium capitalize max-sm:hidden"
        >
          {keys}
        </span>
      )}
    </button>
  );
}
