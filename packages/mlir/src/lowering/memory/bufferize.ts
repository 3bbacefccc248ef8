// Bufferization: gives tensors, which are values, storage. It updates in place where liveness allows, and frees by
// ownership.
//
// A tensor either owns a heap block, views the block of an owner, or is borrowed: an argument or a constant, which is
// never written or freed. `TensorLiveness` finds the last use of each owner. There its block is passed on, to an op
// that updates it or to a loop, a branch or a return, or else it is freed: exactly once on each path. An op that
// updates a tensor which is still live, or borrowed, works on a copy.
//
//   %b = tensor.insert %x into %a[%i]   =>   store %x, %a[%i]                    if this is the last use of %a
//                                            %b = copy of %a; store %x, %b[%i]   otherwise
//
// Every tensor is row-major from its base. Slices are copies, so the only aliases are views of a whole tensor. An
// unranked tensor that escapes is never freed.
import { type Value, VOID } from "@phiddle/ir";
import { definingOp, type MlirBlock, type MlirValue, Operation, type Region } from "../../tree/operation.ts";
import { bufferType, type BufferType } from "../../tree/types.ts";
import { callExternal } from "../calls.ts";
import type { ValueParts } from "../types.ts";
import { BufferRef } from "./buffer.ts";
import { allocate, checkNotNegative, copyElements, elementCount, type Outliner } from "./storage.ts";

// Liveness

/** Ops whose result shares the storage of their first operand. */
const VIEWS = new Set(["cast", "bitcast", "collapse_shape", "expand_shape", "reshape"].map((op) => `tensor.${op}`));
/** Ops that run one of their regions, once. That region may end the tensors that the op is the last to use. */
const BRANCHING_OPS = new Set(["scf.if", "affine.if", "scf.index_switch", "scf.execute_region", "vector.mask"]);
/** Ops that read no element of a ranked tensor. */
const QUERIES = new Set(["tensor.dim", "tensor.rank"]);
/** Ops that do not keep an unranked operand, unless they have an unranked result. */
const BORROWERS = new Set([...VIEWS, ...QUERIES, "func.call", "func.call_indirect"]);
/** Ops whose entry block borrows its arguments. */
const LENDERS = new Set(["func.func", "scf.forall"]);

/** Owners whose storage ends at one place. Each leaves the set when it is handed on or freed. */
type EndingOwners = Set<MlirValue>;

const isTensor = ({ type }: MlirValue): boolean => type.kind === "tensor";
const isUnranked = ({ type }: MlirValue): boolean => type.kind === "unranked";
const definingBlock = ({ owner }: MlirValue): MlirBlock | undefined =>
  owner instanceof Operation ? owner.block : owner;

/** Each block after one that leads to it, so that definitions come before their uses. */
export function reachableBlocks({ entry }: Region): Set<MlirBlock> {
  const reached = new Set([entry]);
  for (const block of reached)
    for (const successor of block.operations.at(-1)?.successors ?? []) reached.add(successor);
  return reached;
}

/** The unranked values that some op may pass on. */
function findEscaping(blocks: readonly MlirBlock[], escaping = new Set<MlirValue>()): Set<MlirValue> {
  for (const { operations } of blocks) {
    for (const op of operations) {
      const borrows = BORROWERS.has(op.name) && !op.results.some(isUnranked);
      if (!borrows) for (const operand of op.operands) if (isUnranked(operand)) escaping.add(operand);
      findEscaping(op.blocks, escaping);
    }
  }
  return escaping;
}

export class TensorLiveness {
  readonly #escaping: ReadonlySet<MlirValue> | undefined;
  /** For each owner itself, and for each view its owner. */
  readonly #owners = new Map<MlirValue, MlirValue>();
  /** How often each op uses each owner from outside it, counting the ops in its regions. */
  readonly #uses = new Map<Operation, Map<MlirValue, number>>();
  readonly #liveIn = new Map<MlirBlock, Set<MlirValue>>();
  readonly #endingAt = new Map<Operation, EndingOwners>();
  readonly #endedBefore = new Map<Operation, EndingOwners>();

  /** With no body nothing is known to end, so every update copies. */
  constructor(body?: Region) {
    this.#escaping = body && findEscaping(body.blocks);
    if (body) this.#collect(body);
    if (body && this.#owners.size > 0) this.#plan(body, new Set());
  }

  ownerOf(value: MlirValue): MlirValue | undefined {
    return this.#owners.get(value);
  }

  /** Whether a value is unranked, and may outlive what it was cast from. Any other is a view. */
  mayEscape(value: MlirValue): boolean {
    return isUnranked(value) && (this.#escaping?.has(value) ?? true);
  }

  /** The owners that an op is the last to use, and its own unused results. */
  endingAt(op: Operation): EndingOwners | undefined {
    return this.#endingAt.get(op);
  }

  /**
   * The owners to free before an op: those that the previous op ended and did not reuse, or that the block never needs.
   */
  endedBefore(op: Operation): EndingOwners | undefined {
    return this.#endedBefore.get(op);
  }

  /** The owners that are live at a branch, but not in this successor. */
  endingOnEdge(branch: Operation, successor: MlirBlock): EndingOwners {
    const needed = this.#liveIn.get(successor);
    return new Set([...(this.#endingAt.get(branch) ?? [])].filter((owner) => !needed?.has(owner)));
  }

  /** Whether this is the only way in which the op reaches the value's storage. */
  isSoleUse(op: Operation, value: MlirValue): boolean {
    return this.#uses.get(op)?.get(this.#owners.get(value)!) === 1;
  }

  #collect(region: Region): void {
    if (region.blocks.length === 0) return;
    for (const block of reachableBlocks(region)) {
      if (block !== region.entry || !LENDERS.has(region.owner.name)) this.#own(block.args);
      for (const op of block.operations) {
        if (!QUERIES.has(op.name)) for (const operand of op.operands) this.#use(op, operand);
        for (const inner of op.regions) this.#collect(inner);
        if (VIEWS.has(op.name)) this.#view(op.result(), op.operand(0));
        else if (op.name !== "arith.constant") this.#own(op.results);
      }
    }
  }

  #own(values: readonly MlirValue[]): void {
    for (const value of values) if (isTensor(value)) this.#owners.set(value, value);
  }

  #view(view: MlirValue, source: MlirValue): void {
    const owner = this.#owners.get(source);
    if (owner && !this.mayEscape(view)) this.#owners.set(view, owner);
  }

  #use(user: Operation, value: MlirValue): void {
    const owner = this.#owners.get(value);
    if (!owner) return;
    const home = definingBlock(owner)!.region;
    for (let op: Operation | undefined = user; op && op !== home.owner; op = op.parent) {
      const counts = this.#uses.get(op) ?? new Map<MlirValue, number>();
      this.#uses.set(op, counts.set(owner, (counts.get(owner) ?? 0) + 1));
    }
  }

  /** A region ends the owners that it defines, and those that it `inherits`. */
  #plan(region: Region, inherits: ReadonlySet<MlirValue>): void {
    if (region.blocks.length === 0) return;
    const blocks = reachableBlocks(region);
    const usedBy = (op: Operation): MlirValue[] =>
      [...(this.#uses.get(op)?.keys() ?? [])].filter(
        (owner) => inherits.has(owner) || definingBlock(owner)!.region === region,
      );
    if (blocks.size > 1) this.#findLiveIn(blocks, usedBy);
    for (const block of blocks) this.#planBlock(block, block === region.entry ? inherits : [], usedBy);
  }

  #findLiveIn(blocks: ReadonlySet<MlirBlock>, usedBy: (op: Operation) => MlirValue[]): void {
    const predecessors = new Map([...blocks].map((block): [MlirBlock, MlirBlock[]] => [block, []]));
    for (const block of blocks) {
      this.#liveIn.set(block, new Set());
      for (const successor of block.terminator.successors) predecessors.get(successor)!.push(block);
    }
    const spread = (owner: MlirValue, from: MlirBlock): void => {
      const pending = [from];
      for (const block of pending) {
        const live = this.#liveIn.get(block)!;
        if (block === definingBlock(owner) || live.has(owner)) continue;
        live.add(owner);
        for (const predecessor of predecessors.get(block)!) pending.push(predecessor);
      }
    };
    for (const block of blocks) for (const owner of block.operations.flatMap(usedBy)) spread(owner, block);
  }

  #planBlock(block: MlirBlock, inherits: Iterable<MlirValue>, usedBy: (op: Operation) => MlirValue[]): void {
    const live = new Set<MlirValue>();
    const isDeadOwner = (value: MlirValue): boolean => this.#owners.get(value) === value && !live.has(value);
    let next: Operation | undefined;
    for (const op of block.operations.toReversed()) {
      const neededLater = op.successors.flatMap((successor) => [...(this.#liveIn.get(successor) ?? [])]);
      const ending = new Set([...usedBy(op), ...neededLater].filter(isDeadOwner));
      for (const owner of ending) live.add(owner);
      const isBranching = BRANCHING_OPS.has(op.name) && op.results.some(isTensor);
      for (const inner of op.regions) this.#plan(inner, isBranching ? ending : new Set());
      if (isBranching) ending.clear();
      for (const result of op.results.filter(isDeadOwner)) ending.add(result);
      this.#endingAt.set(op, ending);
      if (next) this.#endedBefore.set(next, ending);
      next = op;
    }
    if (next) this.#endedBefore.set(next, new Set([...inherits, ...block.args].filter(isDeadOwner)));
  }
}

/** Whether no op has given the tensor any contents. */
const isUninitialised = (tensor: MlirValue): boolean => definingOp(tensor)?.name === "tensor.empty";

// Allocating, reusing and freeing

/** The part of `Lowering` that allocating, reusing and freeing tensors needs. */
interface TensorContext extends Outliner {
  readonly liveness: TensorLiveness;
  parts(value: MlirValue): ValueParts;
  buffer(value: MlirValue): BufferRef;
  noteEnd(owner: MlirValue): void;
}

/** Uninitialised, with a size for every dimension. It must become a result of the op. */
export function freshStorage({ b }: TensorContext, type: BufferType, sizes: readonly Value[]): BufferRef {
  checkNotNegative(b, sizes);
  return BufferRef.contiguous(b, type, allocate(b, type, elementCount(b, sizes)), sizes);
}

/** A new tensor with the elements of any buffer. */
export function copyOf(cx: TensorContext, source: BufferRef): BufferRef {
  const copy = freshStorage(cx, bufferType("tensor", source.type.shape, source.type.element), source.sizes);
  copyElements(cx, source, copy);
  return copy;
}

/** Takes over a tensor's storage if its life ends here, and returns whether it did. */
function claim(cx: TensorContext, ending: EndingOwners | undefined, tensor: MlirValue): boolean {
  const owner = cx.liveness.ownerOf(tensor);
  if (!owner || !ending?.delete(owner)) return false;
  cx.noteEnd(owner);
  return true;
}

/**
 * The buffer that an op may write for a destination operand: a memref itself, and for a tensor its own storage or a
 * copy, which must become a result of the op. An op that overwrites every element unread passes `"overwrites"`.
 */
export function destination(
  cx: TensorContext,
  op: Operation,
  operand: MlirValue,
  access: "updates" | "overwrites" = "updates",
): BufferRef {
  const { liveness } = cx;
  const buffer = cx.buffer(operand);
  if (buffer.type.kind === "memref") return buffer;
  if (liveness.isSoleUse(op, operand) && claim(cx, liveness.endingAt(op), operand)) return buffer;
  return access === "overwrites" || isUninitialised(operand)
    ? freshStorage(cx, buffer.type, buffer.sizes)
    : copyOf(cx, buffer);
}

/** Operands of any type as an op passes them on to new owners: a loop's first values, or what is yielded or returned. */
export function transferOwnership(cx: TensorContext, op: Operation, operands: readonly MlirValue[]): ValueParts[] {
  return operands.map((operand) =>
    operand.type.kind === "tensor" ? destination(cx, op, operand).parts : cx.parts(operand),
  );
}

/** `transferOwnership` for one edge of a branch, which also frees what the successor does not need. */
export function transferOwnershipOnEdge(
  cx: TensorContext,
  ending: EndingOwners,
  args: readonly MlirValue[],
): ValueParts[] {
  const passed = args.map((arg) =>
    arg.type.kind !== "tensor" || claim(cx, ending, arg) ? cx.parts(arg) : copyOf(cx, cx.buffer(arg)).parts,
  );
  freeOwners(cx, ending);
  return passed;
}

export function freeOwners(cx: TensorContext, ending: EndingOwners | undefined): void {
  if (!ending) return;
  for (const owner of ending) {
    callExternal(cx.b, "free", VOID, [cx.buffer(owner).base]);
    cx.noteEnd(owner);
  }
  ending.clear();
}
