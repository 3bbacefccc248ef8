// Operations that are too common for the general path, but need calls, which the fast loop does not make.
import { Flag } from "@phiddle/ir";
import { A, B, D, Opcode, OPCODE_MASK, OPERATION_WORDS, SIGNED, STEP_BIT, X, Y } from "../bytecode/opcodes.ts";
import type { Plan } from "../bytecode/plans.ts";
import { runMarker } from "../general/markers.ts";
import { allocateFor, markLifetime, unwindStack } from "../general/stack.ts";
import type { State } from "../state.ts";
import { MARK, PROVENANCE } from "../values/registers.ts";
import { callMath, goToStub } from "./calls.ts";
import { computeFloats } from "./floats.ts";
import { loadPlain, runBulk, storePlain } from "./memory.ts";

const field = (state: State, index: number): number => state.code.words[state.pc + index]!;
const slot = (state: State, index: number): number => state.frameStart() + field(state, index);

/** Whether the operation at which the fast loop gave up is now seen to. */
export function assist(state: State): boolean {
  const opcode = field(state, 0) & OPCODE_MASK;
  const { words } = state.registers;
  switch (opcode) {
    case Opcode.return:
      return clearWayToReturn(state);
    case Opcode.element:
      state.pc = state.siteAt().next;
      return true;
    case Opcode.alloca: {
      const { start, id } = allocateFor(state, state.siteAt().inst, field(state, X));
      const d = slot(state, D);
      words[d] = start;
      words[d + 1] = 0;
      words[d + MARK] = 0;
      words[d + PROVENANCE] = id;
      break;
    }
    case Opcode.lifetime: {
      const a = slot(state, A);
      if (words[a + MARK] || words[a + 1]) return false;
      markLifetime(state, { address: words[a]!, allocation: words[a + PROVENANCE]! }, field(state, X) === 1);
      break;
    }
    case Opcode.marker:
      runMarker(state, state.siteAt().inst);
      break;
    case Opcode.div64:
    case Opcode.rem64:
      if (!divide(state, opcode === Opcode.rem64)) return false;
      break;
    default:
      return followPlan(state, opcode);
  }
  state.pc += OPERATION_WORDS;
  return true;
}

function followPlan(state: State, opcode: number): boolean {
  const { plan, next } = state.siteAt();
  if (!plan) return false;
  const frame = state.frameStart();
  // Any other operation is the stub's own.
  if (plan.kind === "indirectCall") return opcode === Opcode.indirectCall && goToStub(state, plan, frame);
  if (!runWhole(state, plan, frame)) return false;
  state.ticks -= plan.kind === "floats" ? plan.count : 1;
  state.pc = next;
  return true;
}

function runWhole(state: State, plan: Exclude<Plan, { kind: "indirectCall" }>, frame: number): boolean {
  switch (plan.kind) {
    case "load":
      return loadPlain(state, plan, frame);
    case "store":
      return storePlain(state, plan, frame);
    case "bulk":
      return runBulk(state, plan, frame);
    case "floats":
      return computeFloats(state, plan, frame);
    case "math":
      return callMath(state, plan, frame);
  }
}

/** Frees the call's stack allocations, and leaves the fast loop to try, and to count, the return again. */
function clearWayToReturn(state: State): boolean {
  if (state.depth === 1 || state.monitors.depth >= state.depth) return false;
  unwindStack(state);
  state.lowestDepth = Math.min(state.lowestDepth, state.depth - 1);
  if (field(state, 0) & STEP_BIT) state.steps--;
  return true;
}

/** For operands past 2 ** 52, as in `hash % size`. */
function divide(state: State, wantsRest: boolean): boolean {
  const { words, longs } = state.registers;
  const flags = field(state, Y);
  const [a, b] = [slot(state, A), slot(state, B)];
  const read = (at: number): bigint => (flags & SIGNED ? BigInt.asIntN(64, longs[at >> 1]!) : longs[at >> 1]!);
  const divisor = read(b);
  if (words[a + MARK] || words[b + MARK] || flags & Flag.exact || divisor === 0n || divisor === -1n) return false;
  longs[slot(state, D) >> 1] = wantsRest ? read(a) % divisor : read(a) / divisor;
  return true;
}
