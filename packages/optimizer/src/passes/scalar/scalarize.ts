// Scalarisation of vectors of two narrow lanes. x86-64 passes pairs of floats so, and LLVM's SLP vectoriser makes more
// of them. Here they fill half a register, and keep their loop from being vectorised whole.
//
//   %v = fadd <2 x float> %a, %b     =>     %v0 = fadd %a0, %b0;  %v1 = fadd %a1, %b1
//
// Each result is packed again, and `instcombine` then takes the packing away wherever only the lanes are wanted. A
// function with no pair in a loop is left alone.
import { alignAt, Builder, Flag, type Instruction, laneBits, laneType, reversePostorder } from "@phiddle/ir";
import { instructionsOf, loopsOf, NO_ATTRS, type Type, type Value } from "@phiddle/ir";
import { accessedType, isPlainAccess, pointerOf } from "../../analysis/accesses.ts";
import { offsetPointer } from "../../emit/addresses.ts";
import type { Pass } from "../../pass.ts";
import { hasScalarForm } from "../../reroll/copy-reader.ts";

const LANES = [0, 1];

const isPair = (type: Type): boolean =>
  type.kind === "vector" && type.length === LANES.length && type.element.kind !== "ptr" && laneBits(type) <= 32;

function isSplit(inst: Instruction): boolean {
  if (isPlainAccess(inst)) return isPair(accessedType(inst)) && laneBits(accessedType(inst)) % 8 === 0;
  const takesPairs = inst.operands.every(({ type }) => type.kind !== "vector" || isPair(type));
  return isPair(inst.type) && takesPairs && (inst.op === "phi" || hasScalarForm(inst));
}

const laneOf = (value: Value, lane: number, builder: Builder): Value =>
  value.type.kind === "vector" ? builder.extractElement(value, lane) : value;

function emitLane(inst: Instruction, lane: number, builder: Builder): Value {
  const type = laneType(inst.type);
  if (inst.op === "phi") {
    const phi = builder.phi(type);
    inst.targets.forEach((from, index) => {
      const known = phi.targets.includes(from) ? phi.incoming(from) : undefined;
      phi.addIncoming(known ?? laneOf(inst.operand(index), lane, Builder.before(from.terminator)), from);
    });
    return phi;
  }
  const operands = inst.operands.map((operand) => laneOf(operand, lane, builder));
  if (!isPlainAccess(inst)) return Object.assign(builder.emit(inst.op, type, operands, inst), { attrs: NO_ATTRS });
  const offset = (lane * laneBits(accessedType(inst))) / 8;
  const pointer = offsetPointer(builder, pointerOf(inst), offset, Flag.inbounds | Flag.nusw | Flag.nuw);
  return builder.emit(inst.op, type, operands.with(-1, pointer), {
    align: alignAt(inst.align, offset),
    scopes: inst.scopes,
  });
}

export const scalarizePairs: Pass = {
  name: "scalarizer",
  isIdempotent: true,
  run(fn) {
    const pairs = instructionsOf(reversePostorder(fn)).filter(isSplit);
    if (!pairs.some(({ block }) => loopsOf(fn).around(block))) return false;
    for (const inst of pairs) {
      const builder = Builder.before(inst.op === "phi" ? inst.block.firstAfterPhis! : inst);
      const lanes = LANES.map((lane) => emitLane(inst, lane, builder));
      if (inst.op === "store") inst.erase();
      else inst.replaceWith(builder.pack(lanes));
    }
    return true;
  },
};
