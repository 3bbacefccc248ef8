// Where the storage of each tensor in a function is last needed.
//
// A tensor either owns a heap block, views the block of an owner, or is borrowed: an argument or a constant, which is
// never written or freed. An owner's block ends exactly once on each path, when it is handed on or else freed.
import { definingOp, Operation, type MlirBlock, type MlirValue, type Region } from "../tree/operation.ts";

/** Their result has the storage of their first operand. */
const VIEWS = new Set(["cast", "bitcast", "collapse_shape", "expand_shape", "reshape"].map((op) => `tensor.${op}`));
/** They run just one of their regions, once, so that region may end the tensors that the op is the last to use. */
const CHOICES = new Set(["scf.if", "affine.if", "scf.index_switch", "scf.execute_region", "vector.mask"]);
/** They need no element of a ranked tensor. */
const QUERIES = new Set(["tensor.dim", "tensor.rank"]);
/** They are done with an unranked operand when they end, unless they give an unranked result. */
const BORROWERS = new Set([...VIEWS, ...QUERIES, "func.call", "func.call_indirect"]);
/** The arguments of their entry block belong to someone else. */
const LENDERS = new Set(["func.func", "scf.forall"]);

/** Owners whose storage ends at one place. Each leaves the set when it is handed on or freed. */
export type Ending = Set<MlirValue>;

const isTensor = ({ type }: MlirValue): boolean => type.kind === "tensor";
const isUnranked = ({ type }: MlirValue): boolean => type.kind === "unranked";
const homeOf = ({ owner }: MlirValue): MlirBlock | undefined => (owner instanceof Operation ? owner.block : owner);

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

export class Lifetimes {
  readonly #escaping: ReadonlySet<MlirValue> | undefined;
  /** For each owner itself, and for each view its owner. */
  readonly #owners = new Map<MlirValue, MlirValue>();
  /** How often each op uses each owner from outside it, counting the ops in its regions. */
  readonly #uses = new Map<Operation, Map<MlirValue, number>>();
  readonly #liveIn = new Map<MlirBlock, Set<MlirValue>>();
  readonly #endingAt = new Map<Operation, Ending>();
  readonly #endedBefore = new Map<Operation, Ending>();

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

  /** What an op is the last to use. */
  endingAt(op: Operation): Ending | undefined {
    return this.#endingAt.get(op);
  }

  /** What the op before it has left over, or what its block never needs. */
  endedBefore(op: Operation): Ending | undefined {
    return this.#endedBefore.get(op);
  }

  /** What a branch holds, and the successor does not need. */
  endingOnEdge(branch: Operation, successor: MlirBlock): Ending {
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
    const home = homeOf(owner)!.region;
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
        (owner) => inherits.has(owner) || homeOf(owner)!.region === region,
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
        if (block === homeOf(owner) || live.has(owner)) continue;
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
      const isChoice = CHOICES.has(op.name) && op.results.some(isTensor);
      for (const inner of op.regions) this.#plan(inner, isChoice ? ending : new Set());
      if (isChoice) ending.clear();
      for (const result of op.results.filter(isDeadOwner)) ending.add(result);
      this.#endingAt.set(op, ending);
      if (next) this.#endedBefore.set(next, ending);
      next = op;
    }
    if (next) this.#endedBefore.set(next, new Set([...inherits, ...block.args].filter(isDeadOwner)));
  }
}

/** Whether no op has given the tensor any contents. */
export const isBlank = (tensor: MlirValue): boolean => definingOp(tensor)?.name === "tensor.empty";
