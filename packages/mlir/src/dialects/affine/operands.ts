// The dimensions and symbols that an op passes to a map: how they are written, and which values may be one.
import { parseAffineExpr } from "../../syntax/affine.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { Use } from "../../syntax/scope.ts";
import type { AffineExpr, AffineMap } from "../../tree/affine.ts";
import { definingOp, MlirBlock, type MlirValue, type Operation } from "../../tree/operation.ts";
import { INDEX } from "../../tree/types.ts";
import { checkIndices } from "../checks.ts";

/** A map with its operands, which are not yet looked up. */
export interface AppliedMap {
  readonly map: AffineMap;
  readonly uses: readonly Use[];
}

/** `(%dims)[%symbols]`, after a map or a set. */
export function parseMapOperands(p: Parser, op: Operation, map: AffineMap): Use[] {
  const dims = p.list("()", () => p.use());
  const symbols = p.isAt("[") ? p.list("[]", () => p.use()) : [];
  if (dims.length !== map.dims || symbols.length !== map.symbols) {
    p.fail(`custom op '${op.name}' dimension or symbol index mismatch`, op.nameOrigin);
  }
  return [...dims, ...symbols];
}

/** `#map(%dims)[%symbols]` */
export function parseAppliedMap(p: Parser, op: Operation): AppliedMap {
  const start = p.position;
  const attribute = p.attribute();
  if (attribute.kind !== "map") return p.fail("expected an affine map", p.since(start));
  return { map: attribute.map, uses: parseMapOperands(p, op, attribute.map) };
}

/** A map that is written with values, as in `[%i + 1, symbol(%n)]`. `results` reads the list around its expressions. */
export function parseInlineMap(p: Parser, results: (expr: () => AffineExpr) => AffineExpr[]): AppliedMap {
  const variables = { dim: [] as Use[], symbol: [] as Use[] };
  const variable = (): AffineExpr => {
    const kind = p.accept("symbol") ? "symbol" : "dim";
    if (kind === "symbol") p.expect("(");
    const use = p.use();
    if (kind === "symbol") p.expect(")");
    const known = variables[kind].findIndex(({ name }) => name === use.name);
    return { kind, position: known >= 0 ? known : variables[kind].push(use) - 1 };
  };
  const exprs = results(() => parseAffineExpr(p, variable));
  const { dim, symbol } = variables;
  return { map: { dims: dim.length, symbols: symbol.length, results: exprs }, uses: [...dim, ...symbol] };
}

export function addMap(p: Parser, op: Operation, attribute: string, { map, uses }: AppliedMap): void {
  op.attributes.set(attribute, { kind: "map", map });
  p.addOperands(op, uses, INDEX);
}

export const mapOf = (op: Operation, attribute = "map"): AffineMap => op.attribute(attribute, "map").map;

export const inputCount = ({ dims, symbols }: AffineMap): number => dims + symbols;

const TAKE_ANY_INDEX = new Set(["affine.apply", "affine.min", "affine.max"]);

function isAffineCounter({ owner }: MlirValue): boolean {
  return owner instanceof MlirBlock && owner.region.owner.name.startsWith("affine.");
}

function isLoadedInRegion(value: MlirValue): boolean {
  const op = definingOp(value);
  return op !== undefined && op.name.endsWith(".load") && op.parent?.name !== "func.func";
}

/** Of MLIR's rules on dimensions and symbols, only those that every release has. A run depends on none of them. */
export function checkMapOperands(op: Operation, map: AffineMap, operands: readonly MlirValue[]): void {
  if (operands.length !== inputCount(map))
    op.fail("operand count and affine map dimension and symbol count must match");
  checkIndices(op, operands);
  if (TAKE_ANY_INDEX.has(op.name)) return;
  if (operands.slice(0, map.dims).some(isLoadedInRegion)) op.fail("operand cannot be used as a dimension id");
  if (operands.slice(map.dims).some((symbol) => isAffineCounter(symbol) || isLoadedInRegion(symbol))) {
    op.fail("operand cannot be used as a symbol");
  }
}
