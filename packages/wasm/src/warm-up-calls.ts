// Warm-up calls, to trigger tier-up. Engines optimise a function once it is hot, but only its later calls gain, so one
// long call would stay in baseline code. Each function with a loop therefore returns at once while a global is set, and
// one export calls them all that way.
import { OWN_PREFIX } from "@phiddle/ir";
import { constant, i32, MachineBuilder } from "./machine/code.ts";
import { edgeTo, MachineBlock, type MachineFunction } from "./machine/graph.ts";
import type { WasmSignature } from "./machine/opcodes.ts";

export const WARM_UP = "__warm_up";
export const WARM_UP_FUNCTION = `${OWN_PREFIX}warm_up`;
/** The global that is set during warm-up calls. */
export const IS_WARMING = "__is_warming";

/** Adds the early return for warm-up calls. */
export function withWarmUpExit(machine: MachineFunction): MachineFunction {
  const { result } = machine.signature;
  const early = new MachineBlock();
  early.exit = { kind: "return", operand: result && constant(result, 0), edges: [] };
  const code = new MachineBuilder();
  code.block.exit = {
    kind: "branch",
    operand: code.getGlobal(IS_WARMING),
    edges: [edgeTo(early), edgeTo(machine.entry)],
  };
  return { ...machine, entry: code.block };
}

/** A function that makes one warm-up call to each of these. */
export function warmUpCaller(callees: ReadonlyMap<string, WasmSignature>): MachineFunction {
  const code = new MachineBuilder();
  code.setGlobal(IS_WARMING, i32(1));
  for (const [name, signature] of callees) {
    const zeros = signature.params.map((type) => constant(type, 0));
    code.effect("call", signature.result, zeros, name).signature = signature;
  }
  code.setGlobal(IS_WARMING, i32(0));
  code.block.exit = { kind: "return", edges: [] };
  return { signature: { params: [], result: undefined }, params: [], entry: code.block };
}
