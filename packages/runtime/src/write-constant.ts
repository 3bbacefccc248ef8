// A constant as the bytes that a store of it would write.
import {
  Fault,
  isAggregate,
  laneCount,
  laneType,
  type Constant,
  type DataLayout,
  type ListConstant,
} from "@phiddle/ir";
import { ConstantEvaluator } from "./constant-values.ts";

/** What the bytes alone do not tell. */
interface ConstantMarks {
  /** Where a pointer stands, and the symbol that it is based on. */
  readonly pointers: readonly { readonly at: number; readonly symbol: string }[];

  /** Shadows that mark bits, as long as the constant's store size. One that is all clear is left out. */
  readonly poison?: Uint8Array;
  readonly undef?: Uint8Array;
}

function setBits(bytes: Uint8Array, firstBit: number, bits: bigint): void {
  let at = Math.floor(firstBit / 8);
  for (let rest = bits << BigInt(firstBit % 8); rest > 0n; rest >>= 8n) bytes[at++]! |= Number(rest & 0xffn);
}

function isSplatOfNumber({ type, elements }: ListConstant): boolean {
  const [first] = elements;
  const isNumber = first?.kind === "int" || first?.kind === "float";
  return type.kind === "array" && isNumber && elements.every((element) => element === first);
}

/** Writes at the start of `bytes`, which must be all zero. Padding, undef and poison stay zero. */
export function writeConstant(
  constant: Constant,
  layout: DataLayout,
  bytes: Uint8Array,
  addressOf: (symbol: string) => number,
): ConstantMarks {
  const evaluator = new ConstantEvaluator(layout, addressOf);
  const pointers: { at: number; symbol: string }[] = [];
  const shadows: { poison?: Uint8Array; undef?: Uint8Array } = {};
  const shadow = (kind: "poison" | "undef"): Uint8Array =>
    (shadows[kind] ??= new Uint8Array(layout.storeSize(constant.type)));

  function writeLanes(part: Constant, at: number): void {
    const lane = laneType(part.type);
    const width = layout.bitSize(lane);
    for (let index = 0; index < laneCount(part.type); index++) {
      const value = evaluator.lane(part, index);
      const firstBit = at * 8 + index * width;
      if (typeof value === "string") {
        setBits(shadow(value), firstBit, BigInt.asUintN(width, -1n));
        continue;
      }
      setBits(bytes, firstBit, value.bits);
      if (lane.kind === "ptr" && value.symbol !== undefined) pointers.push({ at: firstBit / 8, symbol: value.symbol });
    }
  }

  /** The first element is written, and then what is written so far is doubled. */
  function writeSplat({ type, elements }: ListConstant, at: number): void {
    write(elements[0]!, at);
    const end = at + layout.storeSize(type);
    for (let done = layout.offsetOf(type, 1); at + done < end; done *= 2) {
      bytes.copyWithin(at + done, at, Math.min(at + done, end - done));
    }
  }

  function write(part: Constant, at: number): void {
    if (part.kind === "zero") return;
    if (part.kind === "undef" || part.kind === "poison") {
      shadow(part.kind).fill(0xff, at, at + layout.storeSize(part.type));
    } else if (!isAggregate(part.type)) writeLanes(part, at);
    else if (part.kind === "bytes") bytes.set(part.bytes, at);
    else if (part.kind === "list" && isSplatOfNumber(part)) writeSplat(part, at);
    else if (part.kind === "list") {
      part.elements.forEach((item, index) => write(item, at + layout.offsetOf(part.type, index)));
    } else throw new Fault("unsupported", "a constant expression of an aggregate type is not supported");
  }

  write(constant, 0);
  return { pointers, ...shadows };
}
