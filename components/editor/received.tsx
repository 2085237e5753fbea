import { CircleCheck } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";

const focus = (heading: HTMLElement | null): void => {
  scrollTo(0, 0);
  heading?.focus();
};

/** Takes a form's place once it has been sent. */
export function Received({ slug, children }: { slug?: string; children: ReactNode }): ReactNode {
  return (
    <div className="card space-y-3 px-6 py-12 text-center">
      <CircleCheck size={32} className="mx-auto text-accent" />
      <h2 ref={focus} tabIndex={-1} className="text-lg font-semibold outline-none">
        Thank you. It is waiting for review.
      </h2>
      <p className="text-muted">{children}</p>
      <Link href={slug ? `/companies/${slug}` : "/"} prefetch={false} className="link inline-block">
        {slug ? "Back to the listing" : "Back to the directory"}
      </Link>
    </div>
  );
}
