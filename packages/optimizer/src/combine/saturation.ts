// A narrow sum or difference that is widened, clamped and narrowed again is one saturating operation.
import { laneBits, madeBy, numberOf, uniformInt, type Value } from "@phiddle/ir";
import { beforeExtension } from "./casts.ts";
import type { CombineRule } from "./rule.ts";

interface Clamp {
  readonly inner: Value;
  readonly smax?: bigint;
  readonly smin?: bigint;
}

function clampOf(value: Value): Clamp {
  let clamp: Clamp = { inner: value };
  for (const op of ["smin", "smax", "smin"] as const) {
    const bounded = clamp[op] === undefined ? madeBy(clamp.inner, op) : undefined;
    const bound = bounded && uniformInt(bounded.operand(1));
    if (bounded && bound !== undefined) clamp = { ...clamp, inner: bounded.operand(0), [op]: bound };
  }
  return clamp;
}

/** Adding a negative constant is read as subtracting. */
function arithmeticOf(value: Value): { op: "add" | "sub"; left: Value; right: Value } | undefined {
  if (value.kind !== "instruction" || (value.op !== "add" && value.op !== "sub")) return undefined;
  const [left, right] = value.operands as [Value, Value];
  const constant = value.op === "add" ? (uniformInt(right) ?? 0n) : 0n;
  return constant < 0n ? { op: "sub", left, right: numberOf(right.type, -constant) } : { op: value.op, left, right };
}

export const combineSaturation: CombineRule = (inst, builder) => {
  if (inst.op !== "trunc" || laneBits(inst.operand(0).type) < 2 * laneBits(inst.type)) return undefined;
  const { inner, smax: low, smin: high } = clampOf(inst.operand(0));
  const wide = arithmeticOf(inner);
  const narrow = wide && beforeExtension(wide.left, wide.right);
  if (!wide || narrow?.left.type !== inst.type) return undefined;
  const half = 1n << BigInt(laneBits(inst.type) - 1);
  const isSigned = narrow.op === "sext";
  const [least, greatest] = isSigned ? [-half, half - 1n] : [0n, 2n * half - 1n];
  // An unsigned sum cannot be too small, nor an unsigned difference too large.
  const stopsBelow = low === least || (low === undefined && !isSigned && wide.op === "add");
  const stopsAbove = high === greatest || (high === undefined && !isSigned && wide.op === "sub");
  if (!stopsBelow || !stopsAbove) return undefined;
  return builder.binary(`${isSigned ? "s" : "u"}${wide.op}.sat`, narrow.left, narrow.right);
};
