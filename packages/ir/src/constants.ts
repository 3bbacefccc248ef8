// Constants. They have no use lists, and name globals only by symbol, so modules can share them.
import { floatFromBits, floatToBits, isRunnableFormat } from "./floats.ts";
import type { Op, Predicate } from "./ops.ts";
import {
  arrayType,
  type FloatType,
  I1,
  I8,
  type IntType,
  laneType,
  memberCount,
  memberType,
  PTR,
  type Type,
  typeText,
} from "./types.ts";

interface Common {
  /** Negative and unique, so that the ids of operands can key a table. */
  readonly id: number;
  readonly type: Type;
}

export interface IntConstant extends Common {
  readonly kind: "int";
  readonly type: IntType;
  /** Unsigned. */
  readonly value: bigint;
}
export interface FloatConstant extends Common {
  readonly kind: "float";
  readonly type: FloatType;
  readonly bits: bigint;
}
/** `zero` is `null`, or `zeroinitializer` of an array, a struct or a scalable vector. */
interface BlankConstant extends Common {
  readonly kind: "zero" | "undef" | "poison";
}
/** A vector, array or struct. */
export interface ListConstant extends Common {
  readonly kind: "list";
  readonly elements: readonly Constant[];
}
interface BytesConstant extends Common {
  readonly kind: "bytes";
  readonly bytes: Uint8Array;
}
/** The address of the module's function, variable or alias of this name. */
export interface SymbolConstant extends Common {
  readonly kind: "symbol";
  readonly name: string;
}
export interface BlockAddressConstant extends Common {
  readonly kind: "blockaddress";
  readonly functionName: string;
  readonly blockName: string;
}
/** Its fields mean what an instruction's do. */
export interface ExpressionConstant extends Common {
  readonly kind: "expression";
  readonly op: Op;
  readonly operands: readonly Constant[];
  readonly flags: number;
  readonly predicate?: Predicate;
  readonly elementType?: Type;
  readonly indices?: readonly number[];
}
/** A constant that can be printed but not run: inline assembly, metadata, a token, `ptrauth (...)`. */
interface OpaqueConstant extends Common {
  readonly kind: "opaque";
  readonly text: string;
}

export type Constant =
  | IntConstant
  | FloatConstant
  | BlankConstant
  | ListConstant
  | BytesConstant
  | SymbolConstant
  | BlockAddressConstant
  | ExpressionConstant
  | OpaqueConstant;

/**
 * Interning is bounded, so that a long-lived worker stays small. So equal constants are not always `===`: see
 * `isSameConstant`.
 */
const MAX_SHARED = 1 << 18;
const MAX_SHARED_ELEMENTS = 256;
/** Integers below this are keyed by a number, which is much quicker to make and look up than a text. */
const SMALL_INTS = 1 << 16;
const shared = new Map<string | number, Constant>();
let lastId = 0;

function share<C extends Constant>(key: string | number, make: (id: number) => C): C {
  let constant = shared.get(key) as C | undefined;
  if (!constant) {
    if (shared.size >= MAX_SHARED) shared.clear();
    constant = make(--lastId);
    shared.set(key, constant);
  }
  return constant;
}

/** A `Value`, as far as this file needs to know it. */
type MaybeConstant = Constant | (Common & { readonly kind: "instruction" | "param" });

export const isConstant = (value: MaybeConstant): value is Constant => value.id < 0;

export function intConstant(type: IntType, number: bigint | number): IntConstant {
  const isSmall = typeof number === "number" && number >= 0 && number < SMALL_INTS;
  const known = isSmall ? shared.get(type.id * SMALL_INTS + number) : undefined;
  if (known) return known as IntConstant;
  const value = BigInt.asUintN(type.bits, BigInt(number));
  const small = Number(value);
  const key = small < SMALL_INTS ? type.id * SMALL_INTS + small : `${type.id}=${value}`;
  return share(key, (id) => ({ kind: "int", id, type, value }));
}

export function floatConstant(type: FloatType, bits: bigint): FloatConstant {
  return share(`${type.id}=${bits}`, (id) => ({ kind: "float", id, type, bits }));
}

function blank(kind: BlankConstant["kind"], type: Type): BlankConstant {
  return share(`${type.id}${kind}`, (id) => ({ kind, id, type }));
}

export const boolConstant = (value: boolean): IntConstant => intConstant(I1, value ? 1 : 0);
export const poisonOf = (type: Type): Constant => blank("poison", type);
export const undefOf = (type: Type): Constant => blank("undef", type);

export function zeroOf(type: Type): Constant {
  if (type.kind === "int") return intConstant(type, 0);
  if (type.kind === "float") return floatConstant(type, 0n);
  return type.kind === "vector" && !type.scalable ? splatOf(type, zeroOf(type.element)) : blank("zero", type);
}

export function listConstant(type: Type, elements: readonly Constant[]): ListConstant {
  const make = (id: number): ListConstant => ({ kind: "list", id, type, elements });
  if (elements.length > MAX_SHARED_ELEMENTS) return make(--lastId);
  return share(`${type.id}[${elements.map((element) => element.id).join()}`, make);
}

/** `lane` in every lane of `type`, which may be a scalar. */
export function splatOf(type: Type, lane: Constant): Constant {
  if (type.kind !== "vector") return lane;
  return listConstant(type, Array<Constant>(type.length).fill(lane));
}

/** A number as an integer or float of the type, in every lane if it is a vector. */
export function numberOf(type: Type, number: number | bigint): Constant {
  const lane = laneType(type);
  if (lane.kind === "int") return splatOf(type, intConstant(lane, number));
  if (lane.kind !== "float" || !isRunnableFormat(lane.format)) throw new Error(`no number is a ${typeText(type)}`);
  return splatOf(type, floatConstant(lane, floatToBits(lane.format, Number(number))));
}

export function bytesConstant(bytes: Uint8Array): BytesConstant {
  return { kind: "bytes", id: --lastId, type: arrayType(bytes.length, I8), bytes };
}

export function symbolConstant(name: string, type: Type = PTR): SymbolConstant {
  return share(`${type.id}@${name}`, (id) => ({ kind: "symbol", id, type, name }));
}

export function blockAddressConstant(functionName: string, blockName: string, type: Type = PTR): BlockAddressConstant {
  return { kind: "blockaddress", id: --lastId, type, functionName, blockName };
}

export function expressionConstant(parts: Omit<ExpressionConstant, "kind" | "id">): ExpressionConstant {
  return { kind: "expression", id: --lastId, ...parts };
}

export function opaqueConstant(type: Type, text: string): OpaqueConstant {
  return { kind: "opaque", id: --lastId, type, text };
}

export const signedValue = ({ type, value }: IntConstant): bigint => BigInt.asIntN(type.bits, value);

/** `undefined` for the formats that do not run. A NaN loses its sign and payload. */
export function floatValue({ type, bits }: FloatConstant): number | undefined {
  return isRunnableFormat(type.format) ? floatFromBits(type.format, bits) : undefined;
}

/** A lane, element or field, however the constant is spelt. `undefined` if it is out of range or not yet computed. */
export function memberOf(constant: Constant, index: number): Constant | undefined {
  const type = memberType(constant.type, index);
  if (!type || index < 0 || index >= memberCount(constant.type)) return undefined;
  switch (constant.kind) {
    case "list":
      return constant.elements[index];
    case "bytes":
      return intConstant(I8, constant.bytes[index]!);
    case "zero":
      return zeroOf(type);
    case "undef":
    case "poison":
      return blank(constant.kind, type);
    default:
      return undefined;
  }
}

/** The scalar constant that a value is, or has in every lane. */
export function uniformLane(value: MaybeConstant): Constant | undefined {
  if (!isConstant(value)) return undefined;
  if (value.type.kind !== "vector") return value;
  const first = memberOf(value, 0);
  return value.kind !== "list" || value.elements.every((lane) => lane === first) ? first : undefined;
}

/** The signed value of an integer constant, or of a vector that has it in every lane. */
export function uniformInt(value: MaybeConstant): bigint | undefined {
  const lane = uniformLane(value);
  return lane?.kind === "int" ? signedValue(lane) : undefined;
}

/** The constants that this one is made of. */
export function partsOf(constant: Constant): readonly Constant[] {
  if (constant.kind === "list") return constant.elements;
  return constant.kind === "expression" ? constant.operands : [];
}

/** What tells a constant from others of its kind and type, apart from its operands or elements. */
function payloadOf(constant: Constant): unknown {
  switch (constant.kind) {
    case "int":
      return constant.value;
    case "float":
      return constant.bits;
    case "bytes":
      return constant.bytes.join();
    case "symbol":
      return constant.name;
    case "blockaddress":
      return JSON.stringify([constant.functionName, constant.blockName]);
    case "expression":
      return [constant.op, constant.flags, constant.predicate, constant.elementType?.id, constant.indices].join();
    case "opaque":
      return constant.text;
    default:
      return undefined;
  }
}

/** Whether two constants are spelt alike, shared or not. */
export function isSameConstant(a: Constant, b: Constant): boolean {
  if (a === b) return true;
  if (a.kind !== b.kind || a.type !== b.type || payloadOf(a) !== payloadOf(b)) return false;
  const [left, right] = [partsOf(a), partsOf(b)];
  return left.length === right.length && left.every((part, index) => isSameConstant(part, right[index]!));
}
