// Static hints about what a pointer points to: element types and dimensions, from `getelementptr`s and attributes.
import {
  type Attributes,
  type DataLayout,
  type Instruction,
  laneType,
  type Local,
  madeBy,
  memberCount,
  memberType,
  OPS,
  type Type,
  uniformInt,
  type Value,
} from "@phiddle/ir";
import { elementCount } from "@phiddle/protocol";

/** The array type that an address is computed in. Unless it `isWhole`, the buffer holds several of them. */
export interface ArrayHint {
  readonly type: Type;
  readonly isWhole: boolean;
  /** The pointer that the array lies at. */
  readonly base?: Value;
}

function splitArray(type: Type): { dimensions: number[]; element: Type } {
  const dimensions: number[] = [];
  while (type.kind === "array") {
    dimensions.push(type.length);
    type = type.element;
  }
  return { dimensions, element: type };
}

/** The first scalar inside a type. */
export function innermostType(type: Type): Type {
  const element = laneType(splitArray(type).element);
  return element.kind === "struct" && element.fields[0] ? innermostType(element.fields[0]) : element;
}

/** From the `getelementptr` nearest to the base of an access's address. */
export function arrayHintOf(access: Instruction): ArrayHint | undefined {
  if (access.op !== "load" && access.op !== "store") return undefined;
  let hint: ArrayHint | undefined;
  let address: Value = access.operands.at(-1)!;
  while (address.kind === "instruction" && (address.op === "getelementptr" || address.op === "bitcast")) {
    if (address.elementType.kind === "array" && address.operands.length > 1) {
      hint = { type: address.elementType, isWhole: uniformInt(address.operand(1)) === 0n, base: address.operand(0) };
    }
    address = address.operand(0);
  }
  return hint;
}

/** Looks through casts, and through the stack slot that unoptimised code keeps a value in. */
function sourceOf(value: Value): Value {
  const cast = madeBy(value, "bitcast");
  if (cast) return sourceOf(cast.operand(0));
  const slot = madeBy(madeBy(value, "load")?.operand(0), "alloca");
  const [store, ...others] = slot?.users.filter(({ op }) => op !== "load") ?? [];
  return store?.op === "store" && others.length === 0 ? store.operand(0) : value;
}

/**
 * The size of the whole array that an access subscripts, if that lies at `pointer`. `[1 x T]` stands for any length.
 */
export function subscriptedSize(access: Instruction, pointer: Local): number | undefined {
  const hint = arrayHintOf(access);
  if (!hint?.isWhole || sourceOf(hint.base!) !== pointer) return undefined;
  const { layout } = access.block.fn.module;
  return elementCount(splitArray(hint.type).dimensions) > 1 ? layout.allocSize(hint.type) : undefined;
}

/** Whether it ends in a flexible array member. */
export function isOpenEnded(type: Type): boolean {
  if (type.kind === "array") return type.length === 0;
  return type.kind === "struct" && type.fields.length > 0 && isOpenEnded(type.fields.at(-1)!);
}

/** The scalars of a type, each with its offset. */
export function* scalarsOf(type: Type, layout: DataLayout, start = 0): Generator<[offset: number, type: Type]> {
  if (type.kind !== "struct" && type.kind !== "array") return yield [start, type];
  if (layout.allocSize(type) === 0) return;
  for (let index = 0; index < memberCount(type); index++) {
    yield* scalarsOf(memberType(type, index)!, layout, start + layout.offsetOf(type, index));
  }
}

/** A shape of at least `count` elements, each of `elementSize` bytes, if the hint suits them. */
export function hintedShape(
  hint: ArrayHint,
  count: number,
  elementSize: number,
  layout: DataLayout,
): number[] | undefined {
  const { dimensions, element } = splitArray(hint.type);
  const last = (dimensions.pop() ?? 0) * layout.allocSize(element);
  // Recent LLVM steps over `[4 x i8]` where it means one float.
  const isOneElement = last === elementSize && dimensions.length === 0;
  if (last === 0 || last % elementSize !== 0 || isOneElement) return undefined;
  dimensions.push(last / elementSize);
  const rows = Math.ceil(count / elementCount(dimensions));
  if (!Number.isFinite(rows)) return undefined;
  return rows === 1 && (hint.isWhole || dimensions.length === 1) ? dimensions : [rows, ...dimensions];
}

/** Rows and columns, if two of the call's integers multiply to the count. The columns are a stride, if either is. */
export function productShape(count: number, sizes: readonly number[], strides: () => number[]): number[] | undefined {
  const sides = [...new Set(sizes)].filter((size) => size > 1 && count / size > 1 && sizes.includes(count / size));
  const rows = (sides.length > 1 && sides.find((size) => strides().includes(count / size))) || sides[0];
  return rows === undefined ? undefined : [rows, count / rows];
}

export const allowsNull = ({ nonnull, dereferenceable, byval, sret }: Attributes): boolean =>
  !nonnull && !dereferenceable && !byval && !sret;

/** Whether a value has a use beyond dead arithmetic. */
export function isUsed(value: Local): boolean {
  const reached = new Set(value.users);
  for (const user of reached) {
    if (OPS[user.op].effect !== "pure") return true;
    for (const next of user.users) reached.add(next);
  }
  return false;
}
