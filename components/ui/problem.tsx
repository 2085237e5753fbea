import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";

export function Problem({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div role="alert" className="card flex gap-3 p-5">
      <CircleAlert size={20} className="mt-0.5 text-accent" />
      <div>
        <h2 className="font-semibold">{title}</h2>
        <p className="mt-1 text-sm text-muted">{children}</p>
      </div>
    </div>
  );
}

export function Unanswered({ retry }: { retry: () => unknown }): ReactNode {
  return (
    <Problem title="The directory did not answer">
      The server may be down, or the connection lost.{" "}
      <button type="button" className="link cursor-pointer" onClick={() => retry()}>
        Try again
      </button>
    </Problem>
  );
}
