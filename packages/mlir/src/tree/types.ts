// MLIR's types. Two are the same if their `text` is.
import type { FloatFormat, Size, StridedLayout } from "@phiddle/ir";

interface HasText {
  readonly text: string;
}

interface IntegerType extends HasText {
  readonly kind: "int";
  readonly bits: number;
  readonly sign: "" | "s" | "u";
}
interface IndexType extends HasText {
  readonly kind: "index";
}
interface MlirFloatType extends HasText {
  readonly kind: "float";
  readonly format: FloatFormat;
}
export interface MlirVectorType extends HasText {
  readonly kind: "vector";
  readonly shape: readonly number[];
  readonly element: MlirType;
}
export interface BufferType extends HasText {
  readonly kind: "memref" | "tensor";
  readonly shape: readonly Size[];
  readonly element: MlirType;
  /** Absent for row-major. `irregular` is an affine map that strides cannot express. */
  readonly layout: StridedLayout | "irregular" | undefined;
  /** The memory space or the encoding, as text. It does not bear on a run. */
  readonly space: string | undefined;
}
export interface UnrankedType extends HasText {
  readonly kind: "unranked";
  readonly of: "memref" | "tensor";
  readonly element: MlirType;
}
export interface MlirFunctionType extends HasText {
  readonly kind: "function";
  readonly inputs: readonly MlirType[];
  readonly results: readonly MlirType[];
  readonly isVariadic: boolean;
}
/** These three are the `llvm` dialect's. */
interface LlvmPointerType extends HasText {
  readonly kind: "pointer";
  readonly space: number;
}
interface LlvmArrayType extends HasText {
  readonly kind: "array";
  readonly length: number;
  readonly member: MlirType;
}
interface LlvmStructType extends HasText {
  readonly kind: "struct";
  readonly fields: readonly MlirType[];
  readonly isPacked: boolean;
}
/** Read, but not run: scalable vectors, complex numbers, 8-bit floats, the types of other dialects. */
interface OtherType extends HasText {
  readonly kind: "other";
}

export type MlirType =
  | IntegerType
  | IndexType
  | MlirFloatType
  | MlirVectorType
  | BufferType
  | UnrankedType
  | MlirFunctionType
  | LlvmPointerType
  | LlvmArrayType
  | LlvmStructType
  | OtherType;

export const INDEX: IndexType = { kind: "index", text: "index" };

export function integerType(bits: number, sign: IntegerType["sign"] = ""): IntegerType {
  return { kind: "int", bits, sign, text: `${sign}i${bits}` };
}

export const BOOL = integerType(1);

const FLOAT_FORMATS = {
  f16: "half",
  bf16: "bfloat",
  f32: "float",
  f64: "double",
  f80: "x86_fp80",
  f128: "fp128",
} as const;

export const isFloatName = (name: string): name is keyof typeof FLOAT_FORMATS => Object.hasOwn(FLOAT_FORMATS, name);

export function floatType(text: keyof typeof FLOAT_FORMATS): MlirFloatType {
  return { kind: "float", format: FLOAT_FORMATS[text], text };
}

const shapeText = (shape: readonly Size[], element: MlirType): string => [...shape, element.text].join("x");
export const listText = (types: readonly MlirType[]): string => types.map(({ text }) => text).join(", ");

export function vectorType(shape: readonly number[], element: MlirType): MlirVectorType {
  return { kind: "vector", shape, element, text: `vector<${shapeText(shape, element)}>` };
}

export function stridedText({ strides, offset }: StridedLayout): string {
  return `strided<[${strides.join(", ")}]${offset === 0 ? "" : `, offset: ${offset}`}>`;
}

export function bufferType(
  kind: BufferType["kind"],
  shape: readonly Size[],
  element: MlirType,
  layout?: BufferType["layout"],
  space?: string,
): BufferType {
  const layoutText = layout === "irregular" ? "affine_map<...>" : layout && stridedText(layout);
  const parts = [shapeText(shape, element), layoutText, space].filter((part) => part !== undefined);
  return { kind, shape, element, layout, space, text: `${kind}<${parts.join(", ")}>` };
}

export function unrankedType(of: UnrankedType["of"], element: MlirType): UnrankedType {
  return { kind: "unranked", of, element, text: `${of}<*x${element.text}>` };
}

export function functionType(
  inputs: readonly MlirType[],
  results: readonly MlirType[],
  isVariadic = false,
): MlirFunctionType {
  const isPlain = results.length === 1 && results[0]!.kind !== "function";
  const resultsText = isPlain ? listText(results) : `(${listText(results)})`;
  const text = `(${listText(inputs)}${isVariadic ? ", ..." : ""}) -> ${resultsText}`;
  return { kind: "function", inputs, results, isVariadic, text };
}

const memberText = ({ text }: MlirType): string => text.replace(/^!llvm\./, "");

export function pointerType(space: number): LlvmPointerType {
  return { kind: "pointer", space, text: space === 0 ? "!llvm.ptr" : `!llvm.ptr<${space}>` };
}

export function arrayType(length: number, member: MlirType): LlvmArrayType {
  return { kind: "array", length, member, text: `!llvm.array<${length} x ${memberText(member)}>` };
}

export function structType(fields: readonly MlirType[], isPacked: boolean): LlvmStructType {
  const text = `!llvm.struct<${isPacked ? "packed " : ""}(${fields.map(memberText).join(", ")})>`;
  return { kind: "struct", fields, isPacked, text };
}

export const isBuffer = (type: MlirType): type is BufferType => type.kind === "memref" || type.kind === "tensor";
const withoutSpaces = ({ text }: MlirType): string => text.replace(/\s+/g, "");
/** Ignores spaces, as an opaque type keeps the spacing that it was written with. */
export const isSameType = (a: MlirType, b: MlirType): boolean =>
  a.text === b.text || (a.kind === b.kind && withoutSpaces(a) === withoutSpaces(b));
export const areSameTypes = (a: readonly MlirType[], b: readonly MlirType[]): boolean =>
  a.length === b.length && a.every((type, index) => isSameType(type, b[index]!));
export const isStatic = (sizes: readonly Size[]): sizes is readonly number[] => !sizes.includes("?");
export const product = (sizes: readonly number[]): number => sizes.reduce((all, size) => all * size, 1);

/** What an elementwise op works on: the element of a vector or tensor, or the type itself. */
export const scalarOf = (type: MlirType): MlirType =>
  type.kind === "vector" || type.kind === "tensor" ? type.element : type;

/** `scalar`, in the shape of `type`. */
export function withScalar(type: MlirType, scalar: MlirType): MlirType {
  if (type.kind === "tensor") return bufferType("tensor", type.shape, scalar, undefined, type.space);
  return type.kind === "vector" ? vectorType(type.shape, scalar) : scalar;
}

export function rowMajorStrides(shape: readonly Size[]): Size[] {
  return shape.map((_, axis) => {
    const inner = shape.slice(axis + 1);
    return isStatic(inner) ? product(inner) : "?";
  });
}
