import { select } from "d3-selection";
import "d3-transition";
import { type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type Cell, cellsInView, frameOf, type Slice } from "./icicle-layout";
import { FONT_SIZE, letter, type Size, writeRuns } from "./lettering";
import { moveDuration } from "./motion";

export interface Icicle {
  /** Moves to a node. Other slices or another size are drawn there at once. */
  show(slices: Slice, code: string, view: Size): void;
  zoomBy(factor: number): void;
  remove(): void;
}

/** The darkest shade keeps the labels legible in both colour schemes. */
const OPACITY = { least: 0.07, most: 0.48 };

/** A strip's label runs up its length. */
const isUpright = ({ width, height }: Cell): boolean => width < 60 && height > 2 * width;

/** Draws the whole tree into `element`, to be zoomed along its height by wheel, drag or pinch. */
export function drawIcicle(element: SVGSVGElement): Icicle {
  const svg = select(element);
  const [boxes, labels] = [svg.append("g"), svg.append("g").attr("pointer-events", "none")];
  let shown: { slices: Slice; code: string; view: Size } | undefined;

  function draw({ k, y }: ZoomTransform): void {
    if (!shown) return;
    const { slices, code, view } = shown;
    const cells = cellsInView(slices, (at) => at * view.height * k + y, view);
    const isChosen = ({ branch, isRun }: Cell): boolean => !isRun && branch.code === code;
    boxes
      .selectAll<SVGRectElement, Cell>("rect")
      .data(cells, ({ key }) => key)
      .join((enter) => enter.append("rect").attr("class", "fill-accent stroke-2 hover:stroke-accent").attr("rx", 3))
      .attr("data-code", ({ branch }) => branch.code)
      .attr("x", ({ x }) => x)
      .attr("y", (cell) => cell.y)
      .attr("width", ({ width }) => Math.max(0, width - 2))
      .attr("height", ({ height }) => Math.max(height - 1.5, height / 2))
      .attr("fill-opacity", (cell) =>
        isChosen(cell) ? 1 : OPACITY.least + cell.shade * (OPACITY.most - OPACITY.least),
      );
    labels
      .selectAll<SVGGElement, Cell>("g")
      .data(
        cells.filter(({ isRun, height }) => !isRun && height > FONT_SIZE),
        ({ key }) => key,
      )
      .join("g")
      .attr("class", (cell) => (isChosen(cell) ? "fill-on-accent" : "fill-ink"))
      .attr("transform", (cell) =>
        isUpright(cell)
          ? `translate(${cell.x},${Math.round(cell.y + cell.height)}) rotate(-90)`
          : `translate(${Math.round(cell.x)},${Math.round(cell.y)})`,
      )
      .call(writeRuns<Cell>, (cell: Cell) => {
        const [width, height] = [cell.width - 2, cell.height - 1.5];
        return letter(cell.branch, isUpright(cell) ? { width: height, height: width } : { width, height });
      });
  }

  const zoomer = zoom<SVGSVGElement, unknown>()
    // One finger is left to scroll the page.
    .filter((event: MouseEvent | TouchEvent) => ("touches" in event ? event.touches.length > 1 : !event.button))
    .clickDistance(4)
    .on("zoom", ({ transform }: { transform: ZoomTransform }) => draw(transform));
  svg.call(zoomer).on("dblclick.zoom", null);

  return {
    show(slices, code, view): void {
      const isMove = shown?.slices === slices && shown.view.width === view.width;
      shown = { slices, code, view };
      const extent: [[number, number], [number, number]] = [
        [0, 0],
        [view.width, view.height],
      ];
      const thinnest = Math.min(...slices.descendants().map(({ x0, x1 }) => x1 - x0 || 1));
      zoomer
        .extent(extent)
        .translateExtent(extent)
        .scaleExtent([1, 1 / thinnest]);
      const { x0, x1 } = frameOf(slices.find(({ data }) => data.code === code) ?? slices);
      const target = zoomIdentity
        .translate(view.width / 2, 0)
        .scale(1 / (x1 - x0))
        .translate(-view.width / 2, -x0 * view.height);
      if (isMove) {
        draw(zoomTransform(element));
        svg.transition().duration(moveDuration()).call(zoomer.transform, target);
      } else svg.call(zoomer.transform, target);
    },
    zoomBy(factor): void {
      svg
        .transition()
        .duration(moveDuration() / 2)
        .call(zoomer.scaleBy, factor);
    },
    remove(): void {
      svg.interrupt().on(".zoom", null).selectChildren().remove();
    },
  };
}
