// The lane-wise operations, on one lane of any type.
import { type DataLayout, Flag, type Instruction, laneType, type Type } from "@phiddle/ir";
import type { MachineBuilder } from "../../machine/code.ts";
import type { MachineNode } from "../../machine/graph.ts";
import type { LegaliseContext } from "../context.ts";
import { floatToInteger, integerToFloat } from "./conversions.ts";
import { compareFloats, convertFloat, floatOp } from "./floats.ts";
import { Integers } from "./integers.ts";
import type { Limbs } from "./limbs.ts";
import { pointerFromBits, pointerToBits, pointerToI64, selectParts } from "./pointers.ts";

function cast(code: MachineBuilder, layout: DataLayout, inst: Instruction, from: Type, to: Type, value: Limbs): Limbs {
  const [fromBits, toBits] = [layout.bitSize(from), layout.bitSize(to)];
  const source = new Integers(code, fromBits);
  if (from.kind === "float") {
    if (to.kind === "float") return [convertFloat(code, value[0]!, to)];
    return floatToInteger(code, value[0]!, toBits, inst.op === "fptosi");
  }
  if (from.kind === "ptr") {
    return to.kind === "ptr" ? value : source.resize(pointerToBits(code, fromBits, value[0]!), toBits, false);
  }
  if (to.kind === "float") return [integerToFloat(code, fromBits, value, inst.op === "sitofp", to)];
  const resized = source.resize(value, toBits, inst.op === "sext");
  return to.kind === "ptr" ? [pointerFromBits(code, resized)] : resized;
}

function compare({ code, symbols }: LegaliseContext, inst: Instruction, type: Type, a: Limbs, b: Limbs): MachineNode {
  if (type.kind === "ptr" && symbols.hasLongPointers && (a[0]!.whole || b[0]!.whole)) {
    return new Integers(code, 64).compare(inst.predicate, [pointerToI64(code, a[0]!)], [pointerToI64(code, b[0]!)]);
  }
  if (type.kind !== "float") {
    return new Integers(code, type.kind === "int" ? type.bits : 32).compare(inst.predicate, a, b);
  }
  return compareFloats(code, a[0]!.type!, inst.predicate, a[0]!, b[0]!);
}

/** What the instruction does to one lane of each of its operands. */
export function laneOperation(context: LegaliseContext, inst: Instruction, args: readonly Limbs[]): Limbs {
  const { code, layout } = context;
  const [a, b, c] = args as [Limbs, Limbs, Limbs];
  const [from, to] = [laneType(inst.operand(0).type), laneType(inst.type)];
  const { family } = inst.info;
  if (family === "cast") return cast(code, layout, inst, from, to, a);
  if (family === "compare") return [compare(context, inst, from, a, b)];
  if (family === "choice") return selectParts(code, a[0]!, b, c);
  if (to.kind === "float") return [floatOp(code, a[0]!.type!, inst.op, inst.flags, args.flat())];
  // As a sum, its constant can become part of an offset.
  const op = inst.op === "or" && inst.has(Flag.disjoint) && b[0]!.isConstant ? "add" : inst.op;
  return new Integers(code, layout.bitSize(to)).apply(op, a, b, c);
}
