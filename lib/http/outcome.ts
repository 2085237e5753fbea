import { isEidError } from "@/lib/errors";
import type { ErrorBody } from "./error-response";

/** What a page shows for a request. A refusal is data, not a failure: asking again would not change it. */
export type Outcome<Answer> = { answer: Answer; refusal?: never } | { answer?: never; refusal: string };

/** On the server: asks the service. */
export async function outcomeOf<Answer>(ask: () => Answer | Promise<Answer>): Promise<Outcome<Answer>> {
  try {
    return { answer: await ask() };
  } catch (error) {
    if (isEidError(error) && error.status < 500) return { refusal: error.message };
    throw error;
  }
}

/** In the browser: asks the API. */
export async function fetchOutcome<Answer>(path: string, init: RequestInit): Promise<Outcome<Answer>> {
  const response = await fetch(`/api/v1/${path}`, init);
  if (response.ok) return { answer: await response.json() };
  // Node refuses an overlong address before any route sees it, with no body.
  if (response.status === 431) return { refusal: "The search is far too long. Use a few words." };
  const { error }: ErrorBody = await response.json();
  if (response.status < 500) return { refusal: error.message };
  throw new Error(error.message);
}
