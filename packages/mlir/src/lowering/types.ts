// The IR values that hold a value of each MLIR type, within a function and across a call.
import {
  arrayType,
  Fault,
  floatType,
  functionType,
  I64,
  intType,
  laneType,
  type FunctionType as IrFunctionType,
  pointerType,
  PTR,
  type SourceNumbers,
  type SourceType,
  type StridedLayout,
  structType,
  type Type,
  type Value,
  vectorType,
  VOID,
} from "@phiddle/ir";
import {
  type BufferType,
  isBuffer,
  isStatic,
  type MlirFunctionType,
  type MlirType,
  product,
  rowMajorStrides,
  scalarOf,
} from "../tree/types.ts";

/** Ops on vectors are lowered lane by lane, or with a shuffle that lists every lane. */
export const MAX_LANES = 2 ** 16;

/** The IR values that hold one MLIR value. */
export type ValueParts = readonly Value[];

const unsupportedType = ({ text }: MlirType): Fault => new Fault("unsupported", `the type '${text}' is not supported`);

function isNumbers(type: MlirType): boolean {
  if (type.kind === "vector") return product(type.shape) <= MAX_LANES && isNumbers(type.element);
  return type.kind === "index" || type.kind === "float" || (type.kind === "int" && type.bits > 0);
}

/** Whether it is a pointer, or a vector of them, or an array or struct of what can run. */
function isLlvm(type: MlirType): boolean {
  const isMember = (member: MlirType): boolean => isLlvm(member) || isNumbers(member);
  if (type.kind === "struct") return type.fields.every(isMember);
  if (type.kind === "array") return isMember(type.member);
  if (type.kind === "vector") return product(type.shape) <= MAX_LANES && type.element.kind === "pointer";
  return type.kind === "pointer";
}

function canRun(type: MlirType): boolean {
  if (isBuffer(type)) return type.layout !== "irregular" && isNumbers(type.element);
  return type.kind === "unranked"
    ? isNumbers(type.element)
    : type.kind === "function" || isNumbers(type) || isLlvm(type);
}

/** For any type but a buffer. A vector of any rank is flat and row-major. */
export function plainType(type: MlirType): Type {
  if (type.kind === "function") return PTR;
  if (!isNumbers(type) && !isLlvm(type)) throw unsupportedType(type);
  if (type.kind === "pointer") return pointerType(type.space);
  if (type.kind === "array") return arrayType(type.length, plainType(type.member));
  if (type.kind === "struct") return structType(type.fields.map(plainType), type.isPacked);
  if (type.kind === "vector") return vectorType(product(type.shape), plainType(type.element));
  if (type.kind === "int") return intType(type.bits);
  return type.kind === "float" ? floatType(type.format) : I64;
}

/** As LLVM holds it, and so as it lies in memory: a vector of several dimensions is nested arrays of its rows. */
export function storedType(type: MlirType): Type {
  if (type.kind !== "vector" || type.shape.length <= 1) return plainType(type);
  const row = vectorType(type.shape.at(-1)!, laneType(plainType(type)));
  return type.shape.slice(0, -1).reduceRight<Type>((inner, size) => arrayType(size, inner), row);
}

export function layoutOf(type: BufferType): StridedLayout {
  if (type.layout === "irregular") throw unsupportedType(type);
  return type.layout ?? { offset: 0, strides: rowMajorStrides(type.shape) };
}

/** A ranked buffer is as `SourceBuffer` says. An unranked one is its rank, and a pointer to the parts of a ranked one. */
export function partTypes(type: MlirType): Type[] {
  if (!canRun(type)) throw unsupportedType(type);
  if (isBuffer(type)) return [PTR, I64, ...Array<Type>(2 * type.shape.length).fill(I64)];
  return type.kind === "unranked" ? [I64, PTR] : [plainType(type)];
}

/** Whether a buffer crosses a call as only its pointer. */
export const isBare = (type: MlirType): boolean => isBuffer(type) && !type.layout && isStatic(type.shape);

/** The one IR value that stands for an argument or a result. */
function passedType(type: MlirType): Type {
  // Its function never runs, but still has a signature that LLVM accepts.
  if (!canRun(type)) return PTR;
  const parts = partTypes(type);
  return isBare(type) || parts.length === 1 ? parts[0]! : structType(parts);
}

export function signatureOf({ inputs, results, isVariadic }: MlirFunctionType): IrFunctionType {
  const returned = results.map(passedType);
  return functionType(
    returned.length > 1 ? structType(returned) : (returned[0] ?? VOID),
    inputs.map(passedType),
    isVariadic,
  );
}

function sourceNumbers(type: MlirType): SourceNumbers {
  const lane = scalarOf(type);
  const shape = type.kind === "vector" ? type.shape : undefined;
  const [isIndex, isUnsigned] = [lane.kind === "index", lane.kind === "int" && lane.sign === "u"];
  return { kind: "numbers", text: type.text, lane: plainType(lane), isIndex, isUnsigned, shape };
}

export function toSourceType(type: MlirType): SourceType {
  const { text } = type;
  if (isNumbers(type)) return sourceNumbers(type);
  if (isLlvm(type)) return { kind: "llvm", text };
  if (type.kind === "unranked" && canRun(type)) return { kind: "unranked", text, element: sourceNumbers(type.element) };
  if (!isBuffer(type) || !canRun(type)) return { kind: "other", text };
  const { offset, strides } = layoutOf(type);
  const element = sourceNumbers(type.element);
  const isTensor = type.kind === "tensor";
  return { kind: "buffer", text, element, shape: type.shape, isBare: isBare(type), isTensor, offset, strides };
}
