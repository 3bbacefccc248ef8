// Holds the quick ways to run an instruction against the general path.
import type { Program } from "@phiddle/runtime";
import { codeOf } from "../src/bytecode/code.ts";
import { compile } from "../src/bytecode/compile.ts";
import { Opcode, OPCODE_MASK } from "../src/bytecode/opcodes.ts";

/** Makes all but the jumps of a program that has not yet run take the general path. */
export function withoutFastPaths(program: Program): Program {
  const code = codeOf(program.module);
  let pc = code.length;
  for (const fn of program.module.definitions()) compile(code, fn);
  for (const site of code.sites) {
    const isJump = site.edges.length > 0 || (code.words[pc]! & OPCODE_MASK) === Opcode.enter;
    if (!isJump) code.words[pc]! &= ~OPCODE_MASK;
    site.plan = undefined;
    pc = site.next;
  }
  return program;
}
