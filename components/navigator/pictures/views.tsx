import { type ReactNode, type Ref, useEffect, useImperativeHandle, useMemo, useRef } from "react";
import type { RelatedNeighbour } from "@/lib/navigator/answers";
import type { Address } from "../address";
import type { Branch, Branches } from "../branch";
import { drawFocus } from "./focus-graph";
import { layOutFocus } from "./focus-layout";
import { drawIcicle, type Icicle } from "./icicle";
import { sliceTree } from "./icicle-layout";
import { FONT_SIZE, type Size } from "./lettering";

interface Props {
  branches: Branches;
  branch: Branch;
  view: Size;
}

const PICTURE = { fontSize: FONT_SIZE, className: "block touch-pan-y select-none [&_[data-code]]:cursor-pointer" };

export function Overview({
  branches: { root },
  branch: { code },
  view,
  size,
  ref,
}: Props & { size: Address["size"]; ref: Ref<Pick<Icicle, "zoomBy">> }): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  const icicle = useRef<Icicle>(null);
  const slices = useMemo(
    () => sliceTree(root, (each) => (size === "companies" ? each.companyCount : each.industries)),
    [root, size],
  );
  useEffect(() => {
    icicle.current = svg.current && drawIcicle(svg.current);
    return icicle.current?.remove;
  }, []);
  useEffect(() => icicle.current?.show(slices, code, view), [slices, code, view]);
  useImperativeHandle(ref, () => ({ zoomBy: (factor) => icicle.current?.zoomBy(factor) }), []);
  return <svg ref={svg} role="img" aria-label={`The SIC tree, sized by ${size}`} {...view} {...PICTURE} />;
}

export function Focus({ branches, branch, view, related }: Props & { related: RelatedNeighbour[] }): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  const layout = useMemo(() => {
    const relatives = related.flatMap(({ code, strength }) => {
      const relative = branches.byCode.get(code);
      return relative ? { branch: relative, strength } : [];
    });
    return layOutFocus(branch, relatives, view);
  }, [branches, branch, related, view]);
  useEffect(() => {
    if (svg.current) drawFocus(svg.current, layout);
  }, [layout]);
  return (
    <svg
      ref={svg}
      role="img"
      aria-label={`${branch.title}, with its broader, narrower and related terms`}
      width={view.width}
      height={layout.height}
      overflow="visible"
      {...PICTURE}
    />
  );
}
