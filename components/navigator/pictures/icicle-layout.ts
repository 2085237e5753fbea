import { type HierarchyRectangularNode, hierarchy, partition } from "d3-hierarchy";
import { scaleLinear, scaleSqrt } from "d3-scale";
import type { Branch } from "../branch";
import type { Size } from "./lettering";

/** A node's place in the unzoomed icicle: `x0` to `x1`, from 0 at the top to 1 at the bottom. */
export type Slice = HierarchyRectangularNode<Branch>;

export interface Cell extends Size {
  key: string;
  branch: Branch;
  x: number;
  y: number;
  /** From 0 to 1. */
  shade: number;
  /** Whether it stands for a run of the branch's children that are too thin to tell apart. */
  isRun: boolean;
}

/** The width of a column whose one cell fills the view. */
const STRIP = 28;
const NARROWEST = 120;
const THINNEST = 3;

/**
 * A company with two codes counts at both but once above them, so children may outweigh their parent and are then
 * scaled to fit. Where they weigh less, the gap is the companies filed at the parent itself.
 */
export function sliceTree(root: Branch, weightOf: (branch: Branch) => number): Slice {
  const tree = hierarchy(root).eachBefore((node) => {
    const { data, parent } = node;
    const peers = data.parent?.children.reduce((sum, peer) => sum + weightOf(peer), 0) ?? 0;
    const whole = parent ? Math.max(peers, weightOf(parent.data)) : 0;
    Object.assign(node, { value: parent ? ((parent.value ?? 0) * weightOf(data)) / (whole || 1) : 1 });
  });
  return partition<Branch>()(tree);
}

/** What fills the view for a node: the node or, for an industry or an empty node, the nearest above it. */
export function frameOf(slice: Slice): Slice {
  return slice.ancestors().find(({ children, x0, x1 }) => children && x1 > x0) ?? slice;
}

const byConcentration = scaleLinear([0, 1, 3], [0, 0.3, 1]).clamp(true);
const byShare = scaleSqrt([0, 1], [0.05, 0.7]);
/** A column folds into a strip as one of its cells comes to fill the view. */
const openness = scaleLinear([0.8, 0.99], [1, 0]).clamp(true);

function shadeOf({ concentration, companyCount, parent }: Branch): number {
  if (companyCount === 0) return 0;
  if (concentration !== null) return byConcentration(concentration);
  return byShare(companyCount / Math.max(companyCount, ...(parent?.children ?? []).map((peer) => peer.companyCount)));
}

/** The cells in view, where `yOf` gives the height on the screen of a place in the unzoomed icicle. */
export function cellsInView(root: Slice, yOf: (at: number) => number, view: Size): Cell[] {
  const columns: Cell[][] = Array.from({ length: root.height + 1 }, () => []);
  const visit = (slice: Slice): void => {
    const y = Math.max(0, yOf(slice.x0));
    const height = Math.min(view.height, yOf(slice.x1)) - y;
    if (height < 0.01) return;
    const { data: branch, depth } = slice;
    const isRun = height < THINNEST;
    const [column = [], shown] = [columns[depth], (isRun && branch.parent) || branch];
    const last = column.at(-1);
    const continuesRun = isRun && last?.isRun && (last.branch === shown || y - last.y < THINNEST);
    if (continuesRun) last.height = y + height - last.y;
    else column.push({ key: branch.code, branch: shown, x: 0, y, width: 0, height, shade: shadeOf(branch), isRun });
    slice.children?.forEach(visit);
  };
  visit(root);

  const open = columns.map((cells, depth) =>
    depth === root.height ? 1 : openness(Math.max(0, ...cells.map(({ height }) => height)) / view.height),
  );
  const allOpen = open.reduce((sum, each) => sum + each, 0);
  const rest = view.width - STRIP * (columns.length - allOpen);
  const full = Math.max(rest / allOpen, Math.min(rest, NARROWEST));
  let left = 0;
  return columns.flatMap((cells, depth) => {
    const x = left;
    left += STRIP + (full - STRIP) * (open[depth] ?? 1);
    const width = Math.min(left, view.width) - x;
    return width > 1 ? cells.map((cell) => ({ ...cell, x, width })) : [];
  });
}
