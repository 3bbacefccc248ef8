// The buttons that zoom a drawing.
import type { ReactNode, RefObject } from "react";
import type { Camera } from "./Camera.ts";
import { ZOOM_STEP } from "./keys.ts";

export function ZoomButtons({ camera }: { readonly camera: RefObject<Camera | null> }): ReactNode {
  return (
    <>
      <button className="quiet" aria-label="Zoom out" onClick={() => camera.current!.zoomBy(1 / ZOOM_STEP)}>
        −
      </button>
      <button className="quiet" aria-label="Zoom in" onClick={() => camera.current!.zoomBy(ZOOM_STEP)}>
        +
      </button>
    </>
  );
}
