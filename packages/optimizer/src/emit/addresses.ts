// Code that steps a pointer by a number of bytes.
import { I8, intConstant, intType, type Builder, type Value } from "@phiddle/ir";

export function offsetPointer(builder: Builder, base: Value, offset: number | bigint, flags = 0): Value {
  if (Number(offset) === 0) return base;
  const type = intType(builder.fn.module.layout.indexBits());
  return builder.gep(I8, base, [intConstant(type, offset)], flags);
}
