"use client";

import { Factory } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useShortlist } from "@/components/shortlist/store";

const SECTIONS = [
  { href: "/", label: "Suppliers" },
  { href: "/industries", label: "Industries" },
  { href: "/classify", label: "Code finder" },
  { href: "/shortlist", label: "Shortlist" },
];

export function SiteHeader(): ReactNode {
  const pathname = usePathname();
  const shortlisted = useShortlist()?.length ?? 0;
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
          <span className="text-lg font-bold tracking-tight max-[26rem]:sr-only">EID</span>
          <span className="hidden text-sm text-muted md:inline">Electronic Industrial Directory</span>
        </Link>
        <nav aria-label="Sections" className="flex text-sm font-medium whitespace-nowrap sm:gap-1">
          {SECTIONS.map(({ href, label }) => (
            <Link
              key={href}
              href={href}
              prefetch={false}
              aria-current={href === pathname ? "page" : undefined}
              className="rounded-lg px-2 py-2 sm:px-3 text-muted hover:text-ink aria-[current]:bg-tint aria-[current]:text-accent"
            >
              {label}
              {href === "/shortlist" && shortlisted > 0 && (
                <>
                  {" "}
                  <span className="inline-block min-w-5 rounded-full bg-accent px-1 text-center text-xs leading-5 text-on-accent tabular-nums">
                    {shortlisted}
                  </span>
                </>
              )}
            </Link>
          ))}
        </nav>
      </div>
    </header>
  );
}
