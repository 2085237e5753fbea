"use client";

import { Factory } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

const SECTIONS = [
  { href: "/", label: "Suppliers" },
  { href: "/classify", label: "Code finder" },
];

export function SiteHeader(): ReactNode {
  const pathname = usePathname();
  return (
    <header className="border-b border-line bg-card">
      <a href="#main" className="button absolute top-1.5 left-2 z-10 not-focus:-translate-y-20">
        Skip to content
      </a>
      <div className="column flex h-14 items-center justify-between">
        <Link href="/" prefetch={false} className="flex items-center gap-2.5">
          <span className="rounded-lg bg-accent p-1.5 text-on-accent">
            <Factory size={18} />
          </span>
          <span className="text-lg font-bold tracking-tight">EID</span>
          <span className="hidden text-sm text-muted sm:inline">Electronic Industrial Directory</span>
        </Link>
        <nav aria-label="Sections" className="flex gap-1 text-sm font-medium">
          {SECTIONS.map(({ href, label }) => (
            <Link
              key={href}
              href={href}
              prefetch={false}
              aria-current={href === pathname ? "page" : undefined}
              className="rounded-lg px-3 py-2 text-muted hover:text-ink aria-[current]:bg-tint aria-[current]:text-accent"
            >
              {label}
            </Link>
          ))}
        </nav>
      </div>
    </header>
  );
}
