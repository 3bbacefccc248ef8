// The drawing of a layout, with the controls that move it.
/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- it takes keys */
import { type KeyboardEvent, type ReactNode, type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { download } from "../ui/browser/download.ts";
import type { Actions } from "./actions.ts";
import { draw, type GraphDrawing } from "./drawing/drawing.ts";
import { exportSvg } from "./drawing/export.ts";
import type { Box } from "./geometry.ts";
import type { GraphLayout } from "./layout/layout.ts";
import { HitCounts } from "./overlay/HitCounts.tsx";
import { usesOf } from "./overlay/marks.ts";
import type { Overlay } from "./overlay/useOverlay.ts";
import { Camera } from "./view/Camera.ts";
import { handleKey, KEY_HELP, ZOOM_STEP } from "./view/keys.ts";
import { Minimap } from "./view/Minimap.tsx";

/** With more phi edges than this, each shows only while the pointer is on its line or its control edge. */
const FEW_PHI_EDGES = 24;

interface Props {
  readonly layout: GraphLayout;
  readonly overlay: Overlay;
  readonly actions: Actions;
}

export function GraphCanvas({ layout, overlay, actions }: Props): ReactNode {
  const { graph } = layout;
  const { position, tally, selectedLine, breakpoints } = overlay;
  const svg = useRef<SVGSVGElement>(null);
  const content = useRef<SVGGElement>(null);
  const camera = useRef<Camera>(null);
  const drawing = useRef<GraphDrawing>(null);
  const [visible, setVisible] = useState<Box>();
  const [phiChoice, setPhiChoice] = useState<boolean>();
  const [follows, setFollows] = useState(true);
  const phiCount = graph.phiEdges.filter((edge) => edge.definition).length;
  const showsPhis = phiChoice ?? phiCount <= FEW_PHI_EDGES;

  const reveal = useEffectEvent<Actions["reveal"]>((span) => actions.reveal(span));
  const selectLine = useEffectEvent<Actions["selectLine"]>((line) => actions.selectLine(line));
  const toggleBreakpoint = useEffectEvent<Actions["toggleBreakpoint"]>((name) => actions.toggleBreakpoint(name));
  const setLoopFolded = useEffectEvent<Actions["setLoopFolded"]>((name, isFolded) => {
    camera.current!.hold(name);
    actions.setLoopFolded(name, isFolded);
  });
  const setBlockExpanded = useEffectEvent<Actions["setBlockExpanded"]>((name, isExpanded) => {
    camera.current!.hold(name);
    actions.setBlockExpanded(name, isExpanded);
  });

  useEffect(() => {
    camera.current ??= new Camera(svg.current!, content.current!, (area, isReadable) => {
      drawing.current!.fillIn(area, isReadable);
      setVisible(area);
    });
    const handlers = { reveal, selectLine, toggleBreakpoint, setLoopFolded, setBlockExpanded };
    drawing.current = draw(content.current!, layout, handlers);
    camera.current.show(layout);
  }, [layout]);

  useEffect(() => drawing.current!.showCounts(tally), [layout, tally]);

  useEffect(() => {
    const subjects = drawing.current!.showPosition(position);
    camera.current!.keepInView(follows ? subjects : []);
  }, [layout, position, follows]);

  useEffect(() => {
    const isSelected = selectedLine !== undefined;
    drawing.current!.mark("is-selected", isSelected ? { lines: [selectedLine] } : {});
    drawing.current!.mark("is-use", isSelected ? usesOf(layout.graph, selectedLine) : {});
  }, [layout, selectedLine]);

  useEffect(() => {
    const names = new Set(breakpoints.map(({ block }) => block));
    const blocks = layout.graph.blocks.filter(({ name }) => names.has(name));
    drawing.current!.mark("has-breakpoint", { blocks: blocks.map(({ id }) => id) });
  }, [layout, breakpoints]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const start = position?.block ?? graph.blocks.find((block) => block.isReachable)!;
    handleKey(event, { camera: camera.current!, drawing: drawing.current!, layout, actions, start: start.id });
  };

  const save = (): void => {
    drawing.current!.fillIn(layout.bounds, true);
    download(exportSvg(content.current!), `${graph.function}.svg`);
  };

  return (
    <>
      <svg
        ref={svg}
        className={showsPhis ? "graph-canvas shows-phis" : "graph-canvas"}
        role="application"
        aria-label={`Blocks of ${graph.function}. ${KEY_HELP}`}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <g ref={content} />
      </svg>
      {visible && <Minimap layout={layout} visible={visible} onPick={(point) => camera.current!.centreOn(point)} />}
      <HitCounts breakpoints={breakpoints} />
      <div className="graph-tools">
        {position && (
          <button
            className="quiet"
            aria-pressed={follows}
            title="Keep the current block in view"
            onClick={() => setFollows(!follows)}
          >
            Follow
          </button>
        )}
        {phiCount > 0 && (
          <button className="quiet" aria-pressed={showsPhis} onClick={() => setPhiChoice(!showsPhis)}>
            Phi edges
          </button>
        )}
        <ZoomButtons camera={camera} />
        <button className="quiet" aria-label="Export as SVG" onClick={save}>
          SVG
        </button>
      </div>
    </>
  );
}

function ZoomButtons({ camera }: { readonly camera: RefObject<Camera | null> }): ReactNode {
  return (
    <>
      <button className="quiet" aria-label="Zoom out" onClick={() => camera.current!.zoomBy(1 / ZOOM_STEP)}>
        −
      </button>
      <button className="quiet" aria-label="Zoom in" onClick={() => camera.current!.zoomBy(ZOOM_STEP)}>
        +
      </button>
      <button className="quiet" onClick={() => camera.current!.fit()}>
        Fit
      </button>
    </>
  );
}
