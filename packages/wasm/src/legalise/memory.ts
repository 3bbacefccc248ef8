// Loads and stores of every type, which touch no byte beyond it; and copying and filling.
import { isAggregate, memberCount, memberType, tabulate, type Type } from "@phiddle/ir";
import { constant, i32, type MachineBuilder } from "../machine/code.ts";
import type { MachineNode } from "../machine/graph.ts";
import type { LegaliseContext } from "./context.ts";
import { Integers } from "./scalar/integers.ts";
import { fromBits, toBits, type ValueParts } from "./vector/lanes.ts";
import { splat } from "./vector/pieces.ts";
import { integerShape, isMask, livesInMemory, partTypes, shapeOf } from "./shapes.ts";
import { loosen, toI32 } from "./scalar/words.ts";

const MAX_INLINE_BYTES = 128;

interface ByteChunk {
  readonly at: number;
  readonly bytes: number;
}

/** Covers a length with powers of two, the largest first, so that each is aligned to its size. */
function chunksOf(length: number, largest: number): ByteChunk[] {
  const chunks: ByteChunk[] = [];
  for (let at = 0, bytes = largest; at < length; at += bytes) {
    while (at + bytes > length) bytes /= 2;
    chunks.push({ at, bytes });
  }
  return chunks;
}

function loadPieces(code: MachineBuilder, address: MachineNode, offset: number, length: number): MachineNode[] {
  const pieces: MachineNode[] = [];
  for (const { at, bytes } of chunksOf(length, 16)) {
    const name = bytes === 16 ? "v128.load" : `v128.load${bytes * 8}_${bytes < 4 ? "splat" : "zero"}`;
    if (at % 16 === 0) pieces.push(code.access(name, address, offset + at));
    else pieces.push(code.access(`v128.load${bytes * 8}_lane`, address, offset + at, pieces.pop(), (at % 16) / bytes));
  }
  return pieces;
}

function storePieces(
  code: MachineBuilder,
  address: MachineNode,
  offset: number,
  length: number,
  pieces: ValueParts,
): void {
  for (const { at, bytes } of chunksOf(length, 16)) {
    if (bytes === 16) code.access("v128.store", address, offset + at, pieces[at >> 4]);
    else code.access(`v128.store${bytes * 8}_lane`, address, offset + at, pieces[at >> 4], (at % 16) / bytes);
  }
}

function loadInteger(code: MachineBuilder, address: MachineNode, offset: number, bits: number): ValueParts {
  const [type, wordBytes] = bits <= 32 ? (["i32", 4] as const) : (["i64", 8] as const);
  const words = tabulate(Math.ceil(bits / 64), () => constant(type, 0));
  for (const { at, bytes } of chunksOf(Math.ceil(bits / 8), wordBytes)) {
    const name = bytes === wordBytes ? `${type}.load` : `${type}.load${bytes * 8}_u`;
    const chunk = code.access(name, address, offset + at);
    words[at >> 3] = code.binary("or", words[at >> 3]!, code.binary("shl", chunk, (at % 8) * 8));
  }
  return bits % 8 === 0 ? words : new Integers(code, bits).clean(words);
}

function storeInteger(
  code: MachineBuilder,
  address: MachineNode,
  offset: number,
  bits: number,
  words: ValueParts,
): void {
  const wordBytes = bits <= 32 ? 4 : 8;
  for (const { at, bytes } of chunksOf(Math.ceil(bits / 8), wordBytes)) {
    const chunk = loosen(code.binary("shr_u", words[at >> 3]!, (at % 8) * 8), bytes * 8);
    code.access(`${chunk.type}.store${bytes === wordBytes ? "" : bytes * 8}`, address, offset + at, chunk);
  }
}

/** Whether its parts are those of its members in order, and no two members share a byte. */
export const isByMember = (type: Type): boolean =>
  isAggregate(type) || (type.kind === "vector" && type.element.kind === "ptr");

export function load(context: LegaliseContext, type: Type, address: MachineNode, offset = 0): ValueParts {
  const { code, layout } = context;
  if (livesInMemory(type)) return [copyToFrame(context, type, code.binary("add", address, offset))];
  if (isByMember(type)) {
    const member = (index: number): ValueParts =>
      load(context, memberType(type, index)!, address, offset + layout.offsetOf(type, index));
    return tabulate(memberCount(type), member).flat();
  }
  if (shapeOf(type) && !isMask(type)) return loadPieces(code, address, offset, layout.storeSize(type));
  if (type.kind === "float" && type.bits > 16) return [code.access(`f${type.bits}.load`, address, offset)];
  return fromBits(code, layout, type, loadInteger(code, address, offset, layout.bitSize(type)));
}

export function store(context: LegaliseContext, type: Type, parts: ValueParts, address: MachineNode, offset = 0): void {
  const { code, layout } = context;
  if (livesInMemory(type)) {
    copyBytes(code, code.binary("add", address, offset), parts[0]!, i32(layout.storeSize(type)));
  } else if (isByMember(type)) {
    for (let index = 0, start = 0; index < memberCount(type); index++) {
      const member = memberType(type, index)!;
      const own = parts.slice(start, (start += partTypes(member).length));
      store(context, member, own, address, offset + layout.offsetOf(type, index));
    }
  } else if (shapeOf(type) && !isMask(type)) {
    storePieces(code, address, offset, layout.storeSize(type), parts);
  } else if (type.kind === "float" && type.bits > 16) {
    code.access(`f${type.bits}.store`, address, offset, parts[0]);
  } else {
    storeInteger(code, address, offset, layout.bitSize(type), toBits(code, layout, type, parts));
  }
}

export function copyToFrame(
  { code, frame, layout }: LegaliseContext,
  type: Type,
  from: MachineNode,
  align = 1,
): MachineNode {
  const copy = frame.reserve(layout.allocSize(type), Math.max(align, layout.alignOf(type)));
  copyBytes(code, copy, from, i32(layout.allocSize(type)));
  return copy;
}

/** The address of a value's bytes, which must not be written. */
export function spill(context: LegaliseContext, type: Type, parts: ValueParts): MachineNode {
  if (livesInMemory(type)) return parts[0]!;
  const slot = context.frame.reserve(context.layout.allocSize(type));
  store(context, type, parts, slot);
  return slot;
}

const isShort = (length: MachineNode): boolean => length.isConstant && length.bits <= MAX_INLINE_BYTES;

/** The two ranges may overlap. */
export function copyBytes(code: MachineBuilder, to: MachineNode, from: MachineNode, length: MachineNode): void {
  if (!isShort(length)) return void code.effect("memory.copy", undefined, [to, from, toI32(code, length)]);
  const chunks = chunksOf(Number(length.bits), 16);
  const values = chunks.map(({ at, bytes }) =>
    bytes === 16 ? loadPieces(code, from, at, 16) : loadInteger(code, from, at, bytes * 8),
  );
  chunks.forEach(({ at, bytes }, index) => {
    if (bytes === 16) storePieces(code, to, at, 16, values[index]!);
    else storeInteger(code, to, at, bytes * 8, values[index]!);
  });
}

export function fillBytes(code: MachineBuilder, to: MachineNode, byte: MachineNode, length: MachineNode): void {
  if (!isShort(length)) return void code.effect("memory.fill", undefined, [to, byte, toI32(code, length)]);
  const piece = splat(code, integerShape(1), byte);
  const pieces = tabulate(MAX_INLINE_BYTES / 16, () => piece);
  storePieces(code, to, 0, Number(length.bits), pieces);
}
