// Types for memory that debug information does not describe, made from the IR's own.
import {
  type ArrayData,
  type DataLayout,
  type DataMember,
  type DataType,
  I8,
  memberType,
  type Type,
  typeText,
} from "@phiddle/ir";

const BYTE: DataType = { kind: "scalar", name: "byte", bits: 8, type: I8, notation: "hex" };

export function arrayOf(element: DataType, length: number, stride = element.bits): ArrayData {
  const bits = length > 0 ? (length - 1) * Math.abs(stride) + element.bits : 0;
  return { kind: "array", name: `[${length} x ${element.name}]`, bits, element, length, stride };
}

export const bytesOf = (size: number): DataType => ({ ...arrayOf(BYTE, size), name: `${size} bytes` });

const converted = new WeakMap<DataLayout, Map<Type, DataType>>();

function convert(type: Type, layout: DataLayout): DataType {
  const name = typeText(type);
  if (type.kind === "int" || type.kind === "float") return { kind: "scalar", name, bits: type.bits, type };
  if (type.kind === "ptr") return { kind: "pointer", name, bits: layout.bitSize(type) };
  if (type.kind === "vector" || type.kind === "array") {
    const element = dataTypeOf(type.element, layout);
    const stride = type.kind === "vector" ? element.bits : 8 * layout.allocSize(type.element);
    return { ...arrayOf(element, type.length, stride), name };
  }
  if (type.kind !== "struct") return { kind: "unknown", name, bits: 0 };
  const members = type.fields.map((_, index) => ({
    name: `.${index}`,
    offset: 8 * layout.offsetOf(type, index),
    type: dataTypeOf(memberType(type, index)!, layout),
  }));
  return { kind: "struct", name, bits: 8 * layout.allocSize(type), members };
}

export function dataTypeOf(type: Type, layout: DataLayout): DataType {
  const known = converted.get(layout) ?? new Map<Type, DataType>();
  converted.set(layout, known);
  if (!known.has(type)) known.set(type, convert(type, layout));
  return known.get(type)!;
}

/** A struct of `size` bytes, with members named by their offsets. What lies between the fields is bytes. */
export function structOf(fields: ReadonlyMap<number, DataType>, size: number): DataType {
  const members: DataMember[] = [];
  let next = 0;
  const add = (type: DataType): void => {
    members.push({ name: `+${next}`, offset: 8 * next, type });
    next += Math.ceil(type.bits / 8);
  };
  for (const [offset, type] of [...fields].toSorted(([a], [b]) => a - b)) {
    if (offset < next || 8 * offset + type.bits > 8 * size) continue;
    if (offset > next) add(bytesOf(offset - next));
    add(type);
  }
  if (next < size) add(bytesOf(size - next));
  return { kind: "struct", name: `${size} bytes`, bits: 8 * size, members };
}

/** As many of a type as fit in `size` bytes, and then the bytes that are left. */
export function filling(element: DataType, size: number, stride = element.bits): DataType {
  const count = stride > 0 ? Math.floor((8 * size) / stride) : 0;
  if (count === 0) return bytesOf(size);
  const whole = count === 1 ? element : arrayOf(element, count, stride);
  return count * stride === 8 * size ? whole : structOf(new Map([[0, whole]]), size);
}

export const fillingWith = (type: Type, size: number, layout: DataLayout): DataType =>
  filling(dataTypeOf(type, layout), size, 8 * layout.allocSize(type));

/** What starts at an offset in a type. Of an array, that is all its remaining elements. */
export function typeAt(type: DataType, offset: number): DataType | undefined {
  if (offset === 0) return type;
  if (type.kind === "array" && type.length && type.stride > 0) {
    const [index, within] = [Math.floor(offset / type.stride), offset % type.stride];
    return within === 0 ? arrayOf(type.element, type.length - index, type.stride) : typeAt(type.element, within);
  }
  const member = type.kind === "struct" ? type.members.findLast((each) => each.offset <= offset) : undefined;
  return member && offset < member.offset + member.type.bits ? typeAt(member.type, offset - member.offset) : undefined;
}
