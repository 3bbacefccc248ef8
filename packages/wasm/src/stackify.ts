// Finds the nodes that are needed, and makes expression trees of them: a value with one use waits on the operand stack.
import { MachineBlock, type Node } from "./machine/graph.ts";

/** Later stages recurse into trees. */
const DEEPEST_TREE = 48;

/** Counts uses from effects and exits, drops the copies to unused variables, and lists each block's needed nodes. */
function findNeeded(blocks: readonly MachineBlock[]): void {
  const sources = new Map<Node, { value: Node; user: MachineBlock | undefined }[]>();
  const work: Node[] = [];
  const need = (node: Node, user: Node | MachineBlock | undefined): void => {
    node.user = user;
    if (node.uses++ === 0) work.push(node);
  };
  for (const block of blocks) {
    const { kind, operand, edges } = block.exit;
    for (const effect of block.effects) need(effect, undefined);
    if (operand) need(operand, block);
    for (const { variable, value } of edges.flatMap((edge) => edge.copies)) {
      if (!sources.has(variable)) sources.set(variable, []);
      sources.get(variable)!.push({ value, user: kind === "jump" ? block : undefined });
    }
  }
  for (let node = work.pop(); node; node = work.pop()) {
    node.block?.statements.push(node);
    for (const arg of node.args) need(arg, node);
    if (node.op === "variable") for (const { value, user } of sources.get(node) ?? []) need(value, user);
  }
  for (const block of blocks) {
    for (const edge of block.exit.edges) edge.copies = edge.copies.filter(({ variable }) => variable.uses > 0);
  }
}

/** A node moves down to its only user, unless it reads what an effect in between might change. */
function growTrees(block: MachineBlock): void {
  const nodes = block.statements.toSorted((a, b) => b.order - a.order);
  let epoch = block.effects.length;
  const places = new Map<Node | MachineBlock | undefined, { epoch: number; depth: number }>();
  places.set(block, { epoch, depth: 0 });
  for (const node of nodes) {
    const isEffect = node === block.effects[epoch - 1];
    if (isEffect) {
      epoch--;
      node.uses--;
    }
    const place = node.uses === 1 && !isEffect ? places.get(node.user) : undefined;
    node.isInlined = place !== undefined && place.depth < DEEPEST_TREE && (node.epoch ?? place.epoch) === place.epoch;
    places.set(node, place && node.isInlined ? { epoch: place.epoch, depth: place.depth + 1 } : { epoch, depth: 0 });
  }
  block.statements = nodes.filter((node) => !node.isInlined).toReversed();
}

export function stackify(blocks: readonly MachineBlock[]): void {
  findNeeded(blocks);
  for (const block of blocks) growTrees(block);
}
