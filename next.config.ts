import type { NextConfig } from "next";

// The security headers are set in lib/server, which also sees the responses that Next does not write.
const config: NextConfig = {
  poweredByHeader: false,
  // No page uses the optimiser, and this turns its route off.
  images: { unoptimized: true },
  // Development mode would otherwise write an AGENTS.md into the checkout.
  agentRules: false,
  // Each page loads at its first request instead, which spares the start a quarter of a second.
  experimental: { preloadEntriesOnStart: false },
};

export default config;
