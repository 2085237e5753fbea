import type { z } from "zod";

export interface Operation {
  id: string;
  method: "get" | "post" | "put" | "delete";
  /** Below /api/v1. */
  path: string;
  summary: string;
  description: string;
  /** The schema that validates the route's query string or, for a POST or a PUT, its body. */
  request?: z.ZodObject;
  /** Meanings for the parameters in the path, and for those whose schemas give none. */
  meanings?: Record<string, string>;
  /** None when the answer is an exported file. */
  answer?: z.ZodType;
  /** Whether it answers 201 rather than 200. */
  creates?: true;
  /** Causes by status, beyond a request that is not valid. */
  refusals?: Record<number, string>;
  /** Whether it needs an API key. */
  needsKey?: true;
  /** A query string or a body that shows the route at work. */
  example?: string;
}
