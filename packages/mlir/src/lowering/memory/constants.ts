// The initialisers of tensors and globals. A long one is bytes, so that no later stage has to visit each element.
import { bytesConstant, Fault, isSameConstant, listConstant, zeroOf } from "@phiddle/ir";
import type { Constant, Module, Type } from "@phiddle/ir";
import { range } from "../../lists.ts";
import type { AttributeOf } from "../../tree/attributes.ts";

const MAX_LISTED = 4096;
/** The memory that an element is taken to cost when it is a constant of its own. */
const BYTES_OF_LISTED = 16;
const MAX_MEGABYTES = 256;

const bytesSpent = new WeakMap<Module, number>();

function spend(module: Module, bytes: number): void {
  const total = (bytesSpent.get(module) ?? 0) + bytes;
  if (total > MAX_MEGABYTES * 2 ** 20) {
    throw new Fault("limit", `the splats of a module may take at most ${MAX_MEGABYTES} MB`);
  }
  bytesSpent.set(module, total);
}

const isList = (type: Type): type is Type & { kind: "array" | "vector" } =>
  type.kind === "array" || type.kind === "vector";
export const leafOf = (type: Type): Type => (isList(type) ? leafOf(type.element) : type);
export const leafCount = (type: Type): number => (isList(type) ? type.length * leafCount(type.element) : 1);

/** Flat elements from `start` on, or the one of a splat, as nested arrays and vectors. */
export function nested(type: Type, elements: readonly Constant[], start = 0): Constant {
  if (!isList(type)) return elements[start] ?? elements[0]!;
  const step = leafCount(type.element);
  const members = range(type.length).map((position) => nested(type.element, elements, start + position * step));
  return listConstant(type, members);
}

function repeatedBytes(bits: bigint, size: number, count: number): Uint8Array {
  const bytes = new Uint8Array(size * count);
  for (let at = 0; at < size; at++) bytes[at] = Number(BigInt.asUintN(8, bits >> BigInt(8 * at)));
  for (let filled = size; filled < bytes.length; filled *= 2) bytes.copyWithin(filled, 0, filled);
  return bytes;
}

/** What memory of this type holds. The constant's own type may be an array of bytes. */
export function denseInitializer(module: Module, type: Type, dense: AttributeOf<"dense">): Constant {
  const [leaf, count] = [leafOf(type), leafCount(type)];
  const size = module.layout.allocSize(leaf);
  const isBytes = count > MAX_LISTED && module.layout.allocSize(type) === count * size;
  if (isBytes && dense.bytes?.length === count * size) return bytesConstant(dense.bytes);
  const { elements } = dense;
  if (elements.every((element) => isSameConstant(element, zeroOf(leaf))) && type.kind === "array") return zeroOf(type);
  const [first] = elements;
  if (elements.length > 1 || (first?.kind !== "int" && first?.kind !== "float")) return nested(type, elements);
  if (count > MAX_LISTED) spend(module, count * (isBytes ? size : BYTES_OF_LISTED));
  if (!isBytes) return nested(type, elements);
  return bytesConstant(repeatedBytes(first.kind === "int" ? first.value : first.bits, size, count));
}
