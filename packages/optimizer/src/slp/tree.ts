// The SLP tree. Each node is a bundle of scalars, one for each lane, and the tree grows through their operands for as
// long as they are isomorphic.
import { I1, I8, type Instruction, type Module, type Op, type Value } from "@phiddle/ir";
import { accessedSize, isPlainAccess, pointerOf } from "../analysis/accesses.ts";
import { underlyingObject } from "../analysis/pointers.ts";
import { rangeOfAll } from "../analysis/ranges.ts";
import { constantDivisorOf, COST, hasLanes, isLaneWise, scalarCost, vectorCost } from "../target.ts";
import type { BlockOrder } from "./block-order.ts";
import { operandLanes } from "./operands.ts";
import type { SplitAddress } from "./addresses.ts";

const MAX_BUNDLES = 200;
export const TABLE_BYTES = 16;

/** Scalars that are put into a vector as they are. */
interface GatherBundle {
  readonly kind: "gather";
  readonly lanes: readonly Value[];
}

/** Loads of all the elements from `lowest` on; `order` has the element of each lane. */
export interface LoadBundle {
  readonly kind: "load";
  readonly lanes: readonly Instruction[];
  readonly lowest: Instruction;
  readonly order: readonly number[];
}

/** Loads from a table of at most 16 bytes. */
export interface LookupBundle {
  readonly kind: "lookup";
  readonly lanes: readonly Instruction[];
  readonly table: Pick<SplitAddress, "base" | "offset">;
  readonly size: number;
  readonly indices: Bundle;
}

export interface OperationBundle {
  readonly kind: "operation";
  readonly op: Op;
  readonly lanes: readonly Instruction[];
  readonly operands: readonly Bundle[];
}

/** Two kinds of lanes, each computed apart; `order` is the mask that shuffles them together. */
interface MergeBundle {
  readonly kind: "merge";
  readonly lanes: readonly Instruction[];
  readonly operands: readonly Bundle[];
  readonly order: readonly number[];
}

export type Bundle = GatherBundle | LoadBundle | LookupBundle | OperationBundle | MergeBundle;

/** A bundle and all that it is made from, each once. */
export function bundlesUnder(root: Bundle): Bundle[] {
  const bundles = new Set([root]);
  for (const bundle of bundles) {
    if (bundle.kind === "lookup") bundles.add(bundle.indices);
    else if ("operands" in bundle) for (const operand of bundle.operands) bundles.add(operand);
  }
  return [...bundles];
}

export const isUniform = (lanes: readonly Value[]): boolean => lanes.every((lane) => lane === lanes[0]);

/** Whether SIMD does these like operations at once, and not lane by lane. */
function haveVectorForm(lanes: readonly Instruction[]): boolean {
  const first = lanes[0]!;
  const isLastUniform = isUniform(lanes.map((lane) => lane.operands.at(-1)!));
  if (!isLaneWise(first) || first.op === "call") return false;
  if (first.effect === "partial" && !(isLastUniform && constantDivisorOf(first))) return false;
  return vectorCost(first, lanes.length, () => isLastUniform) < lanes.length * (scalarCost(first) + 2 * COST.laneMove);
}

function areAlike(a: Instruction, b: Instruction): boolean {
  return a.op === b.op && a.predicate === b.predicate && a.operands[0]?.type === b.operands[0]?.type;
}

/** How many bytes may be read at a pointer, whatever the program itself reads. */
function readableBytes(base: Value, module: Module): number {
  if (base.kind === "param") return base.attrs.dereferenceable ?? 0;
  const variable = base.kind === "symbol" ? module.variables.get(base.name) : undefined;
  return variable?.type.kind === "array" ? module.layout.storeSize(variable.type) : 0;
}

/** Whether an instruction loads a byte of a table that fits in one vector. */
export function readsSmallTable(inst: Instruction): boolean {
  const table = inst.op === "load" && inst.type === I8 ? underlyingObject(pointerOf(inst)) : undefined;
  const size = table?.kind === "symbol" ? readableBytes(table, inst.block.fn.module) : 0;
  return size > 0 && size <= TABLE_BYTES;
}

/** The vector code will be inserted before `end`, where the `stores` are then done as one. */
export class SlpTree {
  readonly #end: Instruction;
  readonly #stores: ReadonlySet<Instruction>;
  readonly #blockOrder: BlockOrder;
  readonly #bundles = new Map<string, Bundle>();
  #started = 0;

  constructor(blockOrder: BlockOrder, end: Instruction, stores: ReadonlySet<Instruction>) {
    this.#blockOrder = blockOrder;
    this.#end = end;
    this.#stores = stores;
  }

  grow(lanes: readonly Value[]): Bundle {
    const key = lanes.map((lane) => lane.id).join();
    const bundle = this.#bundles.get(key) ?? this.#match(lanes) ?? { kind: "gather", lanes };
    this.#bundles.set(key, bundle);
    return bundle;
  }

  #match(values: readonly Value[]): Bundle | undefined {
    if (isUniform(values) || ++this.#started > MAX_BUNDLES) return undefined;
    const lanes = values.filter((value) => value.kind === "instruction");
    if (lanes.length < values.length) return undefined;
    if (!lanes.every((lane) => this.#blockOrder.has(lane))) return undefined;
    if (!lanes.every((lane) => areAlike(lane, lanes[0]!))) return this.#matchMerge(lanes, areAlike);
    const { op } = lanes[0]!;
    const { addresses } = this.#blockOrder;
    const areNear = (a: Instruction, b: Instruction): boolean => addresses.of(a).key === addresses.of(b).key;
    if (op === "load") return this.#matchLoads(lanes) ?? this.#matchMerge(lanes, areNear);
    if (!haveVectorForm(lanes)) return undefined;
    const operands = operandLanes(lanes, addresses).map((operand) => this.grow(operand));
    return { kind: "operation", op, lanes, operands };
  }

  #matchMerge(
    lanes: readonly Instruction[],
    areAkin: (a: Instruction, b: Instruction) => boolean,
  ): MergeBundle | undefined {
    const first = lanes.filter((lane) => areAkin(lane, lanes[0]!));
    if (first.length < 2 || first.length * 2 !== lanes.length || lanes[0]!.type === I1) return undefined;
    const second = lanes.filter((lane) => !first.includes(lane));
    const operands = [this.grow(first), this.grow(second)];
    if (operands.some(({ kind }) => kind === "gather")) return undefined;
    const both = [...first, ...second];
    return { kind: "merge", lanes, operands, order: lanes.map((lane) => both.indexOf(lane)) };
  }

  #matchLoads(lanes: readonly Instruction[]): Bundle | undefined {
    if (!lanes.every((lane) => isPlainAccess(lane) && hasLanes(lane.type, lane))) return undefined;
    const addresses = lanes.map((lane) => this.#blockOrder.addresses.of(lane));
    if (!addresses.every(({ base }) => base === addresses[0]!.base)) return undefined;
    if (!this.#blockOrder.canSink(lanes, this.#end, this.#stores)) return undefined;
    return addresses.every(({ key }) => key === addresses[0]!.key)
      ? matchNeighbours(lanes, addresses)
      : this.#matchLookup(lanes, addresses);
  }

  #matchLookup(lanes: readonly Instruction[], addresses: readonly SplitAddress[]): LookupBundle | undefined {
    const table = addresses[0]!;
    const indexType = table.terms[0]?.index.type;
    const isEntry = ({ terms, offset }: SplitAddress): boolean =>
      offset === table.offset && terms.length === 1 && terms[0]!.stride === 1 && terms[0]!.index.type === indexType;
    if (lanes[0]!.type !== I8 || table.offset < 0 || !addresses.every(isEntry)) return undefined;
    const indices = addresses.map(({ terms }) => terms[0]!.index);
    if (!hasLanes(indexType!, lanes[0]!)) return undefined;
    const { least, most } = rangeOfAll(indices);
    const size = Math.min(TABLE_BYTES, readableBytes(table.base, this.#end.block.fn.module) - table.offset);
    if (least < 0 || most >= size) return undefined;
    return { kind: "lookup", lanes, table, size, indices: this.grow(indices) };
  }
}

/** A vector load must read nothing that the scalar ones do not. */
function matchNeighbours(lanes: readonly Instruction[], addresses: readonly SplitAddress[]): LoadBundle | undefined {
  const start = Math.min(...addresses.map(({ offset }) => offset));
  const order = addresses.map(({ offset }) => (offset - start) / accessedSize(lanes[0]!));
  const count = new Set(order).size;
  if (!order.every((element) => Number.isInteger(element) && element < count)) return undefined;
  return { kind: "load", lanes, lowest: lanes[order.indexOf(0)]!, order };
}
