// How an intrinsic is described: the types that it takes, and the simpler IR that does its work.
import type { Builder } from "../../edit/builder.ts";
import { uniformInt } from "../../constants.ts";
import type { Attributes } from "../../attributes.ts";
import type { Value } from "../../module.ts";
import type { Effect } from "../../ops.ts";
import { I1, laneType, type Type, withLaneType } from "../../types.ts";

export class IntrinsicCall {
  readonly type: Type;
  readonly args: readonly Value[];
  /** The fast-math flags. */
  readonly flags: number;
  readonly argAttrs: readonly Attributes[];

  constructor(type: Type, args: readonly Value[], flags: number, argAttrs: readonly Attributes[] = []) {
    this.type = type;
    this.args = args;
    this.flags = flags;
    this.argAttrs = argAttrs;
  }

  /** A negative index counts from the end. */
  arg(index: number): Value {
    return this.args.at(index)!;
  }

  /** The signed value of an argument that must be a constant. */
  immediate(index: number): number {
    return Number(uniformInt(this.arg(index)));
  }
}

/** A constraint on the type of a result or an argument. Rules are tried in order: the result, then each argument. */
export type TypeRule = (type: Type, call: IntrinsicCall) => boolean;

export interface Intrinsic {
  /** Without `llvm.`, `experimental.` and the type suffixes. Entries may share one, as overloads or for older releases. */
  readonly name: string;
  readonly returns: TypeRule;
  /** `any` is for those that ignore their arguments. */
  readonly params: readonly TypeRule[] | "any";
  /** A further condition that the type rules cannot express. It is tested only if they all hold. */
  readonly requires?: (call: IntrinsicCall) => boolean;
  /** Whether it is expanded in place of the call. Otherwise the expansion is a hidden function. */
  readonly isInline?: true;
  /** Of the hidden function; `pure` if not given. */
  readonly effect?: Effect;
  readonly build: (builder: Builder, call: IntrinsicCall) => Value | undefined;
}

export const ANY: TypeRule = () => true;
export const NOTHING: TypeRule = (type) => type.kind === "void";
export const INT: TypeRule = (type) => type.kind === "int";
export const POINTER: TypeRule = (type) => type.kind === "ptr";
export const VECTOR: TypeRule = (type) => type.kind === "vector";
/** These three are for a scalar or a vector. */
export const INTS: TypeRule = (type) => laneType(type).kind === "int";
export const FLOATS: TypeRule = (type) => laneType(type).kind === "float";
export const POINTERS: TypeRule = (type) => laneType(type).kind === "ptr";
export const RESULT: TypeRule = (type, call) => type === call.type;

const IMMEDIATES = new Set<unknown>();

/** An integer constant, of any width if none is given. Each value of it gets a hidden function of its own. */
function immediate(bits?: number): TypeRule {
  const rule: TypeRule = (type) => type.kind === "int" && type.bits === (bits ?? type.bits);
  IMMEDIATES.add(rule);
  return rule;
}

export const IMMEDIATE = immediate();
export const IMMEDIATE_I1 = immediate(1);
export const IMMEDIATE_I32 = immediate(32);
export const IMMEDIATE_I64 = immediate(64);
export const takesImmediate = ({ params }: Intrinsic, index: number): boolean => IMMEDIATES.has(params[index]);

export const exactly =
  (expected: Type): TypeRule =>
  (type) =>
    type === expected;
export const both =
  (first: TypeRule, second: TypeRule): TypeRule =>
  (type, call) =>
    first(type, call) && second(type, call);
export const like =
  (index: number): TypeRule =>
  (type, call) =>
    type === call.arg(index).type;
export const laneOf =
  (index: number): TypeRule =>
  (type, call) =>
    type === laneType(call.arg(index).type);
export const maskOf =
  (index: number): TypeRule =>
  (type, call) =>
    type === withLaneType(call.arg(index).type, I1);

/** As many lanes as an argument has. */
export const shapedLike =
  (index: number): TypeRule =>
  (type, call) =>
    type === withLaneType(call.arg(index).type, laneType(type));

/** A vector of the same lane type as an argument. */
export const lanesLike =
  (index: number): TypeRule =>
  (type, call) =>
    type.kind === "vector" && type.element === laneType(call.arg(index).type);

export function structOf(...fields: TypeRule[]): TypeRule {
  return (type, call) =>
    type.kind === "struct" &&
    type.fields.length === fields.length &&
    fields.every((rule, index) => rule(type.fields[index]!, call));
}

/** An intrinsic whose `arity` arguments all have the type of its result. */
export function uniform(name: string, returns: TypeRule, arity: number, build: Intrinsic["build"]): Intrinsic {
  return { name, returns, params: Array.from({ length: arity }, () => RESULT), build };
}

export function fitsTypes({ returns, params }: Intrinsic, call: IntrinsicCall): boolean {
  if (params === "any") return returns(call.type, call);
  const fits = (rule: TypeRule, index: number): boolean => rule(call.arg(index).type, call);
  return params.length === call.args.length && returns(call.type, call) && params.every(fits);
}

export function accepts(intrinsic: Intrinsic, call: IntrinsicCall): boolean {
  const hasImmediates = call.args.every((arg, index) => arg.kind === "int" || !takesImmediate(intrinsic, index));
  return hasImmediates && fitsTypes(intrinsic, call) && (intrinsic.requires?.(call) ?? true);
}
