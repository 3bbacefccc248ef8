// Horizontal reductions: turns a long sum, or another reassociable chain, into vector code and one reduction of its
// lanes.
import { Builder, Flag, groupBy, I1, laneBits, reduceByHalves, replaceUses } from "@phiddle/ir";
import type { Block, Instruction, Value } from "@phiddle/ir";
import { isAssociative } from "../analysis/operators.ts";
import { COST, hasLanes, scalarCost, vectorCost } from "../target.ts";
import type { BlockOrder } from "./block-order.ts";
import { isPacked, isProfitable, widthsFor } from "./cost.ts";
import { TreeEmitter } from "./emitter.ts";
import { eraseWithOperands } from "./erase.ts";
import type { SplitAddresses } from "./addresses.ts";
import { type Bundle, bundlesUnder, SlpTree } from "./tree.ts";

const FEWEST_TERMS = 8;
const DEEPEST_SHAPE = 6;

interface Chain {
  readonly root: Instruction;
  /** The operations that join the terms, the root among them. */
  readonly links: readonly Instruction[];
}

export function findChains(block: Block, reassociate: boolean): Chain[] {
  const mayReorder = (inst: Instruction): boolean =>
    inst.op === "fadd" || inst.op === "fmul" ? reassociate || inst.has(Flag.reassoc) : isAssociative(inst.op);
  const feeds = (inst: Instruction, user: Instruction): boolean =>
    inst.users.length === 1 && inst.op === user.op && inst.block === user.block && mayReorder(inst) && mayReorder(user);
  const chains: Chain[] = [];
  for (let root = block.first; root; root = root.next) {
    if (!mayReorder(root) || root.type === I1 || !hasLanes(root.type, root) || feeds(root, root.users[0]!)) continue;
    const links = [root];
    for (const link of links) {
      for (const operand of link.operands) {
        if (operand.kind === "instruction" && feeds(operand, link)) links.push(operand);
      }
    }
    if (links.length + 1 >= FEWEST_TERMS) chains.push({ root, links });
  }
  return chains;
}

/** A key that isomorphic terms share. It appends the offset of each load that it meets to `offsets`. */
function shapeOf(value: Value, addresses: SplitAddresses, offsets: number[], depth = 0): string {
  if (value.kind !== "instruction" || value.op === "phi" || depth === DEEPEST_SHAPE) return "";
  if (value.op === "load") {
    const { base, offset } = addresses.of(value);
    offsets.push(offset);
    return `[${base.id}]`;
  }
  const parts = value.operands.map((operand) => shapeOf(operand, addresses, offsets, depth + 1));
  return `${value.op}(${parts.toSorted().join()})`;
}

/** Groups of like terms, each in the order of the memory that it reads. */
function sortTerms(terms: readonly Value[], addresses: SplitAddresses): Value[][] {
  const described = terms.map((term) => {
    const offsets: number[] = [];
    const shape = shapeOf(term, addresses, offsets);
    return { term, shape, rank: offsets.reduce((sum, offset) => sum + offset, 0) };
  });
  const groups = groupBy(
    described.toSorted((a, b) => a.rank - b.rank),
    ({ shape }) => shape,
  );
  return groups.map((group) => group.map(({ term }) => term));
}

interface ReductionPlan {
  readonly vectors: Bundle[];
  readonly scalars: Value[];
  readonly bundles: Bundle[];
}

function planAt(width: number, groups: readonly Value[][], root: Instruction, blockOrder: BlockOrder): ReductionPlan {
  const plan: ReductionPlan = { vectors: [], scalars: [], bundles: [] };
  for (const group of groups) {
    for (let start = 0; start < group.length; start += width) {
      const lanes = group.slice(start, start + width);
      const tree = new SlpTree(blockOrder, root, new Set());
      const top = lanes.length === width ? tree.grow(lanes) : undefined;
      const bundles = top ? bundlesUnder(top) : [];
      if (top && !bundles.some(isPacked)) {
        plan.vectors.push(top);
        plan.bundles.push(...bundles);
      } else plan.scalars.push(...lanes);
    }
  }
  return plan;
}

function emitPlan({ vectors, scalars }: ReductionPlan, root: Instruction): Value {
  const builder = Builder.before(root);
  const emitter = new TreeEmitter(builder);
  const join = (a: Value, b: Value): Value => builder.binary(root.op, a, b);
  const whole = vectors.map((term) => emitter.vectorOf(term));
  return scalars.reduce(join, reduceByHalves(builder, root.op, whole.reduce(join)));
}

/** Returns the number of lanes, or `undefined` if it left the chain scalar. */
export function vectorizeChain({ root, links }: Chain, blockOrder: BlockOrder): number | undefined {
  if (root.isErased) return undefined;
  const joints = new Set<Value>(links);
  const terms = links.flatMap((link) => link.operands.filter((operand) => !joints.has(operand)));
  const groups = sortTerms(terms, blockOrder.addresses);
  for (const width of widthsFor(laneBits(root.type))) {
    const plan = planAt(width, groups, root, blockOrder);
    const foldCost = 2 * (COST.shuffle + vectorCost(root, 1)) + COST.laneMove;
    const rootCost = plan.vectors.length * vectorCost(root, width) + plan.scalars.length * scalarCost(root) + foldCost;
    if (plan.vectors.length === 0 || !isProfitable(plan.bundles, links, rootCost, blockOrder)) continue;
    replaceUses(root, emitPlan(plan, root));
    eraseWithOperands([root]);
    return width;
  }
  return undefined;
}
