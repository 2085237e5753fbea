import { usePathname, useSearchParams } from "next/navigation";
import { recordChoice } from "@/components/associations/record-choice";
import { type Address, navigatorHref, readAddress } from "./address";

export interface Navigation {
  address: Address;
  hrefWith(changes: Partial<Address>): string;
  /** Next passes the new address on without asking the server for the page, so the pictures can move to it. */
  show(changes: Partial<Address>): void;
  /** Shows a node that the visitor chose, and did not merely pass through. */
  pick(code: string): void;
}

export function useAddress(): Navigation {
  const address = readAddress(usePathname().split("/")[2] ?? "", useSearchParams());
  const hrefWith = (changes: Partial<Address>): string => navigatorHref({ ...address, ...changes });
  function show(changes: Partial<Address>): void {
    if (hrefWith(changes) !== hrefWith({})) history.pushState(null, "", hrefWith(changes));
  }
  function pick(code: string): void {
    if (code && code !== address.code) recordChoice({ industry: code });
    show({ code });
  }
  return { address, hrefWith, show, pick };
}
