// Engines optimise a function once it has been busy, but only its later calls gain, so one long call stays slow.
// Each function with a loop can therefore be called idly, and one export calls them all that way.
import { OWN_PREFIX } from "@phiddle/ir";
import { Code, constant, i32 } from "./machine/code.ts";
import { edgeTo, MachineBlock, type MachineFunction } from "./machine/graph.ts";
import type { Signature } from "./machine/opcodes.ts";

export const WARM_UP = "__warm_up";
export const WARM_UP_FUNCTION = `${OWN_PREFIX}warm_up`;
/** The global that is set while calls are idle. */
export const IS_WARMING = "__is_warming";

/** The same function, but for returning at once from an idle call. */
export function withIdleExit(machine: MachineFunction): MachineFunction {
  const { result } = machine.signature;
  const idle = new MachineBlock();
  idle.exit = { kind: "return", operand: result && constant(result, 0), edges: [] };
  const code = new Code();
  code.block.exit = {
    kind: "branch",
    operand: code.getGlobal(IS_WARMING),
    edges: [edgeTo(idle), edgeTo(machine.entry)],
  };
  return { ...machine, entry: code.block };
}

/** A function that makes one idle call to each of these. */
export function idleCaller(callees: ReadonlyMap<string, Signature>): MachineFunction {
  const code = new Code();
  code.setGlobal(IS_WARMING, i32(1));
  for (const [name, signature] of callees) {
    const zeros = signature.params.map((type) => constant(type, 0));
    code.effect("call", signature.result, zeros, name).signature = signature;
  }
  code.setGlobal(IS_WARMING, i32(0));
  code.block.exit = { kind: "return", edges: [] };
  return { signature: { params: [], result: undefined }, params: [], entry: code.block };
}
