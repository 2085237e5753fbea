import "@fontsource-variable/inter";
import "./globals.css";
import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { BrandingProvider } from "@/components/ui/branding";
import { QueryProvider } from "@/components/ui/query-provider";
import { SiteFooter } from "@/components/ui/site-footer";
import { SiteHeader } from "@/components/ui/site-header";
import { runningService } from "@/lib/service/running";

// Titles are rendered by `PageTitle`, so that they follow a search made in the browser.
export const metadata: Metadata = {
  description: "Say what you need in your own words and get ranked suppliers, each with the reason it matched.",
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  // No page may be rendered ahead of its request, whose nonce its scripts need.
  await connection();
  return (
    <html lang="en">
      <body className="flex min-h-dvh flex-col bg-page text-ink antialiased">
        <BrandingProvider branding={await runningService().dashboard.branding()}>
          <SiteHeader />
          <main id="main" tabIndex={-1} className="grow outline-none">
            <QueryProvider>{children}</QueryProvider>
          </main>
          <SiteFooter />
        </BrandingProvider>
      </body>
    </html>
  );
}
