import { Download, Minus, Plus } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { InPageLink } from "@/components/ui/in-page-link";
import type { IndustryProfile, RelatedNeighbour } from "@/lib/navigator/answers";
import { type Address, withQuery } from "../address";
import type { Branch, Branches } from "../branch";
import { useAddress } from "../use-address";
import type { Icicle } from "./icicle";
import { saveSvg } from "./save-svg";
import { Stage } from "./stage";
import { Focus, Overview } from "./views";

interface Props {
  branches: Branches;
  branch: Branch;
  place: string | null;
  /** It may still be the last node's. */
  profile: IndustryProfile | undefined;
}

const NONE: RelatedNeighbour[] = [];
const TOOL = "chip h-8 cursor-pointer px-2.5 text-xs font-medium";

function Switch({ name, label, choices }: { name: keyof Address; label: string; choices: string[] }): ReactNode {
  const { address, hrefWith, show } = useAddress();
  return (
    <nav aria-label={label} className="flex rounded-lg border border-line bg-page p-0.5 text-xs font-medium">
      {choices.map((choice) => (
        <InPageLink
          key={choice}
          href={hrefWith({ [name]: choice })}
          onFollow={() => show({ [name]: choice })}
          aria-current={address[name] === choice ? "true" : undefined}
          className="rounded-md px-3 py-1.25 text-muted capitalize hover:text-ink aria-[current]:bg-card aria-[current]:text-accent aria-[current]:shadow-sm"
        >
          {choice}
        </InPageLink>
      ))}
    </nav>
  );
}

function Legend({ place, isEmpty }: { place: string | null; isEmpty: boolean }): ReactNode {
  if (isEmpty) return "No company is counted here, so each industry has the same room.";
  return (
    <>
      Select a cell to open it; scroll, pinch or drag to zoom and move.{" "}
      {place ? `The stronger the shade, the more concentrated ${place} is in that industry.` : ""}
    </>
  );
}

export function PicturePanel({ branches, branch, place, profile }: Props): ReactNode {
  const { code, location, view, size } = useAddress().address;
  const panel = useRef<HTMLElement>(null);
  const icicle = useRef<Pick<Icicle, "zoomBy">>(null);
  const zoomBy = (factor: number): void => icicle.current?.zoomBy(factor);
  const isEmpty = branches.root.children.every(({ companyCount }) => companyCount === 0);
  // The focus view waits for a node's related terms, and so makes one move, not two.
  const focused = (profile && branches.byCode.get(profile.code)) ?? branch;
  const related = profile?.related ?? NONE;

  function save(): void {
    const svg = panel.current?.querySelector<SVGSVGElement>("[role=application] > svg");
    if (svg) saveSvg(svg, `sic-${code || "all"}-${view}.svg`);
  }

  return (
    <section ref={panel} aria-label="Picture" className="flex min-w-0 flex-col gap-3 p-3 sm:p-4">
      <div className="flex flex-wrap items-center gap-2">
        <Switch name="view" label="View" choices={["overview", "focus"]} />
        {view === "overview" && (
          <div className="flex grow items-center gap-2 text-xs text-muted max-md:order-last max-md:w-full md:ml-2">
            Size by <Switch name="size" label="Size by" choices={["companies", "industries"]} />
            <div className="ml-auto flex gap-1 text-ink">
              <button type="button" aria-label="Zoom out" onClick={() => zoomBy(0.5)} className={`${TOOL} px-2!`}>
                <Minus size={14} />
              </button>
              <button type="button" aria-label="Zoom in" onClick={() => zoomBy(2)} className={`${TOOL} px-2!`}>
                <Plus size={14} />
              </button>
            </div>
          </div>
        )}
        <div className="ml-auto flex gap-1">
          <a
            href={withQuery("/api/v1/navigator/spreadsheet", { sic: code, location })}
            rel="nofollow"
            aria-label="Download the figures as CSV"
            className={TOOL}
          >
            <Download size={14} /> CSV
          </a>
          <button type="button" aria-label="Download the picture as SVG" onClick={save} className={TOOL}>
            <Download size={14} /> SVG
          </button>
        </div>
      </div>
      <Stage branches={branches} branch={branch} related={related} onZoom={zoomBy}>
        {(room) =>
          view === "overview" ? (
            <Overview
              ref={icicle}
              branches={branches}
              branch={branch}
              view={room}
              size={isEmpty ? "industries" : size}
            />
          ) : (
            <Focus branches={branches} branch={focused} view={room} related={related} />
          )
        }
      </Stage>
      <p className="text-xs text-muted">
        {view === "overview" ? (
          <Legend place={place} isEmpty={isEmpty} />
        ) : (
          "Select an industry to move to it. Bars compare companies; a thicker dashed line is a stronger link."
        )}
      </p>
    </section>
  );
}
