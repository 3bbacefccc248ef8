// Stackification: removes dead nodes, and folds the rest into expression trees, so that a value with one use stays on
// the operand stack and needs no local. LLVM's WebAssembly back end has a pass like it.
//
//   a = load p; b = add a, 1; store q, b     =>     (store q (add (load p) 1))
//
// A node moves only within its block, and a load never moves past a side effect.
import { MachineBlock, type MachineNode } from "./machine/graph.ts";

/** A limit, since later stages recurse into trees. */
const DEEPEST_TREE = 48;

/** Counts uses from effects and exits, drops the copies to unused variables, and lists each block's needed nodes. */
function findNeeded(blocks: readonly MachineBlock[]): void {
  const sources = new Map<MachineNode, { value: MachineNode; user: MachineBlock | undefined }[]>();
  const work: MachineNode[] = [];
  const need = (node: MachineNode, user: MachineNode | MachineBlock | undefined): void => {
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
  const places = new Map<MachineNode | MachineBlock | undefined, { epoch: number; depth: number }>();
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
