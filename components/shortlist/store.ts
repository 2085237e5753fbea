import { useMemo, useSyncExternalStore } from "react";
import { SHORTLIST_CAP } from "@/lib/service/caps";

export interface Entry {
  slug: string;
  /** Kept so that a company can still be named once it has left the directory. */
  name: string;
  /** The search that found it; empty when that is not known. */
  sought: string;
}

const KEY = "eid.shortlist";
const listeners = new Set<() => void>();
/** The list, in a browser that refuses storage. It then lasts until the page is loaded again. */
let unsaved: string | undefined;

function stored(): string {
  try {
    return unsaved ?? localStorage.getItem(KEY) ?? "[]";
  } catch {
    return "[]";
  }
}

function isEntry(value: Partial<Entry> | null): value is Entry {
  const texts = [value?.slug, value?.name, value?.sought];
  return texts.every((text) => typeof text === "string") && /^[a-z0-9-]{1,200}$/.test(value?.slug ?? "");
}

function parse(json: string): Entry[] {
  try {
    return JSON.parse(json).filter(isEntry).slice(0, SHORTLIST_CAP);
  } catch {
    return [];
  }
}

function save(entries: Entry[]): void {
  const json = JSON.stringify(entries);
  try {
    localStorage.setItem(KEY, json);
  } catch {
    unsaved = json;
  }
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  // Only other tabs hear this event.
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

/** Adds those that are new, as far as there is room, and gives how many did not fit. */
export function addToShortlist(entries: Entry[]): number {
  const present = parse(stored());
  const all = [...present, ...entries.filter(({ slug }) => !present.some((entry) => entry.slug === slug))];
  save(all.slice(0, SHORTLIST_CAP));
  return Math.max(all.length - SHORTLIST_CAP, 0);
}

export function removeFromShortlist(slugs: string[]): void {
  save(parse(stored()).filter(({ slug }) => !slugs.includes(slug)));
}

/** This browser's shortlist. The server does not know it, so there is none until the page's scripts have run. */
export function useShortlist(): Entry[] | undefined {
  const json = useSyncExternalStore(subscribe, stored, () => undefined);
  return useMemo(() => (json === undefined ? undefined : parse(json)), [json]);
}
