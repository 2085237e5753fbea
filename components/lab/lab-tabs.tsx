"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

const TABS = [
  { href: "/lab", label: "Compare words" },
  { href: "/lab/senses", label: "Word senses" },
  { href: "/lab/headings", label: "Heading scores" },
  { href: "/lab/neighbours", label: "Learned neighbours" },
  { href: "/lab/align", label: "Align sentences" },
];

export function LabTabs(): ReactNode {
  const pathname = usePathname();
  return (
    <nav
      aria-label="Lab"
      className="mt-5 flex flex-wrap gap-x-4 border-b border-line text-xs font-medium sm:gap-x-5 sm:text-sm"
    >
      {TABS.map(({ href, label }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={href === pathname ? "page" : undefined}
          className="-mb-px border-b-2 border-transparent py-2.5 text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-accent"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
