// The products of parameters in an access's address, found by a backward slice. In `a[(z * h + y) * w + x]` they are `h
// * w` and `w`: the strides, which tell a count of columns from a count of rows. The slice passes through stack slots
// and calls, for unoptimised code, and is blind to the order of instructions.
import { type Instruction, type IrFunction, isLocal, madeBy, type Op, type Value } from "@phiddle/ir";
import type { Program } from "@phiddle/runtime";

const MAX_DEPTH = 200;
const MAX_PRODUCTS = 32;
const MAX_FACTORS = 4;

/**
 * The sorted ids of the integer parameters that are multiplied, after `SUBSCRIPT` if any other variable is a factor
 * too.
 */
export type ParamProduct = readonly number[];

const SUBSCRIPT = -1;
const OPAQUE: readonly ParamProduct[] = [[SUBSCRIPT]];

export const valueOfProduct = (product: ParamProduct, valueOf: (id: number) => number): number =>
  product.reduce((total, id) => (id === SUBSCRIPT ? total : total * valueOf(id)), 1);

/** The parameter, if the product is a subscript times that alone. */
export const strideIn = ([first, id, ...more]: ParamProduct): number | undefined =>
  first === SUBSCRIPT && more.length === 0 ? id : undefined;

function multiply(a: ParamProduct, b: ParamProduct): ParamProduct {
  const factors = [...a, ...b].toSorted((x, y) => x - y);
  return factors[1] === SUBSCRIPT ? factors.slice(1) : factors;
}

/** The ops through which the slice passes the products of the operands unchanged. */
const LINEAR_OPS = new Set<Op>([
  ...(["add", "sub", "or", "shl", "getelementptr", "phi", "select", "extractvalue", "insertvalue"] as const),
  ...(["zext", "sext", "trunc", "bitcast", "freeze"] as const),
]);

function distinct(products: readonly ParamProduct[]): ParamProduct[] {
  const short = products.filter(({ length }) => length <= MAX_FACTORS);
  return [...new Map(short.map((ids) => [ids.join(), ids])).values()].slice(0, MAX_PRODUCTS);
}

function slotOf(address: Value): Instruction | undefined {
  let base = address;
  while (base.kind === "instruction" && (base.op === "getelementptr" || base.op === "bitcast")) base = base.operand(0);
  return madeBy(base, "alloca");
}

class AddressSlicer {
  readonly #entry: IrFunction;
  /** What is stored to each stack slot, and what is passed for each parameter of a callee. */
  readonly #sources = new Map<Value, Value[]>();
  readonly #known = new Map<Value, readonly ParamProduct[]>();

  constructor({ module, entry }: Program) {
    this.#entry = module.functions.get(entry)!;
    const add = (to: Value | undefined, value: Value): void => {
      if (to && !this.#sources.get(to)?.push(value)) this.#sources.set(to, [value]);
    };
    for (const { op, operands, callee } of module.instructions()) {
      if (op === "store") add(slotOf(operands[1]!), operands[0]!);
      if (callee) operands.slice(1).forEach((argument, id) => add(callee.params[id], argument));
    }
  }

  /** For a load, a store, or anything else that takes pointers. */
  productsOf({ op, operands }: Instruction): ParamProduct[] {
    const addresses = op === "store" ? operands.slice(1) : operands.filter(({ type }) => type.kind === "ptr");
    return addresses.flatMap((address) => this.#slice(address, 0)).filter((ids) => ids.at(-1) !== SUBSCRIPT);
  }

  #slice(value: Value, depth: number): readonly ParamProduct[] {
    if (depth > MAX_DEPTH) return OPAQUE;
    if (!this.#known.has(value)) {
      // A placeholder, which ends the recursion at a cycle.
      this.#known.set(value, OPAQUE);
      this.#known.set(value, distinct(this.#expand(value, (other) => this.#slice(other, depth + 1))));
    }
    return this.#known.get(value)!;
  }

  #expand(value: Value, slice: (value: Value) => readonly ParamProduct[]): readonly ParamProduct[] {
    const sourcesOf = (holder: Value | undefined): readonly ParamProduct[] =>
      (holder && this.#sources.get(holder)?.flatMap(slice)) ?? OPAQUE;
    if (value.kind === "param") {
      return this.#entry.params[value.id] === value && value.type.kind === "int" ? [[value.id]] : sourcesOf(value);
    }
    if (value.kind !== "instruction") return OPAQUE;
    const { op, operands, callee } = value;
    if (op === "load") return sourcesOf(slotOf(operands[0]!));
    if (op === "mul") {
      const [left = OPAQUE, right = [[]]] = operands.filter(isLocal).map(slice);
      return left.flatMap((a) => right.map((b) => multiply(a, b)));
    }
    if (!callee?.hasBody) return LINEAR_OPS.has(op) ? operands.flatMap(slice) : OPAQUE;
    return callee.blocks.flatMap(({ terminator }) =>
      terminator.op === "ret" ? terminator.operands.flatMap(slice) : [],
    );
  }
}

const analyses = new WeakMap<Program, AddressSlicer>();

/** The products in the addresses of these accesses. */
export function productsOf(program: Program, accesses: Iterable<Instruction>): ParamProduct[] {
  const addresses = analyses.get(program) ?? new AddressSlicer(program);
  analyses.set(program, addresses);
  return distinct([...accesses].flatMap((access) => addresses.productsOf(access)));
}
