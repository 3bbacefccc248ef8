// The drawing of a layout, with the controls that move it.
/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- it takes keys */
import { useEffect, useEffectEvent, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { Camera } from "./camera.ts";
import { draw } from "./drawing.ts";
import type { Actions } from "./drawNodes.ts";
import type { Box } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { Minimap } from "./Minimap.tsx";

const ZOOM_STEP = 1.3;
const PAN_STEP = 60;
/** With more phi edges than this, each shows only while the pointer is on its line or its control edge. */
const FEW_PHI_EDGES = 24;

const KEYS: Readonly<Record<string, (camera: Camera) => void>> = {
  ArrowLeft: (camera) => camera.panBy(-PAN_STEP, 0),
  ArrowRight: (camera) => camera.panBy(PAN_STEP, 0),
  ArrowUp: (camera) => camera.panBy(0, -PAN_STEP),
  ArrowDown: (camera) => camera.panBy(0, PAN_STEP),
  "+": (camera) => camera.zoomBy(ZOOM_STEP),
  "=": (camera) => camera.zoomBy(ZOOM_STEP),
  "-": (camera) => camera.zoomBy(1 / ZOOM_STEP),
  "0": (camera) => camera.fit(),
};

interface Props {
  readonly layout: Layout;
  readonly actions: Actions;
}

export function GraphCanvas({ layout, actions }: Props): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  const content = useRef<SVGGElement>(null);
  const camera = useRef<Camera>(null);
  const [visible, setVisible] = useState<Box>();
  const [phiChoice, setPhiChoice] = useState<boolean>();
  const phiCount = layout.graph.phiEdges.filter((edge) => edge.definition).length;
  const showsPhis = phiChoice ?? phiCount <= FEW_PHI_EDGES;

  const reveal = useEffectEvent<Actions["reveal"]>((span) => actions.reveal(span));
  const setLoopFolded = useEffectEvent<Actions["setLoopFolded"]>((name, isFolded) => {
    camera.current!.hold(name);
    actions.setLoopFolded(name, isFolded);
  });
  const setBlockExpanded = useEffectEvent<Actions["setBlockExpanded"]>((name, isExpanded) => {
    camera.current!.hold(name);
    actions.setBlockExpanded(name, isExpanded);
  });

  useEffect(() => {
    camera.current ??= new Camera(svg.current!, content.current!, setVisible);
    draw(content.current!, layout, { reveal, setLoopFolded, setBlockExpanded });
    camera.current.show(layout);
  }, [layout]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const move = KEYS[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(camera.current!);
  };

  return (
    <>
      <svg
        ref={svg}
        className={showsPhis ? "graph-canvas shows-phis" : "graph-canvas"}
        role="application"
        aria-label={`Blocks of ${layout.graph.function}. Arrow keys pan, plus and minus zoom, and 0 fits.`}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <g ref={content} />
      </svg>
      {visible && <Minimap layout={layout} visible={visible} onPick={(point) => camera.current!.centreOn(point)} />}
      <div className="graph-tools">
        {phiCount > 0 && (
          <button className="quiet" aria-pressed={showsPhis} onClick={() => setPhiChoice(!showsPhis)}>
            Phi edges
          </button>
        )}
        <button className="quiet" aria-label="Zoom out" onClick={() => camera.current!.zoomBy(1 / ZOOM_STEP)}>
          −
        </button>
        <button className="quiet" aria-label="Zoom in" onClick={() => camera.current!.zoomBy(ZOOM_STEP)}>
          +
        </button>
        <button className="quiet" onClick={() => camera.current!.fit()}>
          Fit
        </button>
      </div>
    </>
  );
}
