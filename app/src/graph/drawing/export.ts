// The drawing as an SVG file that needs no stylesheet.
import { create, rgb } from "d3";
import { widened } from "../geometry.ts";

const MARGIN = 16;
const INHERITED = [
  ["fill", "fill-opacity", "stroke", "stroke-opacity"],
  ["stroke-width", "stroke-dasharray", "stroke-linejoin", "paint-order"],
  ["font-family", "font-size", "font-style", "font-weight", "text-anchor", "dominant-baseline"],
].flat();
/** They mean nothing in a picture. */
const CONTROLS = ".graph-reach, .graph-toggle, .graph-block:not(.has-breakpoint) .graph-breakpoint";
const PAGE_ATTRIBUTES = ["class", "style", "role", "tabindex"];
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** A mixed colour is computed to a form that only browsers read. */
function portable(value: string): string {
  if (!value.startsWith("color(srgb ")) return value;
  const [red, green, blue, alpha] = value.match(/[\d.]+(?:e-\d+)?/g)!.map(Number);
  return rgb(255 * red!, 255 * green!, 255 * blue!, alpha).formatRgb();
}

/** A copy that has, as attributes, the styles in which it differs from its parent. */
function styledCopy(element: Element, inherited: readonly string[]): Element[] {
  const style = getComputedStyle(element);
  if (element.matches(CONTROLS) || (style.display === "none" && element.tagName !== "title")) return [];
  const copy = element.cloneNode(element.childElementCount === 0) as Element;
  for (const name of PAGE_ATTRIBUTES) copy.removeAttribute(name);
  const values = INHERITED.map((name) => style.getPropertyValue(name));
  for (const [index, value] of values.entries()) {
    if (value !== inherited[index]) copy.setAttribute(INHERITED[index]!, portable(value));
  }
  if (style.opacity !== "1") copy.setAttribute("opacity", style.opacity);
  if (element.tagName === "text") copy.setAttribute("xml:space", "preserve");
  for (const child of [...element.children].flatMap((each) => styledCopy(each, values))) copy.append(child);
  return [copy];
}

/** All of the drawing, whatever the view shows of it. */
export function exportSvg(content: SVGGElement): Blob {
  const wasDistant = content.classList.contains("is-distant");
  content.classList.remove("is-distant");
  const { x, y, width, height } = widened(content.getBBox(), MARGIN);
  const picture = styledCopy(content, [])[0]!;
  content.classList.toggle("is-distant", wasDistant);
  picture.removeAttribute("transform");

  const svg = create("svg")
    .attr("viewBox", [x, y, width, height].join(" "))
    .attr("width", width)
    .attr("height", height);
  const { backgroundColor } = getComputedStyle(content.closest(".graph")!);
  svg.append("path").attr("d", `M${x},${y}h${width}v${height}H${x}z`).attr("fill", backgroundColor);
  svg.append(() => picture);
  const text = new XMLSerializer().serializeToString(svg.node()!);
  return new Blob([text.replace(NOT_XML, "\ufffd")], { type: "image/svg+xml" });
}
