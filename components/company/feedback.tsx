import Link from "next/link";
import type { ReactNode } from "react";

export function Feedback({ slug }: { slug: string }): ReactNode {
  return (
    <p className="px-1 text-sm text-muted">
      Wrong or out of date?{" "}
      <Link href={`/companies/${slug}/correct`} prefetch={false} rel="nofollow" className="link">
        Suggest a correction
      </Link>{" "}
      or{" "}
      <Link href={`/companies/${slug}/report`} prefetch={false} rel="nofollow" className="link">
        report this listing
      </Link>
      .
    </p>
  );
}
