// The drawing of a layout, with the controls that move it.
/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- it takes keys */
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { download } from "../ui/browser/download.ts";
import type { Actions, ViewActions } from "./actions.ts";
import { draw, type GraphDrawing } from "./drawing/drawing.ts";
import { exportSvg } from "./drawing/export.ts";
import { type Box, widened } from "./geometry.ts";
import type { GraphLayout } from "./layout/layout.ts";
import type { Place } from "./navigate/places.ts";
import { HitCounts } from "./overlay/HitCounts.tsx";
import { usesOf } from "./overlay/marks.ts";
import { type Analysis, marksOfAnalysis } from "./overlay/useAnalysis.ts";
import type { Overlay } from "./overlay/useOverlay.ts";
import { Camera } from "./view/Camera.ts";
import { handleKey, KEY_HELP } from "./view/keys.ts";
import { Minimap } from "./view/Minimap.tsx";
import { ZoomButtons } from "./view/ZoomButtons.tsx";

/** With more phi edges than this, each shows only while the pointer is on its line or its control edge. */
const FEW_PHI_EDGES = 24;

/** Zooming out past the first scale gives the overview, and zooming in on that past the second gives the lines back. */
const SWITCHING_SCALES = { out: 0.45, in: 1.6 };
/** With so few blocks, an overview says no more than a small drawing does. */
const TINY_GRAPH = 8;
/** Kept in view around a place that was sought. */
const SOUGHT_MARGIN = 80;

export interface PickedPlace extends Place {
  /** It was chosen by name, so the view goes to it. */
  readonly isSought?: boolean;
}

interface Props {
  readonly layout: GraphLayout;
  readonly overlay: Overlay;
  readonly analysis: Analysis | undefined;
  readonly picked: PickedPlace | undefined;
  readonly actions: ViewActions;
}

export function GraphCanvas({ layout, overlay, analysis, picked, actions }: Props): ReactNode {
  const { graph, isOverview = false } = layout;
  const { position, tally, selectedLine, breakpoints } = overlay;
  const svg = useRef<SVGSVGElement>(null);
  const content = useRef<SVGGElement>(null);
  const camera = useRef<Camera>(null);
  const drawing = useRef<GraphDrawing>(null);
  const drawn = useRef<GraphLayout>(null);
  const shownPick = useRef<PickedPlace>(null);
  const [visible, setVisible] = useState<Box>();
  const [phiChoice, setPhiChoice] = useState<boolean>();
  const [follows, setFollows] = useState(true);
  const isLookingAway = picked !== undefined && picked.block !== position?.block;
  const phiCount = graph.phiEdges.filter((edge) => edge.definition).length;
  const showsPhis = phiChoice ?? (!isOverview && phiCount <= FEW_PHI_EDGES);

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
  const pickBlock = useEffectEvent<Actions["pickBlock"]>((block) => actions.pickBlock(block));
  const onZoomed = useEffectEvent((from: number, to: number) => {
    if (isOverview ? to > from && to > SWITCHING_SCALES.in : to < from && to < SWITCHING_SCALES.out) {
      actions.setOverview(!isOverview);
    }
  });

  useEffect(() => {
    camera.current ??= new Camera(svg.current!, content.current!, (area, isReadable) => {
      drawing.current!.fillIn(area, isReadable);
      setVisible(area);
    });
    camera.current.onZoomed(onZoomed);
    const handlers = { reveal, selectLine, pickBlock, toggleBreakpoint, setLoopFolded, setBlockExpanded };
    drawing.current = draw(content.current!, layout, handlers);
    if (drawn.current?.shownBy === layout.shownBy && drawn.current !== layout) camera.current.showOpened(layout);
    else camera.current.show(layout);
    drawn.current = layout;
  }, [layout]);

  useEffect(() => drawing.current!.showCounts(tally), [layout, tally]);

  useEffect(() => {
    const subjects = drawing.current!.showPosition(position);
    camera.current!.keepInView(follows && !isLookingAway ? subjects : []);
  }, [layout, position, follows, isLookingAway]);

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

  useEffect(() => {
    drawing.current!.showDominators(analysis?.kind === "dominators");
    const marks = marksOfAnalysis(layout.graph, analysis);
    for (const [className, parts] of Object.entries(marks)) drawing.current!.mark(className, parts);
  }, [layout, analysis]);

  useEffect(() => {
    const subject = analysis?.block ?? (picked?.isSought ? picked.block : undefined);
    drawing.current!.mark("is-picked", { blocks: subject && [subject.id] });
  }, [layout, analysis, picked]);

  useEffect(() => {
    if (!picked?.isSought || picked === shownPick.current) return;
    shownPick.current = picked;
    const box = drawing.current!.boxOf({ block: picked.block.id, line: picked.line?.id });
    camera.current!.keepInView([widened(box, SOUGHT_MARGIN), box]);
  }, [picked]);

  const fit = (): void => {
    camera.current!.fit();
    if (!isOverview && graph.blocks.length > TINY_GRAPH && !camera.current!.isReadableWhole) actions.setOverview(true);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const start = picked?.block ?? position?.block ?? graph.blocks.find((block) => block.isReachable)!;
    handleKey(event, { camera: camera.current!, drawing: drawing.current!, layout, actions, start: start.id, fit });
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
        data-overlay={analysis?.kind}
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
        <button
          className="quiet"
          aria-pressed={isOverview}
          title="Show blocks by name only"
          onClick={() => actions.setOverview(!isOverview)}
        >
          Overview
        </button>
        <ZoomButtons camera={camera} />
        <button className="quiet" onClick={fit}>
          Fit
        </button>
        <button className="quiet" aria-label="Export as SVG" onClick={save}>
          SVG
        </button>
      </div>
    </>
  );
}
