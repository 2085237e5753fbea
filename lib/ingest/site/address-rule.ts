import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { parse } from "tldts";
import { EidError } from "@/lib/errors";

/** Gives the IP addresses at which a URL may be asked for, or throws. Nothing else decides where a request goes. */
export type AddressRule = (url: URL) => Promise<string[]>;

export type Resolver = (hostname: string) => Promise<string[]>;

const WEB_PORTS = ["", "80", "443", "8080", "8443"];
const GLOBAL_UNICAST = ipaddr.parseCIDR("2000::/3");
/** How a network without IPv4 reaches an IPv4 address, which is in the last four bytes (RFC 6052). */
const NAT64 = ipaddr.parseCIDR("64:ff9b::/96");
/** Azure's platform services, which answer every machine there at this seemingly public address. */
const AZURE_HOST = "168.63.129.16";

function isPublic(address: ipaddr.IPv4 | ipaddr.IPv6): boolean {
  if (address.kind() === "ipv6") {
    if (address.match(NAT64)) return isPublic(ipaddr.fromByteArray(address.toByteArray().slice(-4)));
    if (!address.match(GLOBAL_UNICAST)) return false;
  }
  return address.range() === "unicast" && address.toString() !== AZURE_HOST;
}

function refusal(fault: string): EidError {
  return new EidError("address_refused", `${fault}. Only sites on the public internet are read.`);
}

/** A name must be under a real top-level domain, and every address that it has must be public. */
export function publicOnly(resolve: Resolver): AddressRule {
  return async ({ hostname, port }) => {
    // The URL parser has already turned forms such as 0x7f.1 and 2130706433 into dotted ones.
    const host = hostname.replace(/^\[(.*)\]$/, "$1");
    const isName = !isIP(host);
    const { isIcann, domain, publicSuffix } = parse(host);
    if (isName && !(isIcann && domain && !publicSuffix?.endsWith("arpa")))
      throw refusal(`${host} is not a public name`);
    const addresses = isName ? await resolve(host) : [host];
    if (addresses.length === 0 || !addresses.every((address) => isIP(address) && isPublic(ipaddr.parse(address)))) {
      throw refusal(`${host} ${isName ? "leads to" : "is"} a private, loopback, link-local or reserved address`);
    }
    if (!WEB_PORTS.includes(port)) {
      throw new EidError(
        "address_refused",
        `Port ${port} is not read. Sites are read at ports 80, 443, 8080 and 8443.`,
      );
    }
    return addresses;
  };
}

export const PUBLIC_ADDRESSES: AddressRule = publicOnly(async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address),
);
