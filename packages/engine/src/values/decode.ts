// What a run left, as the JSON values of a reply.
import {
  Fault,
  floatFromBits,
  isRunnableFormat,
  memberCount,
  memberType,
  PTR,
  typeText,
  type DataLayout,
  type Type,
} from "@phiddle/ir";
import type { Contents, Datum, Outcome, Region } from "@phiddle/runtime";
import { elementCount, Mark, type BufferValue, type JsonValue, type RunReply } from "../protocol/index.ts";
import type { Subject } from "../subject.ts";
import { memberBitOffset, readBits } from "./bits.ts";
import { dtypeBits, dtypeSize, isFloatDtype, markElements, unpackElements, type NumberDtype } from "./dtypes.ts";
import type { EncodedInputs } from "./encode.ts";
import { heapDtype } from "./heap-dtype.ts";
import { readMemref } from "./memref-contents.ts";
import { memrefOf } from "./memrefs.ts";
import { asSourceValue } from "./nesting.ts";
import { parametersOf, resultsOf, type Port } from "./ports.ts";
import { floatToJson, intToJson } from "./scalars.ts";
import { gather } from "./windows.ts";

/** With more, a reply could be longer than the longest string that V8 can hold. */
const MOST_LISTED_ELEMENTS = 20_000_000;

export const OMISSION_WARNING = `a reply lists at most ${MOST_LISTED_ELEMENTS} elements, so a buffer is left without its data`;

/** Says what stands for a pointer that lies `offset` bytes into the contents. */
type PointerReader = (address: number, offset: number) => JsonValue;

function decodePointer(bits: bigint, offset: number, pointer: PointerReader): JsonValue {
  if (bits === 0n) return "null";
  return Number.isSafeInteger(Number(bits)) ? pointer(Number(bits), offset) : String(bits);
}

export function decodeValue(
  contents: Contents,
  type: Type,
  layout: DataLayout,
  pointer: PointerReader,
  bit = 0,
): JsonValue {
  if (type.kind === "struct" || type.kind === "array" || type.kind === "vector") {
    return Array.from({ length: memberCount(type) }, (_, index) =>
      decodeValue(contents, memberType(type, index)!, layout, pointer, bit + memberBitOffset(type, index, layout)),
    );
  }
  const size = layout.bitSize(type);
  if (contents.poison && readBits(contents.poison, bit, size) !== 0n) return "poison";
  if (contents.undef && readBits(contents.undef, bit, size) !== 0n) return "undef";
  const bits = readBits(contents.bytes, bit, size);
  if (type.kind === "int") return intToJson(BigInt.asIntN(size, bits), size);
  if (type.kind === "ptr") return decodePointer(BigInt.asIntN(size, bits), bit / 8, pointer);
  if (type.kind === "float" && isRunnableFormat(type.format)) return floatToJson(floatFromBits(type.format, bits));
  throw new Fault("unsupported", `a result of the type ${typeText(type)} is not supported`);
}

/** A struct's integer among its pointers may equal an address by chance. Only the interpreter can tell. */
export function isNumberInTable(table: Contents, offset: number, address: number, outcome: Outcome): boolean {
  const region = outcome.regionAt(address);
  return !table.provenances?.has(offset) && (!region || region.isUnexposed === true);
}

/** An input as the engine saw it, with the buffers' addresses in place of its links. */
export function linkedContents({ bytes, links, poison }: Datum, outcome: Outcome): Contents {
  const linked = bytes.slice();
  const view = new DataView(linked.buffer);
  for (const { at, buffer, offset } of links) view.setUint32(at, outcome.buffers[buffer]!.address + offset, true);
  return { bytes: linked, poison };
}

function decodeNumbers(dtype: NumberDtype, contents: Contents, layout: DataLayout): JsonValue[] {
  const marks = markElements(dtype, contents, layout);
  const bits = dtypeBits(dtype);
  const isFloat = isFloatDtype(dtype);
  return Array.from<number | bigint, JsonValue>(unpackElements(dtype, contents.bytes), (element, index) => {
    if (marks?.[index]) return marks[index] === Mark.poison ? "poison" : "undef";
    return isFloat ? floatToJson(Number(element)) : intToJson(element, bits);
  });
}

export function decodeOutcome(
  subject: Subject,
  encoded: EncodedInputs,
  outcome: Outcome,
): Pick<RunReply, "returns" | "args" | "globals"> & { isPartial: boolean } {
  const { fn } = subject;
  const { layout } = fn.module;
  const given = new Map(outcome.buffers.map((region, index) => [region, encoded.buffers[index]!]));
  let room = MOST_LISTED_ELEMENTS;
  let isPartial = false;

  function listed(blank: BufferValue, list: () => JsonValue[]): BufferValue {
    const count = elementCount(blank.shape);
    isPartial ||= count > room;
    if (count > room) return { ...blank, isOmitted: true };
    room -= count;
    return { ...blank, data: list() };
  }

  function blankFor({ bytes: { length }, isHeap }: Region): BufferValue {
    const dtype = isHeap ? heapDtype(subject.program.module, length) : "i8";
    return { dtype, shape: [length / dtypeSize(dtype, layout)] };
  }

  /** Within one value a buffer has its data only at its first mention, so cycles end. */
  function buffer(region: Region, seen: Set<Region>): BufferValue {
    const input = given.get(region);
    const { dtype, shape } = input ? { dtype: input.dtype, shape: input.value.shape } : blankFor(region);
    if (seen.has(region)) return { dtype, shape };
    seen.add(region);
    return listed({ dtype, shape }, () =>
      dtype === "ptr" ? pointersIn(region, seen) : decodeNumbers(dtype, gather(region, input?.window), layout),
    );
  }

  function pointersIn(region: Region, seen: Set<Region>): JsonValue[] {
    const entry: PointerReader = (address, offset) =>
      isNumberInTable(region, offset, address, outcome) ? address : pointer(address, seen);
    return Array.from({ length: region.bytes.length / layout.pointerSize }, (_, slot) =>
      decodeValue(region, PTR, layout, entry, slot * layout.pointerSize * 8),
    );
  }

  function pointer(address: number, seen = new Set<Region>()): JsonValue {
    const region = outcome.regionAt(address);
    return region ? { ...buffer(region, seen), offset: address - region.address } : address;
  }

  function decode(port: Port, passed: Contents): JsonValue {
    const memref = memrefOf(port);
    if (!memref) {
      const value = decodeValue(passed, port.type, layout, (address) => pointer(address));
      return asSourceValue(value, port);
    }
    const { dtype, shape, contents } = readMemref(port, memref, passed, layout, outcome);
    return listed({ dtype, shape }, () => decodeNumbers(dtype, contents, layout));
  }

  const returns = resultsOf(fn, outcome.returned).map((result) => decode(result, result.contents));
  const memrefs = new Map(encoded.buffers.flatMap(({ name, window }, index) => (window ? [[name, index]] : [])));
  const args = parametersOf(fn).map((port, index) => {
    const own = memrefs.get(port.name);
    if (own !== undefined) return buffer(outcome.buffers[own]!, new Set());
    return decode(port, linkedContents(encoded.args[index]!, outcome));
  });
  const globals = [...encoded.globals].map(([name, index]) => [name, buffer(outcome.buffers[index]!, new Set())]);
  return { returns, args, globals: Object.fromEntries(globals), isPartial };
}
