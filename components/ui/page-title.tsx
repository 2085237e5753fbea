import type { ReactNode } from "react";

export function PageTitle({ children }: { children: string }): ReactNode {
  return <title>{`${children} | EID`}</title>;
}
