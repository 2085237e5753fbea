import Link from "next/link";
import type { ReactNode } from "react";

export function SiteFooter(): ReactNode {
  return (
    <footer className="column mt-12 flex flex-wrap justify-between gap-x-6 gap-y-2 py-6 text-xs text-muted">
      <p>
        EID, the Electronic Industrial Directory. Industries follow the 1987 Standard Industrial Classification (SIC).
      </p>
      <Link href="/api-reference" prefetch={false} className="link">
        API reference
      </Link>
    </footer>
  );
}
