// What a run left, as the JSON values of a reply.
import { Fault, floatFromBits, isRunnableFormat, laneBits, memberCount, memberType, PTR, typeText } from "@phiddle/ir";
import type { DataLayout, Type } from "@phiddle/ir";
import type { Contents, Datum, Outcome, Region } from "@phiddle/runtime";
import { Mark, type BufferValue, type JsonValue, type RunReply } from "../protocol/index.ts";
import type { Subject } from "../subject.ts";
import { memberBitOffset, readBits } from "./bits.ts";
import { isFloatDtype, markElements, TYPE_OF_DTYPE, unpackElements, type NumberDtype } from "./dtypes.ts";
import type { EncodedInputs } from "./encode.ts";
import { memrefOf } from "./memrefs.ts";
import { nest } from "./nesting.ts";
import { parametersOf, resultsOf, type Port } from "./ports.ts";
import { floatToJson, intToJson } from "./scalars.ts";
import { viewedBy } from "./viewed.ts";
import { gather } from "./windows.ts";

/** Says what stands for a pointer. */
type PointerReader = (address: number) => JsonValue;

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
  if (type.kind === "ptr") return bits === 0n ? "null" : pointer(Number(BigInt.asIntN(size, bits)));
  if (type.kind === "float" && isRunnableFormat(type.format)) return floatToJson(floatFromBits(type.format, bits));
  throw new Fault("unsupported", `a result of the type ${typeText(type)} is not supported`);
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
  const bits = laneBits(TYPE_OF_DTYPE[dtype]);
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
): Pick<RunReply, "returns" | "args" | "globals"> {
  const { fn } = subject;
  const { layout } = fn.module;
  const given = new Map(outcome.buffers.map((region, index) => [region, encoded.buffers[index]!]));

  /** Within one value a buffer has its data only at its first mention, so cycles end. */
  function buffer(region: Region, seen: Set<Region>): BufferValue {
    const input = given.get(region);
    const { dtype, shape } = input?.value ?? { dtype: "i8", shape: [region.bytes.length] };
    if (seen.has(region)) return { dtype, shape };
    seen.add(region);
    if (dtype !== "ptr") return { dtype, shape, data: decodeNumbers(dtype, gather(region, input?.window), layout) };
    const data = Array.from({ length: region.bytes.length / layout.pointerSize }, (_, slot) =>
      decodeValue(region, PTR, layout, (address) => pointer(address, seen), slot * layout.pointerSize * 8),
    );
    return { dtype, shape, data };
  }

  function pointer(address: number, seen = new Set<Region>()): JsonValue {
    const region = outcome.regionAt(address);
    return region ? { ...buffer(region, seen), offset: address - region.address } : address;
  }

  function decode(port: Port, passed: Contents): JsonValue {
    const memref = memrefOf(port);
    if (!memref) return nest(decodeValue(passed, port.type, layout, pointer), port);
    const { dtype, shape, contents } = viewedBy(port, memref, passed, layout, outcome);
    return { dtype, shape, data: decodeNumbers(dtype, contents, layout) };
  }

  const memrefs = new Map(encoded.buffers.flatMap(({ name, window }, index) => (window ? [[name, index]] : [])));
  const args = parametersOf(fn).map((port, index) => {
    const own = memrefs.get(port.name);
    if (own !== undefined) return buffer(outcome.buffers[own]!, new Set());
    return decode(port, linkedContents(encoded.args[index]!, outcome));
  });
  const globals = [...encoded.globals].map(([name, index]) => [name, buffer(outcome.buffers[index]!, new Set())]);
  const returns = resultsOf(fn, outcome.returned).map((result) => decode(result, result.contents));
  return { returns, args, globals: Object.fromEntries(globals) };
}
