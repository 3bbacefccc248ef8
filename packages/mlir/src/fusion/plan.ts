// Decides which tensors need no storage, because their elements can be computed where they are read.
import { elementOf, isComputed } from "../dialects/linalg/structured.ts";
import { type AffineMap, isIdentityMap } from "../tree/affine.ts";
import { definingOp, type MlirValue, type Operation } from "../tree/operation.ts";
import { type Access, isTensor, nodeOf, type TensorNode } from "./nodes.ts";

/** A larger body would outgrow the registers, and more tensors the prefetcher. */
const MAX_OPS = 64;
const MAX_TENSORS = 8;
const MAX_FREE_CHAIN = 8;

/** A reduction may stay scalar, so these are left to a loop of their own, which has lanes. */
const COSTLY = /^math\.(?!abs)|^arith\.(div|rem|ceildiv|floordiv)/;

/** A root, and the producers that are computed in its loops. */
interface Group {
  readonly root: TensorNode;
  ops: number;
  /** What it loads. */
  tensors: ReadonlySet<MlirValue>;
}

interface Reader {
  readonly op: Operation;
  /** Absent unless the op is a node. */
  readonly map?: AffineMap;
}

const has = ({ body }: TensorNode, names: RegExp): boolean => body.operations.some(({ name }) => names.test(name));

/** Whether the subscripts are counters, in the order of their loops. */
const keepsOrder = ({ results }: AffineMap): boolean =>
  results.every((expr, axis) => {
    const previous = results[axis - 1];
    return expr.kind === "dim" && (previous?.kind !== "dim" || previous.position < expr.position);
  });

const isProducer = ({ outputs }: TensorNode): boolean => outputs.length === 1 && isIdentityMap(outputs[0]!.map);

/** A splat or a broadcast, whose element costs no more to compute than to load. */
function isFree(node: TensorNode): boolean {
  if (!isProducer(node) || !node.outputs[0]!.isOverwritten) return false;
  if (node.body.operations.length === 1) return node.inputs.every(({ map }) => keepsOrder(map));
  return !node.inputs.some(({ value }) => isTensor(value)) && !has(node, /^(linalg\.index|tensor\.)/);
}

const readsOf = ({ inputs, outputs }: TensorNode): Access[] => [
  ...inputs,
  ...outputs.filter((out) => !out.isOverwritten),
];

export class FusionPlan {
  readonly nodes = new Map<Operation, TensorNode>();
  /** The length of the chain of free nodes that ends in each. */
  readonly #free = new Map<TensorNode, number>();
  readonly #groups = new Map<Operation, Group>();

  /** `ops` are all those of a function, in the order of the text. */
  constructor(ops: readonly Operation[]) {
    const readers = new Map<MlirValue, Reader[]>();
    const read = (value: MlirValue, reader: Reader): void => {
      if (!readers.has(value)) readers.set(value, []);
      readers.get(value)!.push(reader);
    };
    for (const op of ops) {
      const node = nodeOf(op);
      if (node) {
        this.#add(node);
        // A root keeps in storage the output that it updates.
        for (const access of readsOf(node))
          read(access.value, node.inputs.includes(access) ? { op, map: access.map } : { op });
      } else if (op.name !== "tensor.dim") {
        for (const operand of op.operands.filter(isTensor)) read(operand, { op });
      }
    }
    for (const node of [...this.nodes.values()].toReversed()) {
      if (this.#free.has(node)) continue;
      const group = this.#groupToJoin(node, readers.get(node.op.result()) ?? []);
      if (!group || !this.#join(node, group)) this.#join(node, { root: node, ops: 0, tensors: new Set() });
    }
  }

  producerOf(value: MlirValue): TensorNode | undefined {
    return this.nodes.get(definingOp(value)!);
  }

  /** Whether it is computed in another's loops, and nowhere else. */
  isMember(node: TensorNode): boolean {
    return (this.#groups.get(node.op)?.root ?? node) !== node;
  }

  /** The node that computes this operand's element in place of a load. */
  inlinedAt({ value, map }: Access): TensorNode | undefined {
    const node = this.producerOf(value);
    return node && (this.isMember(node) || (this.#free.has(node) && !isComputed(map))) ? node : undefined;
  }

  /**
   * The scalar that a window's output was filled with. Setting each element in the window's own loops saves a pass over
   * memory. One that also sums over channels gains more from loops that are free to be interchanged.
   */
  fillOf({ inputs, outputs: [output, ...others], loops }: TensorNode): MlirValue | undefined {
    const fill = output && others.length === 0 ? this.producerOf(output.value)?.op : undefined;
    const window = inputs.find(({ map }) => isComputed(map));
    if (!output || !window || fill?.name !== "linalg.fill") return undefined;
    const rank = output.map.results.length;
    const isOutermost = rank > 0 && rank < loops && isIdentityMap({ ...output.map, dims: rank });
    const sumsChannels = window.map.results.some((expr) => expr.kind === "dim" && expr.position >= rank);
    return isOutermost && !sumsChannels && fill.operand(0).type === elementOf(output.value)
      ? fill.operand(0)
      : undefined;
  }

  #add(node: TensorNode): void {
    this.nodes.set(node.op, node);
    const lengths = node.inputs.map(({ value }) => this.#free.get(this.producerOf(value)!) ?? 0);
    const length = 1 + Math.max(0, ...lengths);
    if (isFree(node) && length <= MAX_FREE_CHAIN) this.#free.set(node, length);
  }

  /** Each element must be computed once, so all readers are in one group, and read it at the group's own point. */
  #groupToJoin(node: TensorNode, readers: readonly Reader[]): Group | undefined {
    const group = readers[0] && this.#groups.get(readers[0].op);
    if (!group || !isProducer(node) || group.root.op.block !== node.op.block) return undefined;
    if (!readers.every(({ op, map }) => map && isIdentityMap(map) && this.#groups.get(op) === group)) return undefined;
    const reduces = group.root.outputs.some(({ map }) => map.results.length < map.dims);
    return reduces && has(node, COSTLY) ? undefined : group;
  }

  #join(node: TensorNode, group: Group): boolean {
    const loaded = readsOf(node).flatMap((access) =>
      isTensor(access.value) && !this.inlinedAt(access) ? access.value : [],
    );
    const tensors = new Set([...group.tensors, ...loaded]);
    tensors.delete(node.op.result());
    const ops = group.ops + Math.max(1, node.body.operations.length - 1);
    if (node !== group.root && (ops > MAX_OPS || tensors.size > MAX_TENSORS)) return false;
    this.#groups.set(node.op, Object.assign(group, { ops, tensors }));
    return true;
  }
}
