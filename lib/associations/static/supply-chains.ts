import { z } from "zod";
import type { SicTree } from "@/lib/catalog/sic-tree";
import { readDataFile } from "@/lib/text/data-file";
import type { Ground } from "../association";

interface SupplyChain {
  goods: string;
  suppliers: string[];
  customers: string[];
}

/** Of a link from one industry to one other. It falls as a line spreads over more of them. */
const STRENGTH = 0.4;

let chains: SupplyChain[] | undefined;

/** The model-written table of `data/supply-chains.yaml`, read once a process. */
export function supplyChains(): SupplyChain[] {
  chains ??= Object.entries(readDataFile("supply-chains.yaml", z.record(z.string(), z.string()))).map(
    ([goods, line]) => {
      const [suppliers = [], customers = []] = line.split(" > ").map((codes) => codes.split(" "));
      return { goods, suppliers, customers };
    },
  );
  return chains;
}

/** A node's suppliers and customers. A line that names a branch speaks for all that is in it. */
export function supplyGrounds(sic: SicTree, code: string): Ground[] {
  const lineal = new Set([...sic.lineage(code), ...sic.subtree(code)].map((node) => node.code));
  const sizeOf = (node: string): number => sic.industriesUnder(node).length;
  const grounds: Ground[] = [];
  for (const { goods, suppliers, customers } of supplyChains()) {
    const add = (own: string[], others: string[], kind: Ground["kind"], reason: string): void => {
      const named = own.find((each) => lineal.has(each));
      if (!named) return;
      for (const other of others) {
        const spread = Math.max(sizeOf(named), sizeOf(code)) * sizeOf(other) * others.length;
        grounds.push({ code: other, kind, strength: STRENGTH / spread ** 0.2, reason });
      }
    };
    add(customers, suppliers, "supplier", `Supplies ${goods}`);
    add(suppliers, customers, "customer", `Buys ${goods}`);
  }
  return grounds;
}
