const PAINT = ["fill", "fill-opacity", "stroke", "stroke-width", "font-size", "font-weight", "letter-spacing"];
const MARGIN = 16;

/** Saves a picture as it now looks, in a file that needs none of the page's styles. */
export function saveSvg(svg: SVGSVGElement, name: string): void {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = svg.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((element, at) => {
    const style = getComputedStyle(originals.item(at));
    for (const property of PAINT) element.setAttribute(property, style.getPropertyValue(property));
    element.removeAttribute("class");
  });
  const [width, height] = [svg.clientWidth + 2 * MARGIN, svg.clientHeight + 2 * MARGIN];
  const area = { x: -MARGIN, y: -MARGIN, width, height };
  const ground = document.createElementNS(svg.namespaceURI, "rect");
  const set = (element: Element, attributes: object): void => {
    for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  };
  set(ground, { ...area, fill: getComputedStyle(svg.closest(".card") ?? svg).backgroundColor });
  set(copy, { width, height, viewBox: Object.values(area).join(" "), "font-family": "Inter, Arial, sans-serif" });
  copy.removeAttribute("class");
  copy.prepend(ground);
  const href = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
