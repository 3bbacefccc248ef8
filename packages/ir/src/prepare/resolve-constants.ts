// Rids constants of aliases, absent weak symbols, block addresses, and the casts that typed pointers needed.
import type { Block } from "../block.ts";
import { expressionConstant, intConstant, listConstant, partsOf, uniformInt, zeroOf } from "../constants.ts";
import type { BlockAddressConstant, Constant, ExpressionConstant } from "../constants.ts";
import { Fault } from "../diagnostics.ts";
import type { Module } from "../module.ts";
import { I32 } from "../types.ts";

/** Aliases of aliases could otherwise nest without end, or double at each step. */
const MOST_ALIAS_PARTS = 256;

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
    if (this.#aliasParts <= MOST_ALIAS_PARTS) return;
    const [name] = this.#openAliases;
    throw new Fault("limit", `the alias '@${name}' may stand for at most ${MOST_ALIAS_PARTS} other constants`);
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
