// Producer-consumer fusion of tensor ops, before they get storage. A tensor whose readers all end in one loop nest is
// computed there, element by element. A splat or a broadcast is read from its source, wherever it is used.
//
//   %b = linalg.broadcast %bias;  %s = arith.addf %x, %b;  %y = math.exp %s
//     =>     %y = linalg.generic ins(%x, %bias) { exp(x[i, j] + bias[j]) }
//
// It rewrites the tree, for a second lowering that only the optimiser sees. Nothing is computed twice, so a producer is
// not fused into a product or a window, nor across a reshape or into a loop of the source.
import { intConstant, I64 } from "@phiddle/ir";
import { elementOf, FILLING_OPS, projection, shapeOf } from "../dialects/linalg/structured.ts";
import { repeated } from "../lists.ts";
import { type AffineExpr, type AffineMap, identityMap } from "../tree/affine.ts";
import { type Attribute, sizesAttribute } from "../tree/attributes.ts";
import { definingOp, MlirBlock, type MlirValue, Operation, Region, typesOf } from "../tree/operation.ts";
import { INDEX, isStatic, type MlirType, product } from "../tree/types.ts";
import { type Access, isTensor, type Output, type TensorNode } from "./nodes.ts";
import { FusionPlan } from "./plan.ts";

/** A splat of more elements than this is filled in when the function runs, if it needs storage at all. */
const MAX_SPLAT_DATA = 1024;

export function opsWithin(op: Operation, found: Operation[] = []): Operation[] {
  for (const { operations } of op.blocks) {
    for (const inner of operations) {
      found.push(inner);
      opsWithin(inner, found);
    }
  }
  return found;
}

/** `outer`'s subscripts, where its counters are `inner`'s subscripts. */
function compose(outer: AffineMap, inner: AffineMap): AffineMap {
  const substitute = (expr: AffineExpr): AffineExpr => {
    if ("left" in expr) return { kind: expr.kind, left: substitute(expr.left), right: substitute(expr.right) };
    return expr.kind === "dim" ? inner.results[expr.position]! : expr;
  };
  return { ...inner, results: outer.results.map(substitute) };
}

function exprText(expr: AffineExpr): string {
  if ("left" in expr) return `(${exprText(expr.left)} ${expr.kind} ${exprText(expr.right)})`;
  return expr.kind === "constant" ? `${expr.value}` : `d${expr.position}`;
}

const hasStaticShape = (value: MlirValue): boolean => isStatic(shapeOf(value));

/** Appends ops to a list. */
class OpBuilder {
  readonly #like: Operation;
  readonly #block: MlirBlock | undefined;
  readonly #ops: Operation[];

  constructor(like: Operation, block: MlirBlock | undefined, ops: Operation[]) {
    this.#like = like;
    this.#block = block;
    this.#ops = ops;
  }

  append(
    name: string,
    operands: readonly MlirValue[],
    types: readonly MlirType[],
    attributes: Iterable<[string, Attribute]> = [],
  ): Operation {
    const owner = new Operation(name, this.#like.nameOrigin, this.#block);
    owner.head = this.#like.head;
    owner.operands.push(...operands);
    for (const type of types) owner.results.push({ name: "", type, origin: owner.nameOrigin, owner });
    for (const [key, attribute] of attributes) owner.attributes.set(key, attribute);
    this.#ops.push(owner);
    return owner;
  }

  /** An uninitialised tensor that stands for `value`, with the sizes of `sized`. */
  empty(value: MlirValue, sized: MlirValue): MlirValue {
    const sizeAt = (axis: number): MlirValue => {
      const constant: Attribute = { kind: "int", type: INDEX, constant: intConstant(I64, axis) };
      const position = this.append("arith.constant", [], [INDEX], [["value", constant]]).result();
      return this.append("tensor.dim", [sized, position], [INDEX]).result();
    };
    const sizes = shapeOf(value).flatMap((size, axis) => (size === "?" ? sizeAt(axis) : []));
    return Object.assign(this.append("tensor.empty", sizes, [value.type]).result(), { name: value.name });
  }
}

/** For each result of a node, a tensor of the same sizes that is no node's result, or else has a static shape. */
function findSizeSources({ nodes }: FusionPlan): (value: MlirValue) => MlirValue {
  const sources = new Map<MlirValue, MlirValue>();
  const sourceOf = (value: MlirValue): MlirValue => sources.get(value) ?? value;
  for (const { op, inputs, outputs } of nodes.values()) {
    outputs.forEach(({ value }, position) => {
      const result = op.result(position);
      const sized = value === result ? inputs.findLast((input) => isTensor(input.value))?.value : value;
      if (sized) sources.set(result, sourceOf(sized));
    });
  }
  return sourceOf;
}

/** Builds the one `linalg.generic` that does the work of a root and of all that is inlined in it. */
class FusedOp {
  readonly #plan: FusionPlan;
  readonly #sizeSourceOf: (value: MlirValue) => MlirValue;
  readonly #root: TensorNode;
  readonly #op: Operation;
  readonly #body: MlirBlock;
  readonly #inputs: Access[] = [];
  readonly #elements = new Map<MlirValue, Map<string, MlirValue>>();

  constructor(plan: FusionPlan, sizeSourceOf: (value: MlirValue) => MlirValue, root: TensorNode) {
    this.#plan = plan;
    this.#sizeSourceOf = sizeSourceOf;
    this.#root = root;
    this.#op = new Operation("linalg.generic", root.op.nameOrigin, root.op.block);
    this.#op.head = root.op.head;
    this.#op.regions.push(new Region(this.#op));
    this.#body = new MlirBlock(this.#op.region());
    this.#op.region().blocks.push(this.#body);
  }

  /** Gives the ops that it needs, and then itself. It has the root's results, but is not yet their owner. */
  build(): Operation[] {
    const ops: Operation[] = [];
    const [root, op, body] = [this.#root, this.#op, this.#body];
    const before = new OpBuilder(root.op, op.block, ops);
    const empty = (value: MlirValue): MlirValue => before.empty(value, this.#sizeSourceOf(value));
    const accumulators = root.outputs.map(({ value }) => this.#argument(value));
    const yielded = this.#copyBody(root, identityMap(root.loops), accumulators);
    new OpBuilder(root.op, body, body.operations).append("linalg.yield", yielded, []);
    const fill = this.#plan.fillOf(root);
    const outputs = root.outputs.map(({ value, map, isOverwritten }) => ({
      value: (isOverwritten || fill) && this.#plan.producerOf(value) ? empty(value) : value,
      map,
    }));
    // The sum of a broadcast may be left with no operand that says how far a loop goes.
    for (const { value, map } of root.inputs) {
      if (!this.#knowsSizes(map, outputs)) this.#load({ value: empty(value), map });
    }
    if (fill) {
      this.#inputs.push({ value: fill, map: projection(root.loops, []) });
      body.args.push(this.#argument(fill));
      FILLING_OPS.add(op);
    }
    body.args.push(...accumulators);

    const accesses = [...this.#inputs, ...outputs];
    // This claims nothing of a loop, and so is true of any.
    const iterator: Attribute = { kind: "string", value: "reduction" };
    op.operands.push(...accesses.map(({ value }) => value));
    op.attributes.set("indexing_maps", { kind: "array", items: accesses.map(({ map }) => ({ kind: "map", map })) });
    op.attributes.set("iterator_types", { kind: "array", items: repeated(iterator, root.loops) });
    op.attributes.set("operandSegmentSizes", sizesAttribute([this.#inputs.length, outputs.length]));
    op.results.push(...root.op.results);
    return [...ops, op];
  }

  #knowsSizes({ results }: AffineMap, outputs: readonly Access[]): boolean {
    const known = new Set([...this.#inputs, ...outputs].flatMap(({ map }) => map.results.map(exprText)));
    return results.every((expr) => expr.kind !== "dim" || known.has(exprText(expr)));
  }

  #argument(value: MlirValue): MlirValue {
    return { name: "", type: elementOf(value), origin: value.origin, owner: this.#body };
  }

  #once({ value, map }: Access, make: () => MlirValue): MlirValue {
    const known = this.#elements.get(value) ?? new Map<string, MlirValue>();
    const key = map.results.map(exprText).join();
    this.#elements.set(value, known);
    if (!known.has(key)) known.set(key, make());
    return known.get(key)!;
  }

  #load(access: Access): MlirValue {
    return this.#once(access, () => {
      this.#inputs.push(access);
      this.#body.args.push(this.#argument(access.value));
      return this.#body.args.at(-1)!;
    });
  }

  #element(access: Access): MlirValue {
    const node = this.#plan.inlinedAt(access);
    if (!node) return this.#load(access);
    return this.#once(access, () => {
      const [{ value, isOverwritten }] = node.outputs as [Output];
      // As an operand, it is still checked against the sizes of the others.
      if (isOverwritten && !hasStaticShape(value)) this.#load({ ...access, value: this.#sizeSourceOf(value) });
      return this.#copyBody(node, access.map, isOverwritten ? [] : [this.#element({ ...access, value })])[0]!;
    });
  }

  /** Gives what the node yields at a point of its own loops. One that has a `linalg.index` has the root's loops. */
  #copyBody({ body, inputs }: TensorNode, point: AffineMap, outputs: readonly MlirValue[]): MlirValue[] {
    const args = [...inputs.map(({ value, map }) => this.#element({ value, map: compose(map, point) })), ...outputs];
    const copies = new Map(body.args.map((arg, position) => [arg, args[position]!]));
    const copyOf = (value: MlirValue): MlirValue => copies.get(value) ?? value;
    for (const op of body.operations.slice(0, -1)) {
      const builder = new OpBuilder(op, this.#body, this.#body.operations);
      const { results } = builder.append(op.name, op.operands.map(copyOf), typesOf(op.results), op.attributes);
      op.results.forEach((result, position) => copies.set(result, results[position]!));
    }
    return body.terminator.operands.map(copyOf);
  }
}

function isWorthRebuilding(plan: FusionPlan, node: TensorNode): boolean {
  const { op, inputs, outputs } = node;
  if (op.name === "arith.constant") {
    return (
      op.parent?.name === "func.func" &&
      op.block === op.parent.region().entry &&
      product(shapeOf(op.result()) as number[]) > MAX_SPLAT_DATA
    );
  }
  const borrowsSizes = outputs.some(
    ({ value, isOverwritten }) => isOverwritten && definingOp(value) !== op && plan.producerOf(value),
  );
  return borrowsSizes || plan.fillOf(node) !== undefined || inputs.some((input) => plan.inlinedAt(input));
}

/** From the end, so that what only dead ops use goes too. */
function removeUnused(fn: Operation, isRemovable: (op: Operation) => boolean): void {
  const ops = opsWithin(fn);
  const uses = new Map<MlirValue, number>();
  const count = ({ operands }: Operation, change: number): void => {
    for (const operand of operands) uses.set(operand, (uses.get(operand) ?? 0) + change);
  };
  for (const op of ops) count(op, 1);
  const dead = new Set<Operation>();
  for (const op of ops.toReversed()) {
    if (!isRemovable(op) || op.results.some((result) => uses.get(result))) continue;
    dead.add(op);
    count(op, -1);
  }
  for (const block of new Set([...dead].map((op) => op.block!))) {
    replaceOps(
      block,
      block.operations.filter((op) => !dead.has(op)),
    );
  }
}

function replaceOps({ operations }: MlirBlock, ops: readonly Operation[]): void {
  operations.length = 0;
  for (const op of ops) operations.push(op);
}

/** Rewrites a function that has been verified. */
export function fuseTensorOps(fn: Operation): void {
  const ops = opsWithin(fn);
  const plan = new FusionPlan(ops);
  const roots = [...plan.nodes.values()].filter((node) => !plan.isMember(node) && isWorthRebuilding(plan, node));
  if (roots.length === 0) return;
  const sizeSourceOf = findSizeSources(plan);
  for (const { name, operands } of ops) if (name === "tensor.dim") operands[0] = sizeSourceOf(operands[0]!);
  const replacements = new Map(roots.map((root) => [root.op, new FusedOp(plan, sizeSourceOf, root).build()]));
  for (const block of new Set(roots.map(({ op }) => op.block!))) {
    replaceOps(
      block,
      block.operations.flatMap((op) => replacements.get(op) ?? op),
    );
  }
  const fused = new Set([...replacements.values()].map((made) => made.at(-1)!));
  for (const op of fused) for (const result of op.results) result.owner = op;
  removeUnused(fn, (op) => plan.nodes.has(op) || fused.has(op) || op.name === "tensor.empty");
}
