// What is to be drawn of a graph: its blocks and edges once loops are folded, sized but not yet placed.
import type { Graph, GraphBlock, GraphEdge, GraphLoop } from "@phiddle/protocol";
import { group, sum } from "d3";
import {
  type BlockRow,
  blockRows,
  type Detail,
  foldedRows,
  HEAD_HEIGHT,
  PADDING,
  rowWidth,
  textWidth,
} from "./rows.ts";
import { truncate } from "./tokens.ts";

/** Past this many blocks loops start folded. If as many still show, they start without their lines. */
export const LARGE_GRAPH = 200;
export const BUTTON_WIDTH = 22;
/** A head has a breakpoint before its title, and a count after it. */
export const TITLE_INSET = 22;
const COUNT_WIDTH = 44;
const TITLE_COLUMNS = 48;
const LABEL_COLUMNS = 18;

/** The user's choices. They go by the names of blocks, which outlast edits as ids do not. */
export interface FoldState {
  /** Whether the loop with this header is folded. */
  readonly loops: ReadonlyMap<string, boolean>;
  /** Whether the block is expanded. */
  readonly blocks: ReadonlyMap<string, boolean>;
  /** Absent: by the size of the function. */
  readonly isOverview?: boolean;
}

export const DEFAULT_FOLDING: FoldState = { loops: new Map(), blocks: new Map() };

/** A block, or a folded loop in the place of its header. */
export interface SceneNode {
  readonly block: GraphBlock;
  /** `whole` has nothing to expand. */
  readonly state: "whole" | "elided" | "expanded" | "folded";
  readonly title: string;
  readonly rows: readonly BlockRow[];
  /** The open loop around it. */
  readonly parent?: number;
  readonly width: number;
  readonly height: number;
  /** What a compact node of the overview stands for. */
  readonly full?: SceneNode;
}

export interface SceneLoop extends GraphLoop {
  readonly name: string;
}

/** All the graph's edges from one node to another. */
export interface SceneEdge extends GraphEdge {
  readonly indices: readonly number[];
}

export interface Scene {
  readonly graph: Graph;
  readonly isOverview?: boolean;
  readonly nodes: readonly SceneNode[];
  /** The open ones, each before those inside it. */
  readonly loops: readonly SceneLoop[];
  readonly edges: readonly SceneEdge[];
  /** For each block, the block whose node shows it. */
  readonly shownBy: ReadonlyMap<number, number>;
}

export function buildScene(graph: Graph, folding: FoldState): Scene {
  const names = new Map(graph.blocks.map((block) => [block.id, block.name]));
  const loops = graph.loops.map((loop) => ({ ...loop, name: names.get(loop.id)! }));
  const folds = findFolds(loops, (loop) => folding.loops.get(loop.name) ?? graph.blocks.length > LARGE_GRAPH);
  const shownBy = new Map(graph.blocks.map(({ id, loop }) => [id, folds.get(loop)?.id ?? id]));
  const shown = graph.blocks.filter(({ id }) => shownBy.get(id) === id);
  const usualDetail = shown.filter(({ loop }) => !folds.has(loop)).length > LARGE_GRAPH ? "bare" : "brief";
  const members = group(graph.blocks, ({ id }) => shownBy.get(id));
  const toNode = (block: GraphBlock): SceneNode => {
    const fold = folds.get(block.loop);
    if (fold) return foldedNode(block, fold, members.get(block.id)!);
    return blockNode(block, folding.blocks.get(block.name) ? "full" : usualDetail);
  };
  return {
    graph,
    nodes: shown.map(toNode),
    loops: loops.filter((loop) => !folds.has(loop.id)),
    edges: mergeEdges(graph.edges, shownBy, folds),
    shownBy,
  };
}

/** For each loop that is hidden, the outermost folded loop that holds it or is it. */
type Folds = ReadonlyMap<number | undefined, SceneLoop>;

function findFolds(loops: readonly SceneLoop[], isFolded: (loop: SceneLoop) => boolean): Folds {
  const folds = new Map<number | undefined, SceneLoop>();
  for (const loop of loops) {
    const fold = folds.get(loop.parent) ?? (isFolded(loop) ? loop : undefined);
    if (fold) folds.set(loop.id, fold);
  }
  return folds;
}

function foldedNode(header: GraphBlock, loop: GraphLoop, members: readonly GraphBlock[]): SceneNode {
  return { ...measure(header, foldedRows(members)), state: "folded", parent: loop.parent };
}

export function blockNode(block: GraphBlock, detail: Detail, columns?: number): SceneNode {
  const rows = blockRows(block, detail, columns);
  const unexpanded = rows.some((row) => row.isElided) ? "elided" : "whole";
  return { ...measure(block, rows), state: detail === "full" ? "expanded" : unexpanded, parent: block.loop };
}

/** A bare number would not read as a name. */
export const shownName = ({ name }: Pick<GraphBlock, "name">): string => name.replace(/^\d+$/, "%$&");

function measure(block: GraphBlock, rows: readonly BlockRow[]): Omit<SceneNode, "state"> {
  const title = truncate(shownName(block), TITLE_COLUMNS) + (block.isReachable ? "" : " (unreachable)");
  const headWidth = TITLE_INSET + textWidth(title) + COUNT_WIDTH;
  const widest = rows.reduce((width, row) => Math.max(width, rowWidth(row)), headWidth);
  const height = HEAD_HEIGHT + sum(rows, (row) => row.height) + 2 * PADDING.y;
  return { block, title, rows, width: widest + 2 * PADDING.x, height };
}

function mergeEdges(edges: readonly GraphEdge[], shownBy: Scene["shownBy"], folds: Folds): SceneEdge[] {
  const bundles = new Map<string, { from: number; to: number; indices: number[] }>();
  for (const [index, edge] of edges.entries()) {
    const from = shownBy.get(edge.from)!;
    const to = shownBy.get(edge.to)!;
    if (from === to && folds.has(from)) continue;
    const key = `${from}>${to}`;
    if (!bundles.has(key)) bundles.set(key, { from, to, indices: [] });
    bundles.get(key)!.indices.push(index);
  }
  return Array.from(bundles.values(), (bundle) => {
    const members = bundle.indices.map((index) => edges[index]!);
    const naming = folds.has(bundle.from) ? ({ kind: "jump", label: "" } as const) : nameBundle(members);
    return { ...bundle, ...naming, isBack: members[0]!.isBack };
  });
}

function nameBundle(edges: readonly GraphEdge[]): Pick<GraphEdge, "kind" | "label"> {
  const labels = edges.map((edge) => edge.label).filter((label) => label !== "");
  const { kind } = edges[0]!;
  return {
    kind: edges.every((edge) => edge.kind === kind) ? kind : "case",
    label: truncate(labels.join(", "), LABEL_COLUMNS),
  };
}
