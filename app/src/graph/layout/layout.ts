// Layered graph drawing (Sugiyama, Tagawa and Toda), done by ELK. This translates a scene to ELK's graph, and the
// result back to boxes and routes.
//
//   block => node    open loop => compound node    edge label => the port that the edge leaves    back edge => reversed
//
// Reversing back edges ourselves keeps the entry at the top and each loop's header above its body. Phi edges take no
// part in the layout.
import { sum } from "d3";
import type { ELK, ElkExtendedEdge, ElkNode, ElkPort, ElkShape } from "elkjs/lib/elk-api.js";
import type { Box, Point } from "../geometry.ts";
import { textWidth } from "./rows.ts";
import type { Scene, SceneEdge, SceneLoop, SceneNode } from "./scene.ts";

export const LABEL_HEIGHT = 15;
/** Larger scenes get one try at untangling their edges. */
const THOROUGH_NODES = 60;
const PACKED_NODES = 100;

export type PlacedNode = SceneNode & Box;
export type PlacedLoop = SceneLoop & Box;

export interface PlacedEdge extends SceneEdge {
  /** From the bottom of its label, if it has one. */
  readonly points: readonly Point[];
}

export interface GraphLayout extends Scene {
  readonly nodes: readonly PlacedNode[];
  readonly loops: readonly PlacedLoop[];
  readonly edges: readonly PlacedEdge[];
  readonly bounds: Box;
}

interface Measures {
  readonly portSpacing: number;
  readonly padding: string;
  readonly loopPadding: string;
  /** ELK does not pass these on to compound nodes. */
  readonly options: Readonly<Record<string, string>>;
}

const FULL: Measures = {
  portSpacing: 14,
  // Phi edges bow out to the right, with their values.
  padding: "[top=0,left=10,bottom=0,right=60]",
  loopPadding: "[top=14,left=14,bottom=12,right=14]",
  options: {
    "elk.spacing.nodeNode": "28",
    "elk.spacing.edgeNode": "16",
    "elk.spacing.edgeEdge": "12",
    "elk.spacing.nodeSelfLoop": "16",
    "elk.layered.spacing.nodeNodeBetweenLayers": "22",
    "elk.layered.spacing.edgeNodeBetweenLayers": "14",
    "elk.layered.spacing.edgeEdgeBetweenLayers": "9",
  },
};

const OVERVIEW: Measures = {
  portSpacing: 7,
  padding: "[top=0,left=0,bottom=0,right=0]",
  loopPadding: "[top=1,left=8,bottom=1,right=4]",
  options: {
    "elk.spacing.nodeNode": "8",
    "elk.spacing.edgeNode": "6",
    "elk.spacing.edgeEdge": "5",
    "elk.spacing.nodeSelfLoop": "5",
    "elk.layered.spacing.nodeNodeBetweenLayers": "8",
    "elk.layered.spacing.edgeNodeBetweenLayers": "4",
    "elk.layered.spacing.edgeEdgeBetweenLayers": "3",
  },
};

const ALGORITHM = {
  "elk.algorithm": "layered",
  "elk.direction": "DOWN",
  "elk.edgeRouting": "ORTHOGONAL",
  "elk.hierarchyHandling": "INCLUDE_CHILDREN",
  "elk.json.shapeCoords": "ROOT",
  "elk.json.edgeCoords": "ROOT",
};

export const labelWidth = (label: string): number => (label ? Math.ceil(textWidth(label) * 0.84) + 10 : 0);

export async function layOut(scene: Scene, elk: Pick<ELK, "layout">): Promise<GraphLayout> {
  const root = await elk.layout(toElk(scene));
  const shapes = new Map<string, ElkNode>();
  const pending = [root];
  for (let shape = pending.pop(); shape; shape = pending.pop()) {
    shapes.set(shape.id, shape);
    for (const child of shape.children ?? []) pending.push(child);
  }
  return {
    ...scene,
    nodes: scene.nodes.map((node) => ({ ...node, ...boxOf(shapes.get(`block${node.block.id}`)!) })),
    loops: scene.loops.map((loop) => ({ ...loop, ...boxOf(shapes.get(`loop${loop.id}`)!) })),
    edges: scene.edges.map((edge, index) => ({ ...edge, points: routeOf(edge, root.edges![index]!) })),
    bounds: boxOf(root),
  };
}

function toElk(scene: Scene): ElkNode {
  const { portSpacing, padding, loopPadding, options } = scene.isOverview ? OVERVIEW : FULL;
  // Network simplex packs nodes more tightly than the default, and is too slow for many.
  const isPacked = scene.isOverview && scene.nodes.length <= PACKED_NODES;
  const shared = {
    ...options,
    "elk.layered.nodePlacement.strategy": isPacked ? "NETWORK_SIMPLEX" : "BRANDES_KOEPF",
    "elk.spacing.portPort": String(portSpacing),
    "elk.layered.thoroughness": scene.nodes.length > THOROUGH_NODES ? "1" : "7",
  };
  const children = new Map<number | undefined, ElkNode[]>([[undefined, []]]);
  for (const loop of scene.loops) {
    children.set(loop.id, []);
    children.get(loop.parent)!.push({
      id: `loop${loop.id}`,
      children: children.get(loop.id),
      layoutOptions: { ...shared, "elk.padding": loopPadding },
    });
  }
  const ports = portsOf(scene);
  for (const node of scene.nodes)
    children.get(node.parent)!.push(toElkNode(node, ports.get(node.block.id)!, portSpacing));
  return {
    id: "root",
    children: children.get(undefined),
    edges: scene.edges.map(toElkEdge),
    layoutOptions: { ...ALGORITHM, ...shared, "elk.padding": padding },
  };
}

function portsOf({ nodes, edges }: Scene): Map<number, ElkPort[]> {
  const ports = new Map<number, ElkPort[]>(nodes.map((node) => [node.block.id, []]));
  for (const [index, { from, to, label }] of edges.entries()) {
    const size = { width: labelWidth(label), height: label ? LABEL_HEIGHT : 0 };
    ports.get(from)!.push({ id: `out${index}`, ...size, layoutOptions: { "elk.port.side": "SOUTH" } });
    ports.get(to)!.push({ id: `in${index}`, width: 0, height: 0, layoutOptions: { "elk.port.side": "NORTH" } });
  }
  return ports;
}

function toElkNode({ block, width, height }: SceneNode, ports: ElkPort[], portSpacing: number): ElkNode {
  function roomFor(side: "in" | "out"): number {
    const ofSide = ports.filter(({ id }) => id.startsWith(side));
    return portSpacing + sum(ofSide, (port) => port.width! + portSpacing);
  }
  return {
    id: `block${block.id}`,
    width: Math.max(width, roomFor("in"), roomFor("out")),
    height,
    ports,
    layoutOptions: { "elk.portConstraints": "FIXED_SIDE", "elk.portAlignment.default": "CENTER" },
  };
}

/** Back edges go in reversed, so that ELK meets no cycle and has no say in which way the graph reads. */
function toElkEdge({ isBack }: SceneEdge, index: number): ElkExtendedEdge {
  const [source, target] = isBack ? ["in", "out"] : ["out", "in"];
  return { id: `edge${index}`, sources: [source + index], targets: [target + index] };
}

function routeOf({ isBack }: SceneEdge, { sections }: ElkExtendedEdge): Point[] {
  const points = sections!.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
    startPoint,
    ...bendPoints,
    endPoint,
  ]);
  return isBack ? points.toReversed() : points;
}

const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: ElkShape): Box => ({ x, y, width, height });
