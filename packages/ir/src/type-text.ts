// Types and names as LLVM spells them.
import type { FunctionType, StructType, Type } from "./types.ts";

/** A name as LLVM spells it after `%` or `@`: quoted, with UTF-8 escapes for what a quote cannot hold, if need be. */
export function nameText(name: string): string {
  if (/^([-a-zA-Z$._][-\w$.]*|\d+)$/.test(name)) return name;
  const escape = (char: string): string => encodeURIComponent(char).replaceAll("%", "\\");
  return `"${name.replace(/["\\\p{Cc}]/gu, escape)}"`;
}

/** A value's or a block's name for a user to read. Alive2's `%#1` stays as it is written. */
export const localText = (name: string): string => `%${/^#\S+$/.test(name) ? name : nameText(name)}`;

/** A type as LLVM spells it. */
export function typeText(type: Type): string {
  switch (type.kind) {
    case "void":
      return "void";
    case "int":
      return `i${type.bits}`;
    case "float":
      return type.format;
    case "ptr":
      return type.space === 0 ? "ptr" : `ptr addrspace(${type.space})`;
    case "vector":
      return `<${type.scalable ? "vscale x " : ""}${type.length} x ${typeText(type.element)}>`;
    case "array":
      return `[${type.length} x ${typeText(type.element)}]`;
    case "struct":
      return type.name === undefined ? structBodyText(type) : `%${nameText(type.name)}`;
    case "function":
      return `${typeText(type.returns)} (${paramsText(type)})`;
    case "opaque":
      return type.text;
  }
}

function paramsText({ params, variadic }: FunctionType): string {
  const texts = params.map(typeText);
  return (variadic ? [...texts, "..."] : texts).join(", ");
}

export function structBodyText(type: StructType): string {
  const body = type.fields.length > 0 ? `{ ${type.fields.map(typeText).join(", ")} }` : "{}";
  return type.packed ? `<${body}>` : body;
}

/** A type as the name of an intrinsic spells it: `v4f32`. */
export function mangledType(type: Type): string {
  if (type.kind === "vector") return `${type.scalable ? "nx" : ""}v${type.length}${mangledType(type.element)}`;
  if (type.kind === "ptr") return `p${type.space}`;
  if (type.kind !== "float") return typeText(type);
  if (type.format === "bfloat") return "bf16";
  return type.format === "ppc_fp128" ? "ppcf128" : `f${type.bits}`;
}
