"use client";

import Image from "next/image";
import { createContext, type ReactNode, use } from "react";
import type { Branding } from "@/lib/service/dashboard/branding";

const BrandingContext = createContext<Branding>({ name: null, logo: null });

export function BrandingProvider({ branding, children }: { branding: Branding; children: ReactNode }): ReactNode {
  return <BrandingContext value={branding}>{children}</BrandingContext>;
}

export function useBranding(): Branding {
  return use(BrandingContext);
}

/** On white, so that a logo drawn for paper shows in the dark too. */
export function Logo({ src }: { src: string }): ReactNode {
  return (
    <Image
      src={src}
      alt=""
      width={32}
      height={32}
      loading="eager"
      className="h-8 w-auto max-w-16 shrink-0 rounded bg-[#fff] object-contain sm:max-w-40"
    />
  );
}
