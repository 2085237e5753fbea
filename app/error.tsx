"use client";

import type { ReactNode } from "react";
import { DeadEnd } from "@/components/ui/dead-end";

export default function ErrorPage({ retry }: { retry: () => void }): ReactNode {
  return (
    <DeadEnd title="This page could not be shown" explanation="If it happens again, the server's log has the cause.">
      <button type="button" className="button" onClick={() => retry()}>
        Try again
      </button>
    </DeadEnd>
  );
}
