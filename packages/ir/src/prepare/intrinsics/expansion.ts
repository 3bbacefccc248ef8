// Builds the hidden function that does an intrinsic's work.
import { Builder } from "../../edit/builder.ts";
import { boolConstant } from "../../constants.ts";
import type { Instruction, IrFunction, Value } from "../../module.ts";
import { Flag } from "../../ops.ts";
import { callType, laneType, type Type } from "../../types.ts";
import { addHiddenFunction, OWN_PREFIX } from "../own-functions.ts";
import { accepts, type Intrinsic, IntrinsicCall, takesImmediate } from "./intrinsic.ts";

/** A `select` that changes nothing, but gives the poison that `nnan` and `ninf` ask for. */
function applyFlags(builder: Builder, value: Value, flags: number): Value {
  const poisonFlags = flags & (Flag.nnan | Flag.ninf);
  if (!poisonFlags || laneType(value.type).kind !== "float") return value;
  return builder.select(boolConstant(true), value, value, poisonFlags);
}

export function buildBody(fn: IrFunction, intrinsic: Intrinsic, call: IntrinsicCall): void {
  const builder = new Builder(fn.entry);
  fn.effect = intrinsic.effect ?? "pure";
  const argumentFlags = fn.effect === "pure" ? call.flags : 0;
  const args = fn.params.map((param, index) =>
    takesImmediate(intrinsic, index) ? call.arg(index) : applyFlags(builder, param, argumentFlags),
  );
  const result = intrinsic.build(builder, new IntrinsicCall(call.type, args, call.flags));
  builder.ret(result && applyFlags(builder, result, call.flags));
}

/**
 * Emits a call of the expansion of an intrinsic, found in `family` by its name and types. It must take no immediates.
 */
export function callMember(
  builder: Builder,
  family: readonly Intrinsic[],
  stem: string,
  returns: Type,
  args: readonly Value[],
): Instruction {
  const { module } = builder.fn;
  const type = callType(returns, args);
  for (let number = 0; ; number++) {
    const name = `${OWN_PREFIX}${stem}.${number}`;
    const existing = module.functions.get(name);
    if (existing?.isHidden && existing.type === type) return builder.call(existing, args);
    if (existing || module.variables.has(name)) continue;
    const fn = addHiddenFunction(module, name, type);
    const call = new IntrinsicCall(returns, fn.params, 0);
    const overload = family.find((each) => each.name === stem && accepts(each, call))!;
    buildBody(fn, overload, call);
    return builder.call(fn, args);
  }
}
