// LLVM's types, and their text. They are interned, so `===` compares them. Pointers are opaque.

interface Interned {
  readonly id: number;
}

export type FloatFormat = "half" | "bfloat" | "float" | "double" | "x86_fp80" | "fp128" | "ppc_fp128";

interface VoidType extends Interned {
  readonly kind: "void";
}
export interface IntType extends Interned {
  readonly kind: "int";
  readonly bits: number;
}
export interface FloatType extends Interned {
  readonly kind: "float";
  readonly format: FloatFormat;
  readonly bits: number;
}
export interface PointerType extends Interned {
  readonly kind: "ptr";
  readonly space: number;
}
export interface VectorType extends Interned {
  readonly kind: "vector";
  readonly length: number;
  readonly element: Type;
  readonly scalable: boolean;
}
export interface ArrayType extends Interned {
  readonly kind: "array";
  readonly length: number;
  readonly element: Type;
}
export interface StructType extends Interned {
  readonly kind: "struct";
  readonly fields: readonly Type[];
  readonly packed: boolean;
  readonly name: string | undefined;
}
export interface FunctionType extends Interned {
  readonly kind: "function";
  readonly returns: Type;
  readonly params: readonly Type[];
  readonly variadic: boolean;
}
/** A type known only by its spelling: `token`, `metadata`, `label`, `target(...)`, or a struct with no body. */
interface OpaqueType extends Interned {
  readonly kind: "opaque";
  readonly text: string;
}

export type Type =
  | VoidType
  | IntType
  | FloatType
  | PointerType
  | VectorType
  | ArrayType
  | StructType
  | FunctionType
  | OpaqueType;

const interned = new Map<string | number, Type>();

function intern<T extends Type>(key: string | number, shape: Omit<T, "id">): T {
  let type = interned.get(key) as T | undefined;
  if (!type) {
    type = { id: interned.size, ...shape } as T;
    interned.set(key, type);
  }
  return type;
}

const FLOAT_BITS = { half: 16, bfloat: 16, float: 32, double: 64, x86_fp80: 80, fp128: 128, ppc_fp128: 128 };
const idsOf = (types: readonly Type[]): string => types.map((type) => type.id).join();

export const intType = (bits: number): IntType => intern(bits, { kind: "int", bits });
export const pointerType = (space: number): PointerType => intern(`ptr${space}`, { kind: "ptr", space });
export const opaqueType = (text: string): OpaqueType => intern(`?${text}`, { kind: "opaque", text });

export function floatType(format: FloatFormat): FloatType {
  return intern(format, { kind: "float", format, bits: FLOAT_BITS[format] });
}

export function vectorType(length: number, element: Type, scalable = false): VectorType {
  return intern(`<${length}${scalable ? "s" : "x"}${element.id}`, { kind: "vector", length, element, scalable });
}

export function arrayType(length: number, element: Type): ArrayType {
  return intern(`[${length}x${element.id}`, { kind: "array", length, element });
}

export function structType(fields: readonly Type[], packed = false, name?: string): StructType {
  const key = `{${idsOf(fields)}${packed ? "p" : ""}${name === undefined ? "" : `%${name}`}`;
  return intern(key, { kind: "struct", fields, packed, name });
}

export function functionType(returns: Type, params: readonly Type[], variadic = false): FunctionType {
  const key = `(${idsOf(params)}${variadic ? "..." : ""})${returns.id}`;
  return intern(key, { kind: "function", returns, params, variadic });
}

/** The type of a function that takes these arguments. */
export function callType(returns: Type, args: readonly { readonly type: Type }[]): FunctionType {
  const params = args.map((arg) => arg.type);
  return functionType(returns, params);
}

export const VOID: VoidType = intern("void", { kind: "void" });
export const I1 = intType(1);
export const I8 = intType(8);
export const I16 = intType(16);
export const I32 = intType(32);
export const I64 = intType(64);
export const F16 = floatType("half");
export const BF16 = floatType("bfloat");
export const F32 = floatType("float");
export const F64 = floatType("double");
export const PTR = pointerType(0);

/** The type of one lane: a vector's element, or the type itself. */
export const laneType = (type: Type): Type => (type.kind === "vector" ? type.element : type);
export const laneCount = (type: Type): number => (type.kind === "vector" ? type.length : 1);

/** The width of an integer or float, or of a lane of them. For pointers, ask the data layout. */
export function laneBits(type: Type): number {
  const lane = laneType(type);
  if (lane.kind !== "int" && lane.kind !== "float") throw new Error(`${typeText(type)} has no width of its own`);
  return lane.bits;
}

/** `lane`, in as many lanes as `shape` has. */
export function withLaneType(shape: Type, lane: Type): Type {
  return shape.kind === "vector" ? vectorType(shape.length, lane, shape.scalable) : lane;
}

export const isAggregate = (type: Type): type is ArrayType | StructType =>
  type.kind === "array" || type.kind === "struct";

/** How many fields, elements or lanes a type has; 0 for a scalar. */
export function memberCount(type: Type): number {
  if (type.kind === "struct") return type.fields.length;
  return type.kind === "array" || type.kind === "vector" ? type.length : 0;
}

/** Arrays and vectors answer for any index, as `getelementptr` may step past their ends. */
export function memberType(type: Type, index: number): Type | undefined {
  if (type.kind === "struct") return type.fields[index];
  return type.kind === "array" || type.kind === "vector" ? type.element : undefined;
}

/** The member that `extractvalue` finds along a path, if there is one. */
export function memberAt(type: Type, path: readonly number[]): Type | undefined {
  let member = type;
  for (const index of path) {
    if (!isAggregate(member) || index < 0 || index >= memberCount(member)) return undefined;
    member = memberType(member, index)!;
  }
  return member;
}

export const isScalable = (type: Type): boolean => type.kind === "vector" && type.scalable;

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
