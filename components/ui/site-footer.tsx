"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useBranding } from "./branding";

const LINKS = [
  { href: "/lab", label: "Similarity lab" },
  { href: "/api-reference", label: "API reference" },
];

export function SiteFooter(): ReactNode {
  const { name } = useBranding();
  return (
    <footer className="column mt-12 flex flex-wrap justify-between gap-x-6 gap-y-2 py-6 text-xs text-muted">
      <p>
        {name && `${name} runs on `}EID, the Electronic Industrial Directory. Industries follow the 1987 Standard
        Industrial Classification (SIC).
      </p>
      <p className="flex gap-4">
        {LINKS.map(({ href, label }) => (
          <Link key={href} href={href} prefetch={false} className="link">
            {label}
          </Link>
        ))}
      </p>
    </footer>
  );
}
