import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type SyntheticEvent,
  useEffect,
  useRef,
  useState,
} from "react";
import type { RelatedNeighbour } from "@/lib/navigator/answers";
import { type Branch, type Branches, LEVEL_NAMES } from "../branch";
import { companyCount, formatConcentration, formatShare } from "../figures";
import { useAddress } from "../use-address";
import type { Size } from "./lettering";

interface Props {
  branches: Branches;
  branch: Branch;
  related: RelatedNeighbour[];
  onZoom(factor: number): void;
  children(view: Size): ReactNode;
}

const TIP_WIDTH = 260;

function Tip({ branch, reason }: { branch: Branch; reason: string | undefined }): ReactNode {
  const { code, title, depth, parent, concentration } = branch;
  return (
    <>
      <p className="text-muted">
        {LEVEL_NAMES[depth]} {code}
      </p>
      <p className="text-sm font-semibold">{title}</p>
      <p className="mt-1">
        {companyCount(branch.companyCount)}
        {parent &&
          `, ${formatShare(branch.companyCount, parent.companyCount)} of ${parent.code ? `SIC ${parent.code}` : "all"}`}
      </p>
      {concentration !== null && <p>{formatConcentration(concentration)} as concentrated as everywhere</p>}
      {reason && <p className="mt-1 text-accent">{reason}</p>}
    </>
  );
}

/** Measures the room for a picture, and answers the pointer and the keys for whatever in it has a `data-code`. */
export function Stage({ branches, branch, related, onZoom, children }: Props): ReactNode {
  const { show, pick } = useAddress();
  const stage = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<Size>();
  const [tip, setTip] = useState<{ branch: Branch; left: number; top: number; isAbove: boolean }>();

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const width = Math.floor(entry?.contentRect.width ?? 0);
      setView((before) => (before?.width === width ? before : { width, height: width < 620 ? 440 : 590 }));
    });
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);

  function branchAt({ target }: SyntheticEvent): Branch | undefined {
    const code = (target as Element).closest("[data-code]")?.getAttribute("data-code");
    return typeof code === "string" ? branches.byCode.get(code) : undefined;
  }

  function onPointer(event: PointerEvent): void {
    const pointed = event.pointerType === "mouse" && event.buttons === 0 ? branchAt(event) : undefined;
    const box = event.currentTarget.getBoundingClientRect();
    const [left, top] = [Math.min(event.clientX - box.left + 14, box.width - TIP_WIDTH), event.clientY - box.top];
    setTip(pointed && { branch: pointed, left, top, isAbove: top > box.height - 170 });
  }

  function onClick(event: SyntheticEvent): void {
    const clicked = branchAt(event);
    setTip(undefined);
    if (clicked) pick(clicked.code);
  }

  function onKey(event: KeyboardEvent): void {
    const peers = branch.parent?.children ?? [];
    const moves: Record<string, Branch | undefined> = {
      ArrowLeft: branch.parent,
      ArrowRight: branch.children[0],
      ArrowUp: peers[peers.indexOf(branch) - 1],
      ArrowDown: peers[peers.indexOf(branch) + 1],
      Home: branches.root,
    };
    const factor = { "+": 2, "=": 2, "-": 0.5 }[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || !(factor || event.key in moves)) return;
    event.preventDefault();
    if (factor) onZoom(factor);
    else show({ code: (moves[event.key] ?? branch).code });
  }

  return (
    <div
      ref={stage}
      role="application"
      aria-label="Picture. The arrow keys move to broader, narrower and neighbouring industries."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
      tabIndex={0}
      onPointerMove={onPointer}
      onPointerLeave={() => setTip(undefined)}
      onWheel={() => setTip(undefined)}
      onClick={onClick}
      onKeyDown={onKey}
      className={`relative min-w-0 rounded-md outline-offset-4 ${view ? "" : "h-110 bg-page motion-safe:animate-pulse noscript:hidden sm:h-147.5"}`}
    >
      {view && children(view)}
      {tip && (
        <div
          aria-hidden
          style={{ left: tip.left, top: tip.top, width: TIP_WIDTH }}
          className={`card pointer-events-none absolute z-10 rounded-lg p-3 text-xs shadow-lg ${tip.isAbove ? "-mt-3 -translate-y-full" : "mt-5"}`}
        >
          <Tip branch={tip.branch} reason={related.find(({ code }) => code === tip.branch.code)?.reason} />
        </div>
      )}
    </div>
  );
}
