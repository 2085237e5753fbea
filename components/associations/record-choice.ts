import type { Choice } from "@/lib/service/associations/requests";

/** Tells the directory what a visitor chose, so that what many choose together becomes related. */
export function recordChoice(choice: Choice): void {
  // Global Privacy Control, which TypeScript's DOM types lack.
  if ("globalPrivacyControl" in navigator && navigator.globalPrivacyControl) return;
  fetch("/api/v1/events", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(choice),
    keepalive: true,
    // The visitor loses nothing when this fails.
  }).catch(() => {});
}
