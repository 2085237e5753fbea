"use client";

import { useMutation } from "@tanstack/react-query";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import type { Account, Role } from "@/lib/http/permit";
import { hasRole, homeOf } from "@/lib/http/roles";
import { adminFetch } from "./admin-fetch";

const SECTIONS: { href: string; label: string; least: Role }[] = [
  { href: "/admin", label: "Dashboard", least: "editor" },
  { href: "/admin/companies", label: "Companies", least: "editor" },
  { href: "/admin/review", label: "Review", least: "editor" },
  { href: "/admin/imports", label: "Imports", least: "editor" },
  { href: "/admin/sites", label: "Web sites", least: "editor" },
  { href: "/admin/words", label: "Synonyms", least: "editor" },
  { href: "/admin/links", label: "Links", least: "editor" },
  { href: "/admin/accounts", label: "Accounts", least: "admin" },
  { href: "/admin/backups", label: "Backups", least: "admin" },
  { href: "/admin/settings", label: "Settings", least: "admin" },
];

export function AdminNav({ account }: { account: Account }): ReactNode {
  const pathname = usePathname();
  const signOut = useMutation({
    mutationFn: () => adminFetch("/api/admin/sign-out", { method: "POST" }),
    // A whole new page, so that nothing that was loaded stays in memory.
    onSettled: () => window.location.assign("/admin/sign-in"),
  });
  const sections =
    account.role === "company"
      ? [{ href: homeOf(account), label: "Your listing" }]
      : SECTIONS.filter(({ least }) => hasRole(account, least));
  const current = sections.findLast(
    ({ href }) => pathname === href || (href !== "/admin" && pathname.startsWith(href)),
  );
  return (
    <div className="border-b border-line bg-card">
      <div className="column flex flex-wrap-reverse items-center justify-between gap-x-6 text-sm">
        <nav aria-label="Admin" className="-mx-2.5 flex flex-wrap font-medium">
          {sections.map(({ href, label }) => (
            <Link
              key={href}
              href={href}
              prefetch={false}
              aria-current={href === current?.href ? "page" : undefined}
              className="border-b-2 border-transparent px-2.5 py-2.5 text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-accent"
            >
              {label}
            </Link>
          ))}
        </nav>
        <div className="flex min-w-0 items-center gap-4 py-2 text-muted">
          <Link
            href="/admin/password"
            prefetch={false}
            title="Change your password"
            className="max-w-56 truncate hover:text-ink"
          >
            {account.actor}
          </Link>
          <button type="button" className="link cursor-pointer whitespace-nowrap" onClick={() => signOut.mutate()}>
            Sign out
          </button>
        </div>
      </div>
    </div>
  );
}
