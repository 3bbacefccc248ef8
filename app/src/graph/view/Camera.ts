// Pans and zooms the drawing, and chooses the view when a new layout comes.
import { type D3ZoomEvent, easeCubicOut, interpolate, select, zoom, zoomTransform, type ZoomTransform } from "d3";
import type { PixelSize } from "../../ui/browser/useSize.ts";
import { prefersReducedMotion } from "../drawing/svg.ts";
import { type Box, centreOf, covers, distance, type Point } from "../geometry.ts";
import type { GraphLayout } from "../layout/layout.ts";
import {
  frameAsBefore,
  frameStart,
  frameToHold,
  frameToRead,
  frameWhole,
  isReadableWhole,
  visibleBox,
} from "./framing.ts";

/** Below this scale rows are too small to read, and the stylesheet hides them. */
const DISTANT_SCALE = 0.25;
const GLIDE_MILLISECONDS = 220;

export class Camera {
  readonly #svg: SVGSVGElement;
  readonly #zoom = zoom<SVGSVGElement, unknown>().scaleExtent([0.002, 3]).clickDistance(4).interpolate(interpolate);
  #layout: GraphLayout | undefined;
  /** Until the user moves it, the view follows the layout and the pane's size. */
  #framing: typeof frameStart | undefined = frameStart;
  #anchorName: string | undefined;
  /** What was last to be kept in view, until something else moves the view. */
  #subjects: readonly Box[] = [];

  constructor(svg: SVGSVGElement, content: SVGGElement, onMove: (visible: Box, isReadable: boolean) => void) {
    this.#svg = svg;
    // The default extent throws once the drawing has left the page, which is itself a resize.
    this.#zoom.extent((): [[number, number], [number, number]] => [
      [0, 0],
      [svg.clientWidth, svg.clientHeight],
    ]);
    this.#zoom.on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      if (sourceEvent) this.#letGo();
      content.setAttribute("transform", transform.toString());
      const isReadable = transform.k >= DISTANT_SCALE;
      content.classList.toggle("is-distant", !isReadable);
      onMove(visibleBox(transform, this.#view), isReadable);
    });
    select(svg)
      .call(this.#zoom)
      .on("dblclick.zoom", null)
      .on("focusin", ({ target }: FocusEvent) => this.#bringIntoView(target as Element));
    // Reframing cuts a glide short, so that starts again.
    new ResizeObserver(() => {
      this.#reframe();
      this.keepInView(this.#subjects);
    }).observe(svg);
  }

  /** Calls back when the user has finished zooming, with the scale that they came from and the one they chose. */
  onZoomed(listener: (from: number, to: number) => void): void {
    let from = 1;
    this.#zoom.on("start", () => (from = zoomTransform(this.#svg).k));
    this.#zoom.on("end", () => this.#framing ?? listener(from, zoomTransform(this.#svg).k));
  }

  get isReadableWhole(): boolean {
    return isReadableWhole(this.#layout!, this.#view);
  }

  /** Shows a layout that differs from the last only in the blocks that are open in place. Nothing above them moves. */
  showOpened(layout: GraphLayout): void {
    const before = this.#layout!;
    const opened = layout.nodes.find((node, index) => !node.full && before.nodes[index]!.full);
    const isByHand = this.#anchorName !== undefined;
    if (opened) this.#letGo();
    this.#layout = layout;
    this.#anchorName = undefined;
    this.#reframe(opened && frameToRead(opened, zoomTransform(this.#svg)));
    if (opened && isByHand) this.keepInView([opened]);
  }

  show(layout: GraphLayout): void {
    const before = this.#layout;
    const transform = zoomTransform(this.#svg);
    const kept =
      before?.graph.function === layout.graph.function
        ? frameAsBefore({ layout: before, transform, view: this.#view }, layout, this.#anchorName)
        : undefined;
    const isZoomedOut = layout.isOverview && !before?.isOverview && isReadableWhole(layout, this.#view);
    if (!kept || isZoomedOut) this.#framing = frameStart;
    else if (before?.isOverview && !layout.isOverview) this.#framing = undefined;
    this.#layout = layout;
    this.#subjects = [];
    this.#anchorName = undefined;
    this.#reframe(kept);
  }

  /** The block of this name will stay where it is on the screen when the next layout comes. */
  hold(name: string): void {
    // The button that was pressed is about to be drawn anew, and would take the focus away with it.
    this.#svg.focus({ preventScroll: true });
    this.#anchorName = name;
    this.#framing = undefined;
  }

  fit(): void {
    this.#letGo();
    this.#framing = frameWhole;
    this.#reframe();
  }

  zoomBy(factor: number): void {
    this.#letGo();
    this.#zoom.scaleBy(select(this.#svg), factor);
  }

  /** In pixels of the screen. */
  panBy(x: number, y: number): void {
    const { k } = zoomTransform(this.#svg);
    this.#letGo();
    this.#zoom.translateBy(select(this.#svg), -x / k, -y / k);
  }

  centreOn({ x, y }: Point): void {
    this.#letGo();
    this.#zoom.translateTo(select(this.#svg), x, y);
  }

  /** Pans only if it must. The boxes are ever smaller parts of what should be seen. */
  keepInView(boxes: readonly Box[]): void {
    this.#subjects = boxes;
    if (boxes.length === 0 || !this.#hasRoom) return;
    const svg = select(this.#svg).interrupt();
    const before = zoomTransform(this.#svg);
    const after = frameToHold(boxes, before, this.#view);
    if (distance(before, after) < 1) return;
    this.#framing = undefined;
    const glide = prefersReducedMotion() ? svg : svg.transition().duration(GLIDE_MILLISECONDS).ease(easeCubicOut);
    this.#zoom.transform(glide, after);
  }

  /** The user has moved the view, and it stays where they put it. */
  #letGo(): void {
    this.#framing = undefined;
    this.#subjects = [];
  }

  get #hasRoom(): boolean {
    return this.#view.width > 50 && this.#view.height > 50;
  }

  get #view(): PixelSize {
    return { width: this.#svg.clientWidth, height: this.#svg.clientHeight };
  }

  #bringIntoView(element: Element): void {
    const frame = this.#svg.getBoundingClientRect();
    const box = element.getBoundingClientRect();
    if (!element.matches(":focus-visible") || covers(frame, box)) return;
    this.panBy(centreOf(box).x - centreOf(frame).x, centreOf(box).y - centreOf(frame).y);
  }

  #reframe(otherwise: ZoomTransform = zoomTransform(this.#svg)): void {
    const framed = this.#layout && this.#hasRoom ? this.#framing?.(this.#layout, this.#view) : undefined;
    this.#zoom.transform(select(this.#svg), framed ?? otherwise);
  }
}
