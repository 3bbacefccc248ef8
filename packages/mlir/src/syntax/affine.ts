// Affine expressions, and the maps and sets that are written with them.
import { affineConstant, hasDims, type AffineExpr, type AffineMap, type IntegerSet } from "../tree/affine.ts";
import type { Scanner } from "./scanner.ts";

const FACTOR_OPERATORS = ["*", "floordiv", "ceildiv", "mod"] as const;

/** An expression is a tree as deep as it is long, and is walked by recursion. */
const MAX_OPERANDS = 1000;

function negate(expr: AffineExpr): AffineExpr {
  return expr.kind === "constant" ? affineConstant(-expr.value) : { kind: "*", left: expr, right: affineConstant(-1) };
}

/** `variable` reads a dimension or a symbol: a name in a map, or an SSA value in a subscript. */
export function parseAffineExpr(s: Scanner, variable: () => AffineExpr): AffineExpr {
  let operands = 0;

  function operand(): AffineExpr {
    if (++operands > MAX_OPERANDS) s.exceed(`this affine expression has more than ${MAX_OPERANDS} terms`);
    if (s.accept("-")) return negate(s.nested(operand));
    if (s.peek(/\d/y)) return affineConstant(s.integer());
    if (!s.accept("(")) return variable();
    const inner = s.nested(sum);
    s.expect(")");
    return inner;
  }

  function term(): AffineExpr {
    let left = operand();
    for (;;) {
      const origin = { start: s.position, end: s.position + 1 };
      const kind = FACTOR_OPERATORS.find((operator) => s.accept(operator));
      if (!kind) return left;
      const right = operand();
      if (hasDims(right) && (kind !== "*" || hasDims(left))) {
        const which = kind === "*" ? "at least one of the multiply operands" : `right operand of ${kind}`;
        s.fail(`non-affine expression: ${which} has to be either a constant or symbolic`, origin);
      }
      left = { kind, left, right };
    }
  }

  function sum(): AffineExpr {
    let left = term();
    for (;;) {
      if (s.accept("+")) left = { kind: "+", left, right: term() };
      else if (s.accept("-")) left = { kind: "+", left, right: negate(term()) };
      else return left;
    }
  }

  return sum();
}

/** `(d0, d1)[s0]`, and a reader of expressions over them. */
function parseVariables(s: Scanner): { dims: number; symbols: number; expr: () => AffineExpr } {
  const dims = s.list("()", () => s.word("bare identifier"));
  const symbols = s.isAt("[") ? s.list("[]", () => s.word("bare identifier")) : [];
  const variables = new Map<string, AffineExpr>([
    ...dims.map((name, position) => [name, { kind: "dim", position }] as const),
    ...symbols.map((name, position) => [name, { kind: "symbol", position }] as const),
  ]);
  if (variables.size < dims.length + symbols.length) s.fail("redefinition of identifier");
  const variable = (): AffineExpr => {
    const start = s.position;
    return variables.get(s.word("affine expression")) ?? s.fail("use of undeclared identifier", s.since(start));
  };
  return { dims: dims.length, symbols: symbols.length, expr: () => parseAffineExpr(s, variable) };
}

export function parseAffineMap(s: Scanner): AffineMap {
  const { dims, symbols, expr } = parseVariables(s);
  s.expect("->");
  return { dims, symbols, results: s.list("()", expr) };
}

export function parseIntegerSet(s: Scanner): IntegerSet {
  const { dims, symbols, expr } = parseVariables(s);
  const isEquality: boolean[] = [];
  s.expect(":");
  const results = s.list("()", (): AffineExpr => {
    const left = expr();
    const relation =
      s.match(/[<>=]\s*=/y) ?? s.expected("'== affine-expr' or '>= affine-expr' at end of affine constraint");
    const right = expr();
    isEquality.push(relation[0] === "=");
    const [greater, lesser] = relation[0] === "<" ? [right, left] : [left, right];
    return { kind: "+", left: greater, right: negate(lesser) };
  });
  return { dims, symbols, results, isEquality };
}
