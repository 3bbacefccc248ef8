// Simplifies constant operands. It resolves aliases, absent weak symbols, block addresses and the casts that typed
// pointers needed, and then turns the remaining constant expressions into instructions.
import { Builder } from "../edit/builder.ts";
import {
  type BlockAddressConstant,
  type Constant,
  expressionConstant,
  type ExpressionConstant,
  intConstant,
  isConstant,
  listConstant,
  type ListConstant,
  partsOf,
  poisonOf,
  uniformInt,
  zeroOf,
} from "../constants.ts";
import { Fault } from "../diagnostics.ts";
import type { Block, Instruction, IrFunction, Module, Value } from "../module.ts";
import { I32 } from "../types.ts";
import { buildBefore, rewrite } from "./rewrite.ts";

/** Aliases of aliases could otherwise nest without end, or double at each step. */
const MAX_ALIAS_PARTS = 256;

/** What `blockaddress` gives, as an integer. It is never null. */
export const blockNumber = (block: Block): Constant => intConstant(I32, block.id + 1);

function changesNothing({ op, type, operands }: ExpressionConstant): boolean {
  if (operands[0]!.type !== type) return false;
  return op === "bitcast" || (op === "getelementptr" && operands.slice(1).every((index) => uniformInt(index) === 0n));
}

export class ConstantResolver {
  readonly #source: Module;
  readonly #isLinked: (name: string) => boolean;
  readonly #openAliases = new Set<string>();
  readonly #blocksByName = new Map<string, Map<string | undefined, Block>>();
  /** How many constants the outermost open alias has led to. */
  #aliasParts = 0;

  constructor(source: Module, isLinked: (name: string) => boolean) {
    this.#source = source;
    this.#isLinked = isLinked;
  }

  resolve(constant: Constant): Constant {
    this.#countAliasPart();
    if (constant.kind === "symbol" && this.#isAbsent(constant.name)) return zeroOf(constant.type);
    if (constant.kind === "symbol") return this.#followAlias(constant.name) ?? constant;
    if (constant.kind === "blockaddress") return this.#blockAddress(constant);
    if (constant.kind !== "list" && constant.kind !== "expression") return constant;

    const originals = partsOf(constant);
    const parts = originals.map((part) => this.resolve(part));
    if (constant.kind === "expression" && changesNothing(constant)) return parts[0]!;
    if (parts.every((part, index) => part === originals[index])) return constant;
    if (constant.kind === "list") return listConstant(constant.type, parts);
    const { op, type, flags, predicate, elementType, indices } = constant;
    return expressionConstant({ op, type, flags, predicate, elementType, indices, operands: parts });
  }

  #isAbsent(name: string): boolean {
    const { functions, variables } = this.#source;
    return (functions.get(name) ?? variables.get(name))?.isWeak === true && !this.#isLinked(name);
  }

  #countAliasPart(): void {
    this.#aliasParts = this.#openAliases.size > 0 ? this.#aliasParts + 1 : 0;
    if (this.#aliasParts <= MAX_ALIAS_PARTS) return;
    const [name] = this.#openAliases;
    throw new Fault("limit", `the alias '@${name}' may stand for at most ${MAX_ALIAS_PARTS} other constants`);
  }

  #followAlias(name: string): Constant | undefined {
    const target = this.#source.aliases.get(name);
    if (!target) return undefined;
    if (this.#openAliases.has(name)) throw new Fault("invalid", `the alias '@${name}' stands for itself`);
    this.#openAliases.add(name);
    const resolved = this.resolve(target);
    this.#openAliases.delete(name);
    return resolved;
  }

  #blockAddress({ functionName, blockName, type }: BlockAddressConstant): Constant {
    let blocks = this.#blocksByName.get(functionName);
    if (!blocks) {
      blocks = new Map(this.#source.functions.get(functionName)?.blocks.map((block) => [block.name, block]));
      this.#blocksByName.set(functionName, blocks);
    }
    const block = blocks.get(blockName);
    if (!block) throw new Fault("invalid", `'blockaddress' names '%${blockName}', which '@${functionName}' lacks`);
    return expressionConstant({ op: "inttoptr", type, flags: 0, operands: [blockNumber(block)] });
  }
}

function isPlain(constant: Constant): boolean {
  return constant.kind !== "expression" && constant.kind !== "opaque" && partsOf(constant).every(isPlain);
}

function computeList(builder: Builder, { type, elements }: ListConstant): Value {
  const plainPart = elements.map((element) => (isPlain(element) ? element : poisonOf(element.type)));
  return elements.reduce<Value>(
    (list, element, index) => {
      if (element === plainPart[index]) return list;
      const member = compute(builder, element);
      return type.kind === "vector"
        ? builder.insertElement(list, member, index)
        : builder.insertValue(list, member, index);
    },
    listConstant(type, plainPart),
  );
}

function compute(builder: Builder, constant: Constant): Value {
  if (constant.kind === "list" && !isPlain(constant)) return computeList(builder, constant);
  if (constant.kind !== "expression") return constant;
  const operands = constant.operands.map((operand) => compute(builder, operand));
  return builder.emit(constant.op, constant.type, operands, constant);
}

const isCompound = (constant: Constant): boolean => constant.kind === "list" || constant.kind === "expression";

/** A phi's constant is computed at the end of its predecessor, once for all the edges from there. */
function lowerPhi(phi: Instruction, resolver: ConstantResolver): void {
  const computed = new Map<Block, Value>();
  phi.operands.forEach((operand, index) => {
    if (!isConstant(operand)) return;
    const from = phi.target(index);
    const value = computed.get(from) ?? compute(Builder.before(from.terminator), resolver.resolve(operand));
    computed.set(from, value);
    phi.setOperand(index, value);
  });
}

function lowerOperands(inst: Instruction, resolver: ConstantResolver): void {
  inst.operands.forEach((operand, index) => {
    if (!isConstant(operand)) return;
    const resolved = resolver.resolve(operand);
    inst.setOperand(
      index,
      isCompound(resolved) ? buildBefore(inst, (builder) => compute(builder, resolved)) : resolved,
    );
  });
}

export function lowerConstantOperands(fn: IrFunction, resolver: ConstantResolver): void {
  for (const inst of fn.instructions()) {
    if (inst.op === "phi") lowerPhi(inst, resolver);
    else lowerOperands(inst, resolver);
  }
}

/** `ptrtoaddr` gives the same number as `ptrtoint`. */
export function lowerAddressCasts(fn: IrFunction): void {
  for (const inst of fn.instructions()) {
    if (inst.op === "ptrtoaddr") rewrite(inst, (builder) => builder.cast("ptrtoint", inst.operand(0), inst.type));
  }
}
