// A front end's check. One that fails leaves the numbers for its message in static memory, and stops.
import { laneBits, type Instruction } from "@phiddle/ir";
import { i32 } from "../machine/code.ts";
import { edgeTo, MachineBlock } from "../machine/graph.ts";
import { SITE } from "../symbols.ts";
import type { Context } from "./context.ts";
import { store } from "./memory.ts";

export function check(context: Context, { operands: [condition, ...values], text, origin }: Instruction): void {
  const { code, symbols, layout } = context;
  const [passed, failed] = [new MachineBlock(), new MachineBlock()];
  code.block.exit = { kind: "branch", operand: context.word(condition!), edges: [edgeTo(passed), edgeTo(failed)] };
  const parts = values.map((value) => context.parts(value));
  code.block = failed;
  const quoted = values.map(({ type }, index) => {
    const address = symbols.reserve(layout.storeSize(type));
    store(context, type, parts[index]!, i32(address));
    return { address, bits: laneBits(type) };
  });
  code.setGlobal(SITE, i32(symbols.site({ status: "ub", message: text, origin, quoted })));
  code.block = passed;
}
