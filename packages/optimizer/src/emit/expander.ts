// Emits IR for polynomials, as LLVM's SCEVExpander does, and folds as it goes. The code has no flags, so it is poison
// only if an atom is.
import { I8, intConstant, intType, numberOf } from "@phiddle/ir";
import type { Builder, IntType, Op, Predicate, Type, Value } from "@phiddle/ir";
import { atom, basePointerOf, constantTermOf, minus, type Monomial, type Polynomial } from "../analysis/polynomial.ts";
import { applyRule } from "../combine/rules.ts";

export class Expander {
  readonly builder: Builder;
  /** The integers in which addresses are computed. */
  readonly indexType: IntType;

  constructor(builder: Builder) {
    this.builder = builder;
    this.indexType = intType(builder.fn.module.layout.indexBits());
  }

  binary(op: Op, left: Value, right: Value | bigint | number): Value {
    return this.#fold(this.builder.binary(op, left, typeof right === "object" ? right : numberOf(left.type, right)));
  }

  compare(predicate: Predicate, left: Value, right: Value | bigint | number): Value {
    const other = typeof right === "object" ? right : numberOf(left.type, right);
    return this.#fold(this.builder.compare(predicate, left, other));
  }

  /** The value if the condition holds, else zero. */
  onlyIf(condition: Value, value: Value): Value {
    return this.#fold(this.builder.select(condition, value, numberOf(value.type, 0)));
  }

  /** An integer or a pointer, as an integer of the type. */
  resize(value: Value, type: IntType, extension: "sext" | "zext" = "zext"): Value {
    if (value.type.kind === "ptr") return this.builder.cast("ptrtoint", value, type);
    return value.type === type ? value : this.#fold(this.builder.resize(value, type, extension));
  }

  integer(polynomial: Polynomial, type: IntType): Value {
    let sum: Value = intConstant(type, 0);
    for (const term of polynomial.values()) {
      if (term.atoms.length === 0) continue;
      const magnitude = term.coefficient < 0n ? -term.coefficient : term.coefficient;
      const product = this.#product({ ...term, coefficient: magnitude }, type);
      sum = term.coefficient < 0n ? this.binary("sub", sum, product) : this.binary("add", product, sum);
    }
    return this.binary("add", sum, constantTermOf(polynomial));
  }

  /** The polynomial has one pointer among its atoms, whose provenance the result takes. */
  pointer(polynomial: Polynomial): Value {
    const base = basePointerOf(polynomial);
    const offset = this.integer(minus(polynomial, atom(base)), this.indexType);
    return this.#fold(this.builder.gep(I8, base, [offset]));
  }

  value(polynomial: Polynomial, type: Type): Value {
    return type.kind === "int" ? this.integer(polynomial, type) : this.pointer(polynomial);
  }

  #product({ coefficient, atoms }: Monomial, type: IntType): Value {
    const factors = atoms.map(({ value, extension }) => this.resize(value, type, extension));
    const product = factors.reduce((left, right) => this.binary("mul", left, right));
    return this.binary("mul", product, coefficient);
  }

  #fold(made: Value): Value {
    if (made.kind !== "instruction") return made;
    const simpler = applyRule(made);
    if (simpler) made.erase();
    return simpler ?? made;
  }
}
