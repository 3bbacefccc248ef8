// MLIR's types. Two are the same if their `text` is.
import type { FloatFormat, Size, StridedLayout } from "@phiddle/ir";

interface Spelt {
  readonly text: string;
}

interface IntegerType extends Spelt {
  readonly kind: "int";
  readonly bits: number;
  readonly sign: "" | "s" | "u";
}
interface IndexType extends Spelt {
  readonly kind: "index";
}
export interface FloatType extends Spelt {
  readonly kind: "float";
  readonly format: FloatFormat;
}
export interface VectorType extends Spelt {
  readonly kind: "vector";
  readonly shape: readonly number[];
  readonly element: MlirType;
}
export interface BufferType extends Spelt {
  readonly kind: "memref" | "tensor";
  readonly shape: readonly Size[];
  readonly element: MlirType;
  /** Absent for row-major. `irregular` is an affine map that strides cannot express. */
  readonly layout: StridedLayout | "irregular" | undefined;
  /** The memory space or the encoding, as text. It does not bear on a run. */
  readonly space: string | undefined;
}
export interface UnrankedType extends Spelt {
  readonly kind: "unranked";
  readonly of: "memref" | "tensor";
  readonly element: MlirType;
}
export interface FunctionType extends Spelt {
  readonly kind: "function";
  readonly inputs: readonly MlirType[];
  readonly results: readonly MlirType[];
  readonly isVariadic: boolean;
}
/** These three are the `llvm` dialect's. */
interface PointerType extends Spelt {
  readonly kind: "pointer";
  readonly space: number;
}
interface ArrayType extends Spelt {
  readonly kind: "array";
  readonly length: number;
  readonly member: MlirType;
}
interface StructType extends Spelt {
  readonly kind: "struct";
  readonly fields: readonly MlirType[];
  readonly isPacked: boolean;
}
/** Read, but not run: scalable vectors, complex numbers, 8-bit floats, the types of other dialects. */
interface OtherType extends Spelt {
  readonly kind: "other";
}

export type MlirType =
  | IntegerType
  | IndexType
  | FloatType
  | VectorType
  | BufferType
  | UnrankedType
  | FunctionType
  | PointerType
  | ArrayType
  | StructType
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

export function floatType(text: keyof typeof FLOAT_FORMATS): FloatType {
  return { kind: "float", format: FLOAT_FORMATS[text], text };
}

const shapeText = (shape: readonly Size[], element: MlirType): string => [...shape, element.text].join("x");
export const listText = (types: readonly MlirType[]): string => types.map(({ text }) => text).join(", ");

export function vectorType(shape: readonly number[], element: MlirType): VectorType {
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
): FunctionType {
  const isPlain = results.length === 1 && results[0]!.kind !== "function";
  const resultsText = isPlain ? listText(results) : `(${listText(results)})`;
  const text = `(${listText(inputs)}${isVariadic ? ", ..." : ""}) -> ${resultsText}`;
  return { kind: "function", inputs, results, isVariadic, text };
}

const memberText = ({ text }: MlirType): string => text.replace(/^!llvm\./, "");

export function pointerType(space: number): PointerType {
  return { kind: "pointer", space, text: space === 0 ? "!llvm.ptr" : `!llvm.ptr<${space}>` };
}

export function arrayType(length: number, member: MlirType): ArrayType {
  return { kind: "array", length, member, text: `!llvm.array<${length} x ${memberText(member)}>` };
}

export function structType(fields: readonly MlirType[], isPacked: boolean): StructType {
  const text = `!llvm.struct<${isPacked ? "packed " : ""}(${fields.map(memberText).join(", ")})>`;
  return { kind: "struct", fields, isPacked, text };
}

export const isBuffer = (type: MlirType): type is BufferType => type.kind === "memref" || type.kind === "tensor";
const withoutSpaces = ({ text }: MlirType): string => text.replace(/\s+/g, "");
/** What is passed over keeps the spacing that it was written with. */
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
