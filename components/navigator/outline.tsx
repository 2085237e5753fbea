import { ChevronRight } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { InPageLink } from "@/components/ui/in-page-link";
import { formatCount } from "@/components/ui/numbers";
import { type Branch, pathTo } from "./branch";
import { useAddress } from "./use-address";

/** What the visitor has done in the outline since a node was chosen. */
interface Browsing {
  chosen: string;
  open: ReadonlySet<string>;
  /** The one item that Tab stops at. */
  active: string;
}

function browsingFrom(chosen: Branch): Browsing {
  return { chosen: chosen.code, open: new Set(pathTo(chosen).map(({ code }) => code)), active: chosen.code };
}

function itemsUnder({ children }: Branch, open: Browsing["open"]): Branch[] {
  return children.flatMap((child) => [child, ...(open.has(child.code) ? itemsUnder(child, open) : [])]);
}

/** The whole tree as text, with the keys of WAI-ARIA's tree view. */
export function Outline({ root, chosen }: { root: Branch; chosen: Branch }): ReactNode {
  const { hrefWith, pick } = useAddress();
  const tree = useRef<HTMLDivElement>(null);
  const [browsing, setBrowsing] = useState(() => browsingFrom(chosen));
  if (browsing.chosen !== chosen.code) setBrowsing(browsingFrom(chosen));
  const items = itemsUnder(root, browsing.open);
  const active = items.find(({ code }) => code === browsing.active) ?? items[0];

  // `scrollIntoView` would move the page too.
  useEffect(() => {
    const item = tree.current?.querySelector<HTMLElement>(`[data-item="${chosen.code}"]`);
    const pane = tree.current?.parentElement;
    const top = item?.offsetTop ?? 0;
    if (pane && (top < pane.scrollTop || top > pane.scrollTop + pane.clientHeight - 60))
      pane.scrollTop = top - pane.clientHeight / 3;
  }, [chosen.code]);

  function toggle({ code }: Branch): void {
    const open = new Set(browsing.open);
    if (!open.delete(code)) open.add(code);
    setBrowsing({ ...browsing, open, active: code });
  }

  function focus(branch: Branch | undefined): void {
    tree.current?.querySelector<HTMLElement>(`[data-item="${branch?.code}"]`)?.focus();
  }

  function onKey(event: KeyboardEvent, branch: Branch, at: number): void {
    const isOpen = branch.children.length > 0 && browsing.open.has(branch.code);
    const typedAhead = (): Branch | undefined =>
      [...items.slice(at + 1), ...items].find(({ title }) => title.toLowerCase().startsWith(event.key.toLowerCase()));
    const keys: Record<string, () => void> = {
      ArrowDown: () => focus(items[at + 1]),
      ArrowUp: () => focus(items[at - 1]),
      ArrowRight: () => (isOpen ? focus(branch.children[0]) : toggle(branch)),
      ArrowLeft: () => (isOpen ? toggle(branch) : focus(branch.parent)),
      Home: () => focus(items[0]),
      End: () => focus(items.at(-1)),
      " ": () => pick(branch.code),
    };
    const act = keys[event.key] ?? (/^\p{L}$/u.test(event.key) && ((): void => focus(typedAhead())));
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  }

  function onChevron(event: MouseEvent, branch: Branch): void {
    event.preventDefault();
    event.stopPropagation();
    toggle(branch);
  }

  return (
    <div ref={tree} role="tree" aria-label="Industries" className="relative p-1.5 text-[0.8125rem] leading-snug">
      {items.map((branch, at) => {
        const { code, title, depth, children, parent } = branch;
        return (
          <InPageLink
            key={code}
            role="treeitem"
            data-item={code}
            href={hrefWith({ code })}
            tabIndex={branch === active ? 0 : -1}
            aria-level={depth}
            aria-setsize={parent?.children.length}
            aria-posinset={(parent?.children.indexOf(branch) ?? 0) + 1}
            aria-expanded={children.length > 0 ? browsing.open.has(code) : undefined}
            aria-selected={code === chosen.code}
            onFollow={() => pick(code)}
            onFocus={() => setBrowsing((before) => ({ ...before, active: code }))}
            onKeyDown={(event) => onKey(event, branch, at)}
            className={`group flex gap-1.5 rounded-lg py-1.5 pr-2 -outline-offset-2 hover:bg-page aria-selected:bg-tint aria-selected:text-accent ${["", "", "pl-2.5", "pl-5", "pl-7"][depth]} ${branch.companyCount === 0 ? "text-muted" : ""}`}
          >
            <span
              aria-hidden
              onClick={(event) => onChevron(event, branch)}
              className={`-my-1.5 -mr-1.5 px-1.5 pt-2 text-muted hover:text-accent ${children.length > 0 ? "" : "invisible"}`}
            >
              <ChevronRight size={14} className="transition-transform group-aria-expanded:rotate-90" />
            </span>
            <span className="font-semibold whitespace-nowrap tabular-nums">{code}</span>{" "}
            <span className="grow wrap-break-word">{title}</span>{" "}
            <span className="pt-px text-xs whitespace-nowrap text-muted tabular-nums">
              {formatCount(branch.companyCount)}
            </span>
          </InPageLink>
        );
      })}
    </div>
  );
}
