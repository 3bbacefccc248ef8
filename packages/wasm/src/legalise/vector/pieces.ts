// Moves lanes and bytes into, out of and between `v128` pieces.
import { tabulate } from "@phiddle/ir";
import { constant, isZero, type MachineBuilder } from "../../machine/code.ts";
import type { MachineNode } from "../../machine/graph.ts";
import { integerShape, type SimdShape } from "../shapes.ts";
import { gatherBytes } from "./byte-shuffles.ts";
import { loosen, lowBits } from "../scalar/words.ts";

const EMPTY = constant("v128", 0);

/** Whether the scalar is what a load of exactly one lane gave. */
function isLaneLoad(scalar: MachineNode, { laneBytes }: SimdShape): boolean {
  if (laneBytes < 4) return scalar.op === `i32.load${laneBytes * 8}_u`;
  return scalar.op === `${scalar.type}.load`;
}

export function splatConstant(laneBytes: number, bits: bigint | number): MachineNode {
  const ones = lowBits(laneBytes * 8);
  return constant("v128", (lowBits(128) / ones) * (BigInt(bits) & ones));
}

export function splat(code: MachineBuilder, shape: SimdShape, scalar: MachineNode): MachineNode {
  const bits = shape.laneBytes * 8;
  let piece: MachineNode;
  if (scalar.isConstant) piece = splatConstant(shape.laneBytes, scalar.bits);
  else if (isLaneLoad(scalar, shape)) piece = code.reread(scalar, `v128.load${bits}_splat`);
  else piece = code.op(`${shape.prefix}.splat`, loosen(scalar, bits));
  piece.scalar = scalar;
  return piece;
}

const scalarType = ({ prefix, laneBytes }: SimdShape): MachineNode["type"] =>
  laneBytes < 4 ? "i32" : (prefix.slice(0, 3) as MachineNode["type"]);

/** The scalar that was put in a lane, if that is known. */
function knownLane(shape: SimdShape, piece: MachineNode, lane: number): MachineNode | undefined {
  const bits = shape.laneBytes * 8;
  if (piece.isConstant) return constant(scalarType(shape)!, BigInt.asUintN(bits, piece.bits >> BigInt(lane * bits)));
  const fills = piece.op === `${shape.prefix}.splat` || piece.op === `v128.load${bits}_splat`;
  return fills && piece.scalar?.type === scalarType(shape) ? piece.scalar : undefined;
}

export function extractLane(code: MachineBuilder, shape: SimdShape, piece: MachineNode, lane: number): MachineNode {
  const name = `${shape.prefix}.extract_lane${shape.laneBytes < 4 ? "_u" : ""}`;
  return knownLane(shape, piece, lane) ?? code.laneOp(name, [lane], piece);
}

export function replaceLane(
  code: MachineBuilder,
  shape: SimdShape,
  piece: MachineNode,
  lane: number,
  scalar: MachineNode,
): MachineNode {
  const bits = shape.laneBytes * 8;
  if (piece.isConstant && scalar.isConstant) {
    const shift = BigInt(lane * bits);
    return constant("v128", (piece.bits & ~(lowBits(bits) << shift)) | ((scalar.bits & lowBits(bits)) << shift));
  }
  if (isLaneLoad(scalar, shape) && code.isCurrent(scalar)) {
    if (lane === 0 && bits >= 32 && isZero(piece)) return code.reread(scalar, `v128.load${bits}_zero`);
    return code.access(`v128.load${bits}_lane`, scalar.args[0]!, scalar.offset, piece, lane);
  }
  return code.laneOp(`${shape.prefix}.replace_lane`, [lane], piece, loosen(scalar, bits));
}

/** The pieces of a vector with these lanes. */
export function packLanes(code: MachineBuilder, shape: SimdShape, lanes: readonly MachineNode[]): MachineNode[] {
  return tabulate(Math.ceil(lanes.length / shape.perPiece), (index) => {
    const own = lanes.slice(index * shape.perPiece, (index + 1) * shape.perPiece);
    if (own.every((scalar) => scalar === own[0])) return splat(code, shape, own[0]!);
    return own.reduce((piece, scalar, lane) => replaceLane(code, shape, piece, lane, scalar), EMPTY);
  });
}

/** The source of a lane, or `undefined` if its value does not matter. */
export type LaneSource = { readonly piece: MachineNode; readonly lane: number } | undefined;

/** A lane of a loaded vector is shuffled, not loaded again: V8 would issue all such loads first, and spill them. */
function broadcast(code: MachineBuilder, shape: SimdShape, piece: MachineNode, lane: number): MachineNode {
  const scalar = knownLane(shape, piece, lane);
  if (scalar) return splat(code, shape, scalar);
  const everywhere = tabulate(shape.perPiece, () => lane);
  return shuffleLanes(code, shape, piece, piece, everywhere);
}

/**
 * Lanes that are picked at a stride are a field of records. Each piece is first sorted by field, so that the fields
 * share that step, and what is left for each is to move whole words.
 */
function sortedByField(code: MachineBuilder, shape: SimdShape, sources: readonly LaneSource[]): readonly LaneSource[] {
  const [first, second] = sources;
  const stride = first && second?.piece === first.piece ? second.lane - first.lane : 0;
  if (stride !== 2 && stride !== 4) return sources;
  const records = shape.perPiece / stride;
  const order = tabulate(shape.perPiece, (lane) => (lane % records) * stride + Math.floor(lane / records));
  const sorted = new Map<MachineNode, MachineNode>();
  return sources.map((source) => {
    if (!source) return undefined;
    const { piece, lane } = source;
    if (!sorted.has(piece)) sorted.set(piece, shuffleLanes(code, shape, piece, piece, order));
    return { piece: sorted.get(piece)!, lane: order.indexOf(lane) };
  });
}

function moveLanes(code: MachineBuilder, { laneBytes }: SimdShape, sources: readonly LaneSource[]): MachineNode {
  const bytes = tabulate(16, (at) => {
    const source = sources[Math.floor(at / laneBytes)];
    return source && { piece: source.piece, byte: source.lane * laneBytes + (at % laneBytes) };
  });
  return gatherBytes(code, bytes);
}

/** One piece with these lanes. */
export function gatherLanes(code: MachineBuilder, shape: SimdShape, sources: readonly LaneSource[]): MachineNode {
  const [first, ...others] = sources.filter((source) => source !== undefined);
  if (others.some(({ piece }) => piece !== first!.piece)) {
    return moveLanes(code, shape, shape.laneBytes < 4 ? sortedByField(code, shape, sources) : sources);
  }
  const isBroadcast = others.length > 0 && others.every(({ lane }) => lane === first!.lane);
  return isBroadcast ? broadcast(code, shape, first!.piece, first!.lane) : moveLanes(code, shape, sources);
}

function shuffleLanes(
  code: MachineBuilder,
  shape: SimdShape,
  a: MachineNode,
  b: MachineNode,
  lanes: readonly number[],
): MachineNode {
  const sources = lanes.map((lane) => ({ piece: lane < shape.perPiece ? a : b, lane: lane % shape.perPiece }));
  return moveLanes(code, shape, sources);
}

export const upperHalf = (code: MachineBuilder, piece: MachineNode): MachineNode =>
  shuffleLanes(code, integerShape(8), piece, piece, [1, 1]);

/** The lower halves of each pair of pieces, joined. */
export function joinHalves(code: MachineBuilder, halves: readonly MachineNode[]): MachineNode[] {
  return inPairs(halves, (a, b) => (a === b ? a : shuffleLanes(code, integerShape(8), a, b, [0, 2])));
}

/** A last piece with no partner is paired with itself. */
export function inPairs(
  pieces: readonly MachineNode[],
  join: (a: MachineNode, b: MachineNode) => MachineNode,
): MachineNode[] {
  return tabulate(Math.ceil(pieces.length / 2), (index) =>
    join(pieces[2 * index]!, pieces[2 * index + 1] ?? pieces.at(-1)!),
  );
}

const isUpperHalf = (piece: MachineNode): boolean =>
  piece.op === "i8x16.shuffle" && piece.lanes.slice(0, 8).every((index, byte) => index === byte + 8);

/** Doubles the width of the lanes in one half of a piece. */
function extendHalf(
  code: MachineBuilder,
  from: SimdShape,
  piece: MachineNode,
  isHigh: boolean,
  sign: string,
  mayReload: boolean,
): MachineNode {
  if (!isHigh && isUpperHalf(piece)) return extendHalf(code, from, piece.args[0]!, true, sign, false);
  if (mayReload && (piece.op === "v128.load" || (piece.op === "v128.load64_zero" && !isHigh))) {
    return code.reread(piece, `v128.load${from.laneBytes * 8}x${from.perPiece / 2}_${sign}`, isHigh ? 8 : 0);
  }
  const to = integerShape(from.laneBytes * 2);
  return code.op(`${to.prefix}.extend_${isHigh ? "high" : "low"}_${from.prefix}_${sign}`, piece);
}

interface Resizing {
  readonly length: number;
  readonly fromBytes: number;
  readonly toBytes: number;
  readonly isSigned: boolean;
  /** Whether nothing else uses the pieces, so that a load of one may be replaced by extending loads. */
  readonly mayReload?: boolean;
}

/** Narrows integer lanes. Those of up to 32 bits saturate, to the range of the result with that sign. */
function narrowLanes(
  code: MachineBuilder,
  source: readonly MachineNode[],
  fromBytes: number,
  toBytes: number,
  sign: string,
): readonly MachineNode[] {
  let pieces = source;
  for (let bytes = fromBytes / 2; bytes >= toBytes; bytes /= 2) {
    const name = `${integerShape(bytes).prefix}.narrow_${integerShape(bytes * 2).prefix}_${bytes > toBytes ? "s" : sign}`;
    pieces = inPairs(pieces, (a, b) =>
      bytes === 4 ? shuffleLanes(code, integerShape(4), a, b, [0, 2, 4, 6]) : code.op(name, a, b),
    );
  }
  return pieces;
}

/** Keeps the low bytes of integer lanes. */
export function truncateLanes(
  code: MachineBuilder,
  source: readonly MachineNode[],
  fromBytes: number,
  toBytes: number,
): readonly MachineNode[] {
  const low = splatConstant(fromBytes, lowBits(toBytes * 8));
  const pieces = toBytes < 4 ? source.map((piece) => code.binary("and", piece, low)) : source;
  return narrowLanes(code, pieces, fromBytes, toBytes, "u");
}

/** Extends integer lanes, or narrows those that fit, doubling or halving at each step. */
export function resizeLanes(
  code: MachineBuilder,
  source: readonly MachineNode[],
  resizing: Resizing,
): readonly MachineNode[] {
  const { length, fromBytes, toBytes, isSigned, mayReload = false } = resizing;
  const sign = isSigned ? "s" : "u";
  if (toBytes < fromBytes) return narrowLanes(code, source, fromBytes, toBytes, sign);
  let pieces = source;
  for (let bytes = fromBytes; bytes < toBytes; bytes *= 2) {
    const narrow = pieces;
    pieces = tabulate(Math.ceil((length * bytes) / 8), (index) =>
      extendHalf(code, integerShape(bytes), narrow[index >> 1]!, index % 2 === 1, sign, mayReload),
    );
  }
  return pieces;
}
