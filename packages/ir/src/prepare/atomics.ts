// A run has one thread, so an atomic operation is a load and a store, and a fence is nothing.
import type { Builder } from "../edit/builder.ts";
import { by, type Combine, structFrom } from "../edit/idioms.ts";
import { numberOf } from "../constants.ts";
import { Fault } from "../diagnostics.ts";
import type { Instruction, IrFunction, Value } from "../module.ts";
import { Flag } from "../ops.ts";
import { VOID } from "../types.ts";
import { rewrite } from "./rewrite.ts";

const UPDATES: Readonly<Record<string, Combine>> = {
  add: by("add"),
  sub: by("sub"),
  and: by("and"),
  or: by("or"),
  xor: by("xor"),
  max: by("smax"),
  min: by("smin"),
  umax: by("umax"),
  umin: by("umin"),
  fadd: by("fadd"),
  fsub: by("fsub"),
  fmax: by("maxnum"),
  fmin: by("minnum"),
  fmaximum: by("maximum"),
  fminimum: by("minimum"),
  fmaximumnum: by("maxnum"),
  fminimumnum: by("minnum"),
  usub_sat: by("usub.sat"),
  xchg: (_builder, _old, operand) => operand,
  nand: (b, old, operand) => b.binary("xor", b.binary("and", old, operand), numberOf(old.type, -1)),
  usub_cond: (b, old, operand) => b.select(b.compare("uge", old, operand), b.binary("sub", old, operand), old),
  uinc_wrap: (b, old, bound) =>
    b.select(b.compare("uge", old, bound), numberOf(old.type, 0), b.binary("add", old, numberOf(old.type, 1))),
  udec_wrap: (b, old, bound) => b.binary("umin", b.binary("sub", old, numberOf(old.type, 1)), bound),
};

/** Returns the value that was there before. */
function modify(builder: Builder, inst: Instruction, update: (old: Value) => Value): Value {
  const pointer = inst.operand(0);
  const details = { align: inst.align, flags: (inst.flags & Flag.volatile) | Flag.atomic, scopes: inst.scopes };
  const old = builder.emit("load", inst.operand(1).type, [pointer], details);
  builder.emit("store", VOID, [update(old), pointer], details);
  return old;
}

function readModifyWrite(builder: Builder, inst: Instruction): Value {
  const update = UPDATES[inst.text];
  if (!update) throw new Fault("unsupported", `'atomicrmw ${inst.text}' is not supported`, inst.origin);
  return modify(builder, inst, (old) => update(builder, old, inst.operand(1)));
}

function compareExchange(builder: Builder, inst: Instruction): Value {
  const matches = (old: Value): Value => builder.compare("eq", old, inst.operand(1));
  const loaded = modify(builder, inst, (old) => builder.select(matches(old), inst.operand(2), old));
  return structFrom(builder, inst.type, [loaded, matches(loaded)]);
}

export function lowerAtomics(fn: IrFunction): void {
  for (const inst of fn.instructions()) {
    if (inst.op === "fence") inst.erase();
    if (inst.op === "atomicrmw") rewrite(inst, (builder) => readModifyWrite(builder, inst));
    if (inst.op === "cmpxchg") rewrite(inst, (builder) => compareExchange(builder, inst));
  }
}
