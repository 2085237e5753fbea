import { Link2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { shortlistHref } from "./address";

export function ShareLink({ origin, slugs }: { origin: string; slugs: string[] }): ReactNode {
  const link = `${origin}${shortlistHref(slugs)}`;
  const input = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState({ link, text: "" });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setNote({ link, text: "Copied." });
    } catch {
      // A page served over plain HTTP has no clipboard.
      input.current?.select();
      setNote({ link, text: "The link is selected. Copy it from the box." });
    }
  }

  return (
    <div className="space-y-1.5">
      <div className="flex gap-2">
        <input
          ref={input}
          readOnly
          aria-label="Link to this shortlist"
          value={link}
          onFocus={(event) => event.target.select()}
          className="field min-w-0 px-3 text-sm text-muted"
        />
        <button type="button" onClick={copy} className="chip cursor-pointer font-medium whitespace-nowrap">
          <Link2 size={15} />
          Copy link
        </button>
      </div>
      <p aria-live="polite" className="text-xs text-muted">
        {(note.link === link && note.text) || "The link holds the list as it is now."}
      </p>
    </div>
  );
}
