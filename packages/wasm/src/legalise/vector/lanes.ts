// Any vector as a list of scalars, and any scalar or vector as the integer that has its bits.
import { type DataLayout, laneCount, laneType, tabulate, type Type } from "@phiddle/ir";
import { constant, i32, type MachineBuilder } from "../../machine/code.ts";
import type { MachineNode } from "../../machine/graph.ts";
import { Integers } from "../scalar/integers.ts";
import type { Limbs } from "../scalar/limbs.ts";
import { extractLane, packLanes, splat, splatConstant } from "./pieces.ts";
import { pointerFromBits, pointerToBits } from "../scalar/pointers.ts";
import { integerShape, isMask, partTypes, shapeOf } from "../shapes.ts";
import { clean, toI32, toI64 } from "../scalar/words.ts";

export type ValueParts = readonly MachineNode[];

/** A scalar is its own lane. */
export function laneOf(
  code: MachineBuilder,
  type: Type,
  parts: ValueParts,
  index: number,
  shape = shapeOf(type),
): ValueParts {
  if (type.kind !== "vector") return parts;
  if (!shape) {
    const size = partTypes(type.element).length;
    return parts.slice(index * size, (index + 1) * size);
  }
  const scalar = extractLane(code, shape, parts[Math.floor(index / shape.perPiece)]!, index % shape.perPiece);
  return [isMask(type) ? code.binary("and", toI32(code, scalar), 1) : scalar];
}

/** A condition as the lane of a mask. */
export function maskLane(code: MachineBuilder, laneBytes: number, flag: MachineNode): MachineNode {
  const ones = code.binary("sub", i32(0), flag);
  return laneBytes === 8 ? toI64(code, ones, true) : clean(code, ones, laneBytes * 8);
}

export function fromLanes(
  code: MachineBuilder,
  type: Type,
  lanes: readonly ValueParts[],
  shape = shapeOf(type),
): ValueParts {
  const scalars = lanes.flat();
  if (!shape) return scalars;
  return packLanes(code, shape, isMask(type) ? scalars.map((flag) => maskLane(code, shape.laneBytes, flag)) : scalars);
}

/** Bit fields of one width, the first lowest, as an integer. */
function concatenate(code: MachineBuilder, fields: readonly Limbs[], fieldBits: number, bits: number): Limbs {
  const words = new Integers(code, bits).number(0);
  const deposit = (index: number, word: MachineNode): void => {
    if (words[index]) words[index] = code.binary("or", words[index], word);
  };
  fields.forEach((field, position) => {
    field.forEach((limb, limbIndex) => {
      const at = position * fieldBits + limbIndex * 64;
      const word = bits > 32 ? toI64(code, limb) : limb;
      deposit(at >> 6, code.binary("shl", word, at % 64));
      if (at % 64 > 0 && (at % 64) + fieldBits > 64) deposit((at >> 6) + 1, code.binary("shr_u", word, 64 - (at % 64)));
    });
  });
  return words;
}

function fieldAt(code: MachineBuilder, words: Limbs, at: number, bits: number): Limbs {
  const skip = at % 64;
  const limbs = tabulate(Math.ceil(bits / 64), (index) => {
    const low = code.binary("shr_u", words[(at >> 6) + index]!, skip);
    const next = skip > 0 && skip + bits > 64 ? words[(at >> 6) + index + 1] : undefined;
    return next ? code.binary("or", low, code.binary("shl", next, 64 - skip)) : low;
  });
  return new Integers(code, bits).clean(bits <= 32 ? [toI32(code, limbs[0]!)] : limbs);
}

export function toBits(
  code: MachineBuilder,
  layout: DataLayout,
  type: Type,
  parts: ValueParts,
  shape = shapeOf(type),
): Limbs {
  const bits = layout.bitSize(type);
  if (type.kind === "ptr") return pointerToBits(code, bits, parts[0]!);
  if (type.kind === "float" && bits > 16) return [code.op(`i${bits}.reinterpret_f${bits}`, parts[0]!)];
  if (type.kind !== "vector") return parts;
  const ints = new Integers(code, bits);
  if (!shape) {
    const fields = tabulate(type.length, (index) =>
      toBits(code, layout, type.element, laneOf(code, type, parts, index)),
    );
    return concatenate(code, fields, layout.bitSize(type.element), bits);
  }
  if (isMask(type)) {
    const fields = parts.map((piece) => [code.op(`${shape.prefix}.bitmask`, piece)]);
    const words = concatenate(code, fields, shape.perPiece, bits);
    return bits % shape.perPiece === 0 ? words : ints.clean(words);
  }
  const wordShape = integerShape(bits <= 32 ? 4 : 8);
  return ints.clean(
    tabulate(Math.ceil(bits / 64), (index) => extractLane(code, wordShape, parts[index >> 1]!, index % 2)),
  );
}

/** Spreads the bits of each piece over its lanes, and tests one in each. */
function maskFromBits(code: MachineBuilder, type: Type, words: Limbs): ValueParts {
  const shape = shapeOf(type)!;
  const laneBits = BigInt(shape.laneBytes * 8);
  const probes = tabulate(shape.perPiece, (lane) => 1n << (BigInt(lane % 8) + BigInt(lane) * laneBits));
  const probeBits = probes.reduce((all, each) => all | each);
  const probe = constant("v128", probeBits);
  const fieldBytes = tabulate(16, (byte) => (shape.perPiece > 8 ? byte >> 3 : 0));
  return tabulate(partTypes(type).length, (index) => {
    const field = fieldAt(code, words, index * shape.perPiece, shape.perPiece)[0]!;
    const copies = splat(code, integerShape(2), field);
    const spread = code.laneOp("i8x16.shuffle", fieldBytes, copies, copies);
    return code.op(`${shape.prefix}.ne`, code.op("v128.and", spread, probe), splatConstant(1, 0));
  });
}

export function fromBits(code: MachineBuilder, layout: DataLayout, type: Type, words: Limbs): ValueParts {
  const bits = layout.bitSize(type);
  if (type.kind === "ptr") return [pointerFromBits(code, words)];
  if (type.kind === "float" && bits > 16) return [code.op(`f${bits}.reinterpret_i${bits}`, words[0]!)];
  if (type.kind !== "vector") return words;
  if (isMask(type)) return maskFromBits(code, type, words);
  if (shapeOf(type)) return packLanes(code, integerShape(bits <= 32 ? 4 : 8), words);
  const fieldBits = layout.bitSize(laneType(type));
  const fields = tabulate(laneCount(type), (index) => fieldAt(code, words, index * fieldBits, fieldBits));
  return fields.flatMap((field) => fromBits(code, layout, type.element, field));
}
