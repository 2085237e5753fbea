import { z } from "zod";

/** An http or https address. A bare domain gets https. */
export function readWebsite(text: string): string | undefined {
  const address = /^[a-z][a-z+-]*:/i.test(text) ? text : `https://${text.replace(/^\/\//, "")}`;
  const url = URL.parse(address);
  if (!url || /\s/.test(address)) return undefined;
  const { protocol, hostname, username, password, href } = url;
  const isDomain = /^([\w-]+\.)+[a-z][a-z\d-]+\.?$/.test(hostname);
  return /^https?:$/.test(protocol) && isDomain && !username && !password ? href : undefined;
}

export function readEmail(text: string): string | undefined {
  const address = text.replace(/^mailto:/i, "").replace(/^[^<]*<(.+)>$/, "$1");
  return z.regexes.email.test(address) ? address : undefined;
}

/** As written. `1.55501E+10` is a number whose digits a spreadsheet has lost. */
export function readPhone(text: string): string | undefined {
  return text.replace(/\D/g, "").length >= 5 && !/\dE\+\d/i.test(text) ? text.replace(/^(\d+)\.0$/, "$1") : undefined;
}
