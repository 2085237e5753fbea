"use client";

import { type ReactNode, useEffect } from "react";
import { recordChoice } from "./record-choice";

/** Records from the browser, so that a prefetch, or a crawler that runs no scripts, chooses nothing. */
export function CompanyChosen({ slug }: { slug: string }): ReactNode {
  useEffect(() => recordChoice({ company: slug }), [slug]);
  return null;
}
