import type { z } from "zod";

export interface Operation {
  id: string;
  method: "get" | "post" | "put" | "delete";
  /** Below /api/v1. */
  path: string;
  summary: string;
  description: string;
  /** The schema that validates the route's query string or, for a POST, its body. */
  request?: z.ZodObject;
  /** Meanings for the parameters whose schemas give none. */
  meanings?: Record<string, string>;
  /** None when the answer is an exported file. */
  answer?: z.ZodType;
  /** Causes by status, beyond a request that is not valid. */
  refusals?: Record<number, string>;
  /** Whether it needs an API key. */
  needsKey?: true;
  /** A query string or a body that shows the route at work. */
  example?: string;
}
