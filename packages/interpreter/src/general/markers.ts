// Runs the markers: the pseudo-instructions into which `prepare` turns metadata and operand bundles.
import { Fault, type Instruction, type MarkerOp } from "@phiddle/ir";
import { declareScopes } from "../contracts/alias-scopes.ts";
import { endInvariant, startInvariant } from "../contracts/invariants.ts";
import { markIteration } from "../contracts/races.ts";
import { allocationName } from "../memory/faults.ts";
import { holds, pointerOf } from "../memory/memory.ts";
import type { State } from "../state.ts";
import type { Lane } from "../values/lanes.ts";
import { definedBits } from "./accesses.ts";
import { checkDereferenceable, checkLive } from "./attributes.ts";
import { reportVolatile } from "./stubs/side-effects.ts";

function assumeDereferenceable(state: State, pointer: Lane, length: Lane): void {
  const subject = "the pointer of a bundle of 'llvm.assume'";
  const size = Number(definedBits(length, "the size in a bundle of 'llvm.assume' is"));
  if (size === 0) return;
  definedBits(pointer, `${subject} is`);
  checkDereferenceable(state, pointer, size, () => subject);
  checkLive(state, pointer, subject);
}

function assumeSeparate({ memory }: State, first: Lane, second: Lane): void {
  const allocation = memory.allocationOf(pointerOf(first));
  if (!allocation || allocation !== memory.allocationOf(pointerOf(second))) return;
  throw new Fault(
    "ub",
    `the "separate_storage" bundle of 'llvm.assume' does not hold: both point into ${allocationName(allocation)}`,
  );
}

/** A size of -1 stands for the whole object. */
function markInvariant(state: State, starts: boolean, pointer: Lane, length: Lane): void {
  const { address } = pointerOf(pointer);
  const allocation = state.memory.allocationOf(pointerOf(pointer));
  if (!allocation || pointer.taint || !holds(allocation, address, 1)) return;
  const size = Math.min(Number(length.bits), allocation.start + allocation.size - address);
  if (starts) startInvariant(state, { allocation, address, size, isWrite: false, provenance: pointer.provenance });
  else endInvariant(state, allocation, address);
}

export function runMarker(state: State, inst: Instruction): void {
  const op = inst.op as MarkerOp;
  const operand = (index: number): Lane => state.readScalar(inst.operand(index));
  switch (op) {
    case "scope.decl":
      return declareScopes(state, inst);
    case "parallel.next":
    case "parallel.end":
      return markIteration(state, inst);
    case "invariant.start":
    case "invariant.end":
      return markInvariant(state, op === "invariant.start", operand(0), operand(1));
    case "volatile":
      return reportVolatile(state, inst);
    case "dereferenceable":
      return assumeDereferenceable(state, operand(0), operand(1));
    case "separate_storage":
      return assumeSeparate(state, operand(0), operand(1));
  }
}
