// Pans and zooms a grid within its plot.
import { type D3ZoomEvent, select, zoom, zoomIdentity, zoomTransform, type ZoomTransform } from "d3";
import { type RefObject, useEffectEvent, useLayoutEffect, useMemo, useState } from "react";
import { clamp } from "../ui/clamp.ts";
import { type CellGrid, ROOMY_CELL } from "./grid.ts";
import type { GridCell } from "./plane.ts";

/** A press that moves further is a pan, and no click. */
const CLICK_DISTANCE = 4;

interface PanZoom {
  readonly transform: ZoomTransform;
  readonly zoomBy: (factor: number) => void;
}

/**
 * The view moves to `followed` when that leaves it. A bare wheel is left to scroll the list of tensors, unless
 * `takesWheel`. A pinch comes as a wheel with Ctrl.
 */
export function usePanZoom(
  ref: RefObject<HTMLElement | null>,
  { plane, cell }: CellGrid,
  followed: GridCell,
  takesWheel: boolean,
): PanZoom {
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(() => zoom<HTMLElement, unknown>().duration(0).clickDistance(CLICK_DISTANCE), []);
  const width = plane.columns * cell.width;
  const height = plane.rows * cell.height;
  const maxScale = 1.25 * Math.max(ROOMY_CELL.width / cell.width, ROOMY_CELL.height / cell.height);

  useLayoutEffect(() => {
    behaviour.filter(function (event: MouseEvent | TouchEvent) {
      // One finger scrolls the list of tensors, until there is something to pan.
      if ("touches" in event) return event.touches.length > 1 || zoomTransform(this).k > 1;
      return event.type === "wheel" ? takesWheel || event.ctrlKey || event.metaKey : !event.button;
    });
  }, [behaviour, takesWheel]);

  useLayoutEffect(() => {
    const element = ref.current!;
    behaviour
      .scaleExtent([1, maxScale])
      .constrain(({ x, y, k }) =>
        zoomIdentity
          .translate(clamp(x, element.clientWidth - width * k, 0), clamp(y, element.clientHeight - height * k, 0))
          .scale(k),
      )
      .on("zoom", (event: D3ZoomEvent<HTMLElement, unknown>) => setTransform(event.transform));
    // Moves nothing, but brings the view within its new bounds.
    behaviour.scaleBy(select(element).call(behaviour).on("dblclick.zoom", null), 1);
  }, [ref, behaviour, width, height, maxScale]);

  const reveal = useEffectEvent((row: number, column: number) => {
    const element = ref.current!;
    const centre: [number, number] = [(column + 0.5) * cell.width, (row + 0.5) * cell.height];
    const [x, y] = transform.apply(centre);
    const isInView = x >= 0 && y >= 0 && x <= element.clientWidth && y <= element.clientHeight;
    if (!isInView) behaviour.translateTo(select(element), ...centre);
  });
  useLayoutEffect(() => reveal(followed.row, followed.column), [followed.row, followed.column]);

  return { transform, zoomBy: (factor) => behaviour.scaleBy(select(ref.current!), factor) };
}
