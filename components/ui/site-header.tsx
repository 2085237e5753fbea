"use client";

import { CircleUserRound, Factory } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useShortlist } from "@/components/shortlist/store";
import { Logo, useBranding } from "./branding";

const SECTIONS = [
  { href: "/", label: "Suppliers" },
  { href: "/industries", label: "Industries" },
  { href: "/classify", label: "Code finder" },
  { href: "/lab", label: "Lab", className: "max-sm:hidden" },
  { href: "/shortlist", label: "Shortlist" },
];

function Brand(): ReactNode {
  const { name, logo } = useBranding();
  return (
    <div className="flex h-14 min-w-0 flex-1 items-center">
      <Link href="/" prefetch={false} className="flex min-w-0 items-center gap-2.5">
        {logo ? (
          <Logo src={logo} />
        ) : (
          <span className="rounded-lg bg-accent p-1.5 text-on-accent">
            <Factory size={18} />
          </span>
        )}
        <span
          className={`line-clamp-2 leading-tight font-bold tracking-tight sm:text-lg ${name ? "text-sm" : "text-lg"}`}
        >
          {name ?? "EID"}
        </span>
        {!name && (
          <span className="hidden text-sm whitespace-nowrap text-muted md:inline">Electronic Industrial Directory</span>
        )}
      </Link>
    </div>
  );
}

export function SiteHeader(): ReactNode {
  const pathname = usePathname();
  const shortlisted = useShortlist()?.length ?? 0;
  return (
    <header className="border-b border-line bg-card">
      <a href="#main" className="button absolute top-1.5 left-2 z-10 not-focus:-translate-y-20">
        Skip to content
      </a>
      <div className="column flex flex-wrap items-center gap-x-4">
        <Brand />
        <div className="flex items-center gap-1 text-sm font-medium whitespace-nowrap lg:order-last">
          <Link href="/register" prefetch={false} className="chip">
            List your company
          </Link>
          <Link href="/admin" prefetch={false} title="Admin" className="-mr-2 rounded-lg p-2 text-muted hover:text-ink">
            <CircleUserRound size={20} />
            <span className="sr-only">Admin</span>
          </Link>
        </div>
        <nav
          aria-label="Sections"
          className="-mx-1.5 flex text-sm font-medium whitespace-nowrap max-lg:min-w-full max-lg:pb-2 sm:gap-1"
        >
          {SECTIONS.map(({ href, label, className = "" }) => (
            <Link
              key={href}
              href={href}
              prefetch={false}
              aria-current={pathname === href || pathname.startsWith(`${href}/`) ? "page" : undefined}
              className={`rounded-lg px-1.5 py-2 sm:px-3 text-muted hover:text-ink aria-[current]:bg-tint aria-[current]:text-accent ${className}`}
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
