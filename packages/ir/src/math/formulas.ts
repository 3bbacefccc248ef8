// The elementary functions, each as one formula of plain IR for scalars and vectors alike. WebAssembly inlines it and
// the interpreter evaluates it, so both give the same bits. Each is within 1 ulp, and so is exact where it can be.
//
//   exp <4 x float> %x     =>     about 30 instructions on <4 x float> and <4 x i32>, with no branch and no table
//
// A "wide" step works on singles in doubles, where that is shorter than keeping track of their rounding errors.
//
// The coefficients are minimax fits, by Lawson's iteratively reweighted least squares on Chebyshev nodes, in 70 digits.
// The weight makes the error that of the function's result, and that is the bound which each list states. A polynomial's
// first three coefficients were rounded in turn, and the rest fitted again. A quotient was linearised by dividing by the
// previous round's denominator (Sanathanan and Koerner).
import type { Builder } from "../edit/builder.ts";
import type { Value } from "../module.ts";
import type { ElementaryOp } from "../ops.ts";
import { erf } from "./erf.ts";
import { exp, exp2, expm1, tanh } from "./exponentials.ts";
import { isWhole, log, log10, log1p, log2, pow } from "./logarithms.ts";
import { atan, atan2, hypot } from "./polar.ts";
import { Term } from "./term.ts";
import { cos, isHuge, sin } from "./trigonometry.ts";

interface Formula {
  readonly build: (x: Term, y: Term) => Term;
  /** The rare arguments that the formula leaves to JavaScript. */
  readonly rare?: {
    readonly test: (x: Term, y: Term) => Term | undefined;
    readonly compute: (x: number, y: number) => number;
  };
}

/** Programs expect `pow(10, -5)` to be `1e-5`, which takes correct rounding. */
const POWERS_OF_TEN: Formula["rare"] = {
  test: (x, y) => (x.isDouble ? x.is("oeq", 10).binary("and", isWhole(y)) : undefined),
  compute: (x, y) => (Math.abs(y) < 400 ? Number(`1e${y}`) : x ** y),
};

export const FORMULAS: Readonly<Record<ElementaryOp, Formula>> = {
  exp: { build: (x) => exp(x) },
  exp2: { build: exp2 },
  expm1: { build: expm1 },
  log: { build: log },
  log2: { build: log2 },
  log10: { build: log10 },
  log1p: { build: log1p },
  sin: { build: sin, rare: { test: isHuge, compute: Math.sin } },
  cos: { build: cos, rare: { test: isHuge, compute: Math.cos } },
  tanh: { build: tanh },
  erf: { build: erf },
  atan: { build: atan },
  atan2: { build: atan2 },
  hypot: { build: hypot },
  pow: { build: pow, rare: POWERS_OF_TEN },
};

interface BuiltFormula {
  readonly result: Value;
  /** The lanes in which the result is not to be used, if there can be any. The C library's function gives those. */
  readonly isRare: Value | undefined;
}

/** The operands are of `float` or `double`. */
export function buildFormula(builder: Builder, op: ElementaryOp, operands: readonly Value[]): BuiltFormula {
  const [x, y] = operands.map((operand) => new Term(builder, operand)) as [Term, Term];
  const { build, rare } = FORMULAS[op];
  return { result: build(x, y).value, isRare: rare?.test(x, y)?.value };
}
