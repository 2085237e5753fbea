import type { NextConfig } from "next";

const SECURITY_HEADERS = {
  "Content-Security-Policy": "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
};

const config: NextConfig = {
  poweredByHeader: false,
  // Development mode would otherwise write an AGENTS.md into the checkout.
  agentRules: false,
  // Each page loads at its first request instead, which spares the start a quarter of a second.
  experimental: { preloadEntriesOnStart: false },
  headers: async () => [
    { source: "/:path*", headers: Object.entries(SECURITY_HEADERS).map(([key, value]) => ({ key, value })) },
  ],
};

export default config;
