// Exports and imports have 32-bit pointers. An adapter stands between them and functions that pass all 64 bits.
import type { IrFunction } from "@phiddle/ir";
import { MachineBuilder } from "../machine/code.ts";
import { type MachineFunction, type MachineNode, variable } from "../machine/graph.ts";
import type { ValueType, WasmSignature } from "../machine/opcodes.ts";
import type { Symbols } from "../symbols.ts";
import { toI32, toI64 } from "./scalar/words.ts";

function convert(code: MachineBuilder, value: MachineNode, type: ValueType | undefined): MachineNode {
  if (value.type === type) return value;
  return type === "i64" ? toI64(code, value, true) : toI32(code, value);
}

/** A function of the given signature that calls `fn`. */
export function adapter(fn: IrFunction, signature: WasmSignature, symbols: Symbols): MachineFunction {
  const code = new MachineBuilder();
  const inner = symbols.signature(fn);
  const params = signature.params.map(variable);
  const args = params.map((param, index) => convert(code, param, inner.params[index]));
  const call = code.effect("call", inner.result, args, fn.name);
  call.signature = inner;
  const result = convert(code, call, signature.result);
  if (call.type === "i64" && result.type === "i32") {
    const message = `'@${fn.name}' returns a pointer of more than 32 bits, which WebAssembly cannot export`;
    const site = symbols.site({ status: "unsupported", message, origin: fn.origin });
    code.stopIf(code.binary("ne", call, toI64(code, result, true)), site);
  }
  code.block.exit = { kind: "return", operand: signature.result && result, edges: [] };
  return { signature, params, entry: code.block };
}
