"use client";

import type { ReactNode } from "react";
import { useBranding } from "./branding";

export function PageTitle({ children }: { children: string }): ReactNode {
  return <title>{`${children} | ${useBranding().name ?? "EID"}`}</title>;
}
