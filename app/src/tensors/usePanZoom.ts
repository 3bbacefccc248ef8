// Pans and zooms a grid within its plot.
import { select, zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from "d3";
import { useLayoutEffect, useMemo, useState, type RefObject } from "react";
import { ROOMY_CELL, type Grid } from "./grid.ts";

interface PanZoom {
  readonly transform: ZoomTransform;
  readonly zoomBy: (factor: number) => void;
}

/** A bare wheel is left to scroll the list of tensors, unless `takesWheel`. A pinch comes as a wheel with Ctrl. */
export function usePanZoom(ref: RefObject<HTMLElement | null>, { plane, cell }: Grid, takesWheel: boolean): PanZoom {
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(() => zoom<HTMLElement, unknown>().duration(0), []);
  const width = plane.columns * cell.width;
  const height = plane.rows * cell.height;
  const maxScale = 2 * Math.max(ROOMY_CELL.width / cell.width, ROOMY_CELL.height / cell.height);

  useLayoutEffect(() => {
    behaviour.filter((event: MouseEvent) =>
      event.type === "wheel" ? takesWheel || event.ctrlKey || event.metaKey : !event.button,
    );
  }, [behaviour, takesWheel]);

  useLayoutEffect(() => {
    const element = ref.current!;
    const clamp = (offset: number, slack: number): number => Math.min(0, Math.max(offset, slack));
    behaviour
      .scaleExtent([1, maxScale])
      .constrain(({ x, y, k }) =>
        zoomIdentity
          .translate(clamp(x, element.clientWidth - width * k), clamp(y, element.clientHeight - height * k))
          .scale(k),
      )
      .on("zoom", (event: D3ZoomEvent<HTMLElement, unknown>) => setTransform(event.transform));
    // Moves nothing, but brings the view within its new bounds.
    behaviour.scaleBy(select(element).call(behaviour), 1);
  }, [ref, behaviour, width, height, maxScale]);

  return { transform, zoomBy: (factor) => behaviour.scaleBy(select(ref.current!), factor) };
}
