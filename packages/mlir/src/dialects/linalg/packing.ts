// `linalg.pack` and `linalg.unpack`, which move elements between a plain buffer and one that is cut into tiles.
import { type Builder, type Size, uniformInt, type Value } from "@phiddle/ir";
import { areCompatible, range } from "../../lists.ts";
import type { Lowering } from "../../lowering/context.ts";
import { forEachPoint } from "../../lowering/control.ts";
import { type BufferRef, index } from "../../lowering/memory/buffer.ts";
import { destination } from "../../lowering/memory/bufferize.ts";
import { checkEqual, checkSizes, loadElement, storeElement } from "../../lowering/memory/storage.ts";
import { outlineOp } from "../../lowering/outline.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { isSameType, type MlirType } from "../../tree/types.ts";
import { checkIndices } from "../common/checks.ts";
import { checkMixed, mixedValues, parseMixedList } from "../common/mixed-lists.ts";
import type { OpDefinition } from "../dialect.ts";
import { checkAxes, checkDestinations, checkPermutation, elementOf, rankOf, shapeOf } from "./structured.ts";
import { parseNamedIntegers, parseOperandGroup } from "./syntax.ts";

const TILES = "static_inner_tiles";

interface Packing {
  readonly plain: MlirValue;
  readonly packed: MlirValue;
  readonly padding: MlirValue | undefined;
  readonly dynamicTiles: readonly MlirValue[];
  /** The axes of the plain buffer that are tiled, in the order of the packed one's inner axes. */
  readonly tiled: readonly number[];
  /** For each outer axis of the packed buffer, its axis in the plain one. */
  readonly order: readonly number[];
}

const isPack = (op: Operation): boolean => op.name === "linalg.pack";

function packingOf(op: Operation): Packing {
  const [plain, packed] = isPack(op) ? [op.operand(0), op.operand(1)] : [op.operand(1), op.operand(0)];
  const padding = isPack(op) ? op.operandGroups()[2]?.[0] : undefined;
  const rank = rankOf(plain);
  const isPermuted = op.attributes.has("outer_dims_perm") && op.integers("outer_dims_perm").length > 0;
  const order = isPermuted ? checkPermutation(op, "outer_dims_perm", rank) : range(rank);
  const tiled = checkAxes(op, "inner_dims_pos", rank);
  return { plain, packed, padding, dynamicTiles: op.operands.slice(padding ? 3 : 2), tiled, order };
}

/** Maps a size or a subscript for each axis of the plain buffer to one for each axis of the packed buffer. */
function packedAxes<T>({ tiled, order }: Packing, plain: readonly T[], split: (whole: T, tile: number) => [T, T]): T[] {
  const halves = tiled.map((axis, tile) => split(plain[axis]!, tile));
  return [
    ...order.map((axis) => halves[tiled.indexOf(axis)]?.[0] ?? plain[axis]!),
    ...halves.map(([, inner]) => inner),
  ];
}

function parse(p: Parser, op: Operation): MlirType[] {
  const source = p.use();
  const paddingCount = isPack(op) ? parseOperandGroup(p, op, "padding_value") : 0;
  if (p.isAt("outer_dims_perm")) parseNamedIntegers(p, op, "outer_dims_perm");
  parseNamedIntegers(p, op, "inner_dims_pos");
  p.expect("inner_tiles", "=");
  p.setOperandGroups(op, [1, 1, paddingCount, parseMixedList(p, op, TILES)]);
  p.expect("into");
  const target = p.use();
  p.attributes(op);
  const from = p.colonType();
  p.expect("->");
  const to = p.type();
  // The text gives these two their types last, but they are the first operands.
  p.addOperands(op, [source, target], [from, to]);
  op.operands.unshift(...op.operands.splice(-2));
  return to.kind === "tensor" ? [to] : [];
}

function verify(op: Operation): void {
  const packing = packingOf(op);
  const { plain, packed, padding, dynamicTiles, tiled } = packing;
  checkDestinations(op, [op.operand(1)], [plain, packed]);
  checkIndices(op, dynamicTiles);
  const tiles = checkMixed(op, TILES, dynamicTiles);
  if (tiles.length !== tiled.length) op.fail("expected a tile size for each of 'inner_dims_pos'");
  if (tiles.some((tile) => tile !== "?" && tile <= 0)) op.fail("expected tile sizes to be positive");
  const elements = [elementOf(packed), ...(padding ? [padding.type] : [])];
  if (!elements.every((type) => isSameType(type, elementOf(plain)))) op.fail("expected one element type throughout");
  const expected = packedAxes(packing, shapeOf(plain), (size, position): [Size, Size] => {
    const tile = tiles[position]!;
    if (size === "?" || tile === "?") return ["?", tile];
    if (isPack(op) && !padding && size % tile > 0)
      op.fail(`needs a padding_value to cut ${size} into tiles of ${tile}`);
    return [Math.ceil(size / tile), tile];
  });
  if (areCompatible(expected, shapeOf(packed))) return;
  op.fail(`expected the packed shape to be ${expected.join("x")}, but got '${packed.type.text}'`);
}

function tileCount(b: Builder, size: Value, tile: Value, needsWholeTiles: boolean): Value {
  if ((uniformInt(tile) ?? 0n) <= 0n)
    b.assume(b.compare("sgt", tile, index(0)), "the tile size {0} is not positive", [tile]);
  if (needsWholeTiles) checkEqual(b, "the part of a tile that has no padding", b.binary("urem", size, tile), index(0));
  return b.binary("udiv", b.binary("add", size, b.binary("sub", tile, index(1))), tile);
}

function moveElements(op: Operation, cx: Lowering, source: BufferRef, target: BufferRef): void {
  const { b } = cx;
  const packing = packingOf(op);
  const { padding } = packing;
  const [plain, packed] = isPack(op) ? [source, target] : [target, source];
  const tiles = mixedValues(op, cx, TILES, packing.dynamicTiles);
  const sizes = packedAxes(packing, plain.sizes, (size, tile) => [
    tileCount(b, size, tiles[tile]!, isPack(op) && !padding),
    tiles[tile]!,
  ]);
  checkSizes(b, packed.sizes, sizes);
  if (padding) forEachPoint(b, target.sizes, (at) => storeElement(b, target, at, cx.value(padding)));
  const move = (at: readonly Value[]): void => {
    const inTile = packedAxes(packing, at, (subscript, tile) => [
      b.binary("udiv", subscript, tiles[tile]!),
      b.binary("urem", subscript, tiles[tile]!),
    ]);
    const [from, to] = isPack(op) ? [at, inTile] : [inTile, at];
    storeElement(b, target, to, loadElement(b, source, from));
  };
  forEachPoint(b, plain.sizes, move);
}

function lower(op: Operation, cx: Lowering): void {
  const buffers = [cx.buffer(op.operand(0)), destination(cx, op, op.operand(1), "overwrites")];
  outlineOp(cx, op, buffers, (inner, [from, to]) => moveElements(op, inner, from!, to!), op.operands.slice(2));
  cx.defineAll(op.results, buffers.slice(1));
}

/** Each is the other, run backwards. */
export const packOrUnpack: OpDefinition = { parse, verify, lower };
