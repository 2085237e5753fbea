import type { ImportView } from "@/lib/service/imports/view";

/** In UTC, so that the server and the browser write the same text. */
export function originText({ id, createdAt, actor }: ImportView): string {
  return `No. ${id} · ${createdAt.slice(0, 16).replace("T", " ")} UTC · ${actor}`;
}
