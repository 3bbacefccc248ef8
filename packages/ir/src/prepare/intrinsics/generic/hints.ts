// The intrinsics that only inform a compiler. They vanish, or become their value or a marker.
import type { Builder } from "../../../edit/builder.ts";
import { withNumber } from "../../../edit/idioms.ts";
import { boolConstant, undefOf, zeroOf } from "../../../constants.ts";
import type { Value } from "../../../module.ts";
import { I1, type Type, VOID } from "../../../types.ts";
import { ANY, exactly, IMMEDIATE, INT, type Intrinsic, NOTHING, POINTER, RESULT, type TypeRule } from "../intrinsic.ts";

const IGNORED = [
  "dbg.declare",
  "dbg.value",
  "dbg.assign",
  "dbg.label",
  "dbg.addr",
  "prefetch",
  "sideeffect",
  "donothing",
  "var.annotation",
  "codeview.annotation",
  "pseudoprobe",
  "fake.use",
  "va_end",
];

/** Each gives its first argument, and has this many others. */
const IDENTITIES: readonly (readonly [string, number])[] = [
  ["expect", 1],
  ["expect.with.probability", 2],
  ["annotation", 3],
  ["ptr.annotation", 3],
  ["ptr.annotation", 4],
  ["threadlocal.address", 0],
  ["launder.invariant.group", 0],
  ["strip.invariant.group", 0],
  ["invariant.group.barrier", 0],
  ["ssa.copy", 0],
  ["arithmetic.fence", 0],
];

function hint(name: string, returns: TypeRule, params: Intrinsic["params"], build: Intrinsic["build"]): Intrinsic {
  return { name, returns, params, build, isInline: true };
}

/** For a result that depends on how much the optimiser can see. It is 0 in a run, and a comparison allows any value. */
const optimiserDependent = (builder: Builder, type: Type): Value => builder.unary("freeze", undefOf(type));

const repeat = (rule: TypeRule, length: number): TypeRule[] => Array.from({ length }, () => rule);

export const HINTS: readonly Intrinsic[] = [
  ...IGNORED.map((name) => hint(name, NOTHING, "any", () => undefined)),
  ...IDENTITIES.map(([name, others]) => hint(name, ANY, [RESULT, ...repeat(ANY, others)], (_, call) => call.arg(0))),
  // A run gives "unknown", which the second argument spells as 0 or as -1.
  ...[1, 2, 3].map((options) =>
    hint("objectsize", INT, [POINTER, ...repeat(IMMEDIATE, options)], (builder, call) =>
      withNumber(builder, "xor", optimiserDependent(builder, call.type), call.immediate(1) ? 0 : -1),
    ),
  ),
  hint("is.constant", exactly(I1), [ANY], (builder, call) =>
    ["int", "float", "zero"].includes(call.arg(0).kind) ? boolConstant(true) : optimiserDependent(builder, I1),
  ),
  hint("noalias.scope.decl", NOTHING, "any", (builder) => builder.emit("scope.decl", VOID, [])),
  hint("invariant.start", POINTER, [INT, POINTER], (builder, call) => {
    builder.emit("invariant.start", VOID, [call.arg(1), call.arg(0)]);
    return zeroOf(call.type);
  }),
  hint("invariant.end", NOTHING, [POINTER, INT, POINTER], (builder, call) =>
    builder.emit("invariant.end", VOID, [call.arg(2), call.arg(1)]),
  ),
  ...["widenable.condition", "allow.runtime.check", "allow.ubsan.check"].map((name) =>
    hint(name, exactly(I1), "any", () => boolConstant(true)),
  ),
];
