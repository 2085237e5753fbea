/** Tells the directory what a visitor chose, so that what many choose together becomes related. */
export function recordChoice(choice: { industry: string } | { company: string }): void {
  fetch("/api/v1/events", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(choice),
    keepalive: true,
    // The visitor loses nothing when this fails.
  }).catch(() => {});
}
