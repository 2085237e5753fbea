import Link from "next/link";
import type { ReactNode } from "react";
import { DeadEnd } from "@/components/ui/dead-end";

export default function NotFound(): ReactNode {
  return (
    <DeadEnd title="Page not found" explanation="The address may be mistyped, or the listing may have been removed.">
      <Link href="/" className="button">
        Search for suppliers
      </Link>
    </DeadEnd>
  );
}
