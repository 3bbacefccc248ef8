// Chooses the instructions that bring bytes from any pieces together in one.
//
// On x86, V8 makes one instruction of only a few patterns of `i8x16.shuffle`. For any other it builds the masks anew
// each time, inside the loop, whereas the constant of an `i8x16.swizzle` stays in a register. So bytes are moved by
// those patterns where they can be, else by zipping two simpler pieces, else by a swizzle of each source.
//
//   r0 g0 b0 a0 r1 g1 ...     =>     zip16(zip8(r, g), zip8(b, a))
//
// It plans each piece alone. The steps that pieces have in common are shared as they are built.
import { sequence, tabulate } from "@phiddle/ir";
import { constant, type MachineBuilder } from "../../machine/code.ts";
import type { MachineNode } from "../../machine/graph.ts";

/** Where a byte comes from, or `undefined` if its value does not matter. */
export type ByteSource = { readonly piece: MachineNode; readonly byte: number } | undefined;

interface Plan {
  /** In instructions. */
  readonly cost: number;
  build(code: MachineBuilder): MachineNode;
}

/** A swizzle gives zero for this index, and V8 needs no check for it. */
const NO_BYTE = 0x80;
/** The search for zips grows fast with the number of sources. */
const MAX_SEARCHED_PIECES = 4;
/** Any words of two pieces take up to three instructions. */
const WORDS_COST = 1.5;
const ZIP_SIZES = [8, 4, 2, 1];

/** Alternates runs of `size` bytes from one half of each operand. */
const zipPattern = (size: number, half: number): number[] =>
  tabulate(16, (at) => 8 * half + size * Math.floor(at / size / 2) + (at % size) + (at & size ? 16 : 0));

const windowPattern = (start: number): number[] => tabulate(16, (at) => start + at);

const FAST_PATTERNS = [
  ...ZIP_SIZES.flatMap((size) => [zipPattern(size, 0), zipPattern(size, 1)]),
  ...tabulate(15, (start) => windowPattern(start + 1)),
];

/** What the pieces that were gathered were gathered from. */
const origins = new WeakMap<MachineNode, readonly ByteSource[]>();

const piecesIn = (sources: readonly ByteSource[]): MachineNode[] => [
  ...new Set(sources.flatMap((source) => source?.piece ?? [])),
];

const constantOfBytes = (bytes: readonly (number | bigint)[]): MachineNode =>
  constant(
    "v128",
    bytes.reduceRight<bigint>((bits, byte) => (bits << 8n) | BigInt(byte), 0n),
  );

const isConstantByte = (source: ByteSource): boolean => !source || source.piece.isConstant;
const constantFrom = (sources: readonly ByteSource[]): MachineNode =>
  constantOfBytes(sources.map((source) => (source ? (source.piece.bits >> BigInt(8 * source.byte)) & 0xffn : 0)));

const asItIs = (piece: MachineNode): Plan => ({ cost: 0, build: () => piece });

function shuffled(a: Plan, b: Plan, pattern: readonly number[], cost = 1): Plan {
  return {
    cost: cost + a.cost + b.cost,
    build: (code) => code.sharedOp("i8x16.shuffle", [a.build(code), b.build(code)], pattern),
  };
}

/** The pattern with its gaps filled, if it moves whole words, for all of which V8 has a short way. */
function wordPattern(indices: readonly (number | undefined)[]): number[] {
  return tabulate(16, (at) => {
    const known = sequence(4).find((byte) => indices[(at & ~3) + byte] !== undefined);
    return known === undefined ? at : (indices[(at & ~3) + known]! & ~3) + (at & 3);
  });
}

function planShuffle(sources: readonly ByteSource[], a: MachineNode, b: MachineNode): Plan | undefined {
  const indices = sources.map((source) => source && source.byte + (source.piece === a ? 0 : 16));
  const mask = a === b ? 15 : 31;
  const pattern = [...FAST_PATTERNS, wordPattern(indices)].find((each) =>
    indices.every((index, at) => index === undefined || index === (each[at]! & mask)),
  );
  return (
    pattern && shuffled(asItIs(a), asItIs(b), pattern, a === b || FAST_PATTERNS.includes(pattern) ? 1 : WORDS_COST)
  );
}

function planZips(sources: readonly ByteSource[]): Plan[] {
  return ZIP_SIZES.flatMap((size) => {
    const sides = [0, size].map((side) => sources.filter((_, at) => (at & size) === side));
    const [first, second] = sides.map(piecesIn) as [MachineNode[], MachineNode[]];
    if (first.length === 0 || second.length === 0 || first.some((piece) => second.includes(piece))) return [];
    return [0, 1].map((half) => {
      const [a, b] = sides.map((side) => plan(tabulate(16, (at) => side[at - 8 * half])));
      return shuffled(a!, b!, zipPattern(size, half));
    });
  });
}

/** Gathers all but one piece, and then shuffles that one's words in. */
function planWordByWord(sources: readonly ByteSource[], last: MachineNode): Plan[] {
  const indices = sources.map((source, at) => source && (source.piece === last ? 16 + source.byte : at));
  const pattern = wordPattern(indices);
  const movesWords = sources.every(
    (source, at) => !source || (source.byte % 4 === at % 4 && indices[at] === pattern[at]),
  );
  if (!movesWords) return [];
  return [
    shuffled(
      plan(sources.map((source) => (source?.piece === last ? undefined : source))),
      asItIs(last),
      pattern,
      WORDS_COST,
    ),
  ];
}

function swizzled(piece: Plan, indices: readonly number[]): Plan {
  return {
    cost: piece.cost + 1,
    build: (code) => code.sharedOp("i8x16.swizzle", [piece.build(code), constantOfBytes(indices)]),
  };
}

/** The bytes of one piece in their places, and zeros elsewhere. Two pieces count as one if a window holds all theirs. */
function planParts(sources: readonly ByteSource[], pieces: readonly MachineNode[]): Plan[] {
  const bytesOf = (piece: MachineNode): number[] =>
    sources.flatMap((source) => (source?.piece === piece ? source.byte : []));
  const [a, b] = pieces as [MachineNode, MachineNode?];
  const start = Math.min(...bytesOf(a));
  if (b && pieces.length === 2 && Math.max(...bytesOf(b)) < start) {
    const indices = sources.map((source) => (isConstantByte(source) ? NO_BYTE : (source!.byte - start) & 15));
    return [swizzled(shuffled(asItIs(a), asItIs(b), windowPattern(start)), indices)];
  }
  return pieces.map((piece) =>
    swizzled(
      asItIs(piece),
      sources.map((source) => (source?.piece === piece ? source.byte : NO_BYTE)),
    ),
  );
}

function planSwizzles(sources: readonly ByteSource[]): Plan {
  const parts = planParts(
    sources,
    piecesIn(sources).filter((piece) => !piece.isConstant),
  );
  const constants = constantFrom(sources.map((source) => (isConstantByte(source) ? source : undefined)));
  return [...parts, ...(constants.bits === 0n ? [] : [asItIs(constants)])].reduce((a, b) => ({
    cost: 1 + a.cost + b.cost,
    build: (code) => code.sharedOp("v128.or", [a.build(code), b.build(code)]),
  }));
}

function plan(sources: readonly ByteSource[]): Plan {
  if (sources.every(isConstantByte)) return asItIs(constantFrom(sources));
  const pieces = piecesIn(sources);
  const [a, b = a] = pieces as [MachineNode, MachineNode?];
  if (a === b && sources.every((source, at) => !source || source.byte === at)) return asItIs(a);
  const direct = pieces.length <= 2 ? planShuffle(sources, a, b) : undefined;
  if (direct) return direct;
  const shuffles =
    pieces.length <= MAX_SEARCHED_PIECES ? [...planZips(sources), ...planWordByWord(sources, pieces.at(-1)!)] : [];
  return [...shuffles, planSwizzles(sources)].reduce((best, other) => (other.cost < best.cost ? other : best));
}

/** The same bytes one gathering earlier, if all were gathered in this block. */
function earlierSources(code: MachineBuilder, sources: readonly ByteSource[]): ByteSource[] | undefined {
  const earlier = sources.map((source) =>
    source?.piece.block === code.block ? origins.get(source.piece)?.[source.byte] : undefined,
  );
  if (!sources.every((source, at) => isConstantByte(source) || earlier[at])) return undefined;
  return sources.map((source, at) => earlier[at] ?? source);
}

/** One piece with these 16 bytes. */
export function gatherBytes(code: MachineBuilder, sources: readonly ByteSource[]): MachineNode {
  const direct = plan(sources);
  const earlier = direct.cost > WORDS_COST ? earlierSources(code, sources) : undefined;
  const merged = earlier && plan(earlier);
  const piece = (merged && merged.cost <= direct.cost + 1 ? merged : direct).build(code);
  if (direct.cost > 0) origins.set(piece, earlier ?? sources);
  return piece;
}
