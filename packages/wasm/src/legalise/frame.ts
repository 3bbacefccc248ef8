// A function's frame on the shadow stack, which grows down and is checked against its limit.
import { alignUp, type Origin } from "@phiddle/ir";
import { LIMITS, outOfMemory } from "@phiddle/runtime";
import { i64, type MachineBuilder } from "../machine/code.ts";
import { type Copy, type MachineBlock, type MachineNode, variable } from "../machine/graph.ts";
import { STACK_LIMIT, STACK_POINTER, type Symbols } from "../symbols.ts";
import { toI32, toI64 } from "./scalar/words.ts";

/** The stack has this much, and room for one frame of each function. */
export const STACK_BYTES = 32 * 2 ** 20;
const STACK_OVERFLOW = `the local variables would go over the limit of ${STACK_BYTES / 2 ** 20} MB of stack`;
const MIN_ALIGN = 16;

export class StackFrame {
  readonly #code: MachineBuilder;
  readonly #symbols: Symbols;
  readonly #base = variable("i32");
  #size = 0;
  #align = MIN_ALIGN;
  #isUsed = false;

  constructor(code: MachineBuilder, symbols: Symbols) {
    this.#code = code;
    this.#symbols = symbols;
  }

  /** The address of bytes that last until the function returns. */
  reserve(size: number, align = MIN_ALIGN): MachineNode {
    const offset = alignUp(this.#size, align);
    this.#size = offset + Math.max(size, 1);
    this.#align = Math.max(this.#align, align);
    this.#isUsed = true;
    return this.#code.binary("add", this.#base, offset);
  }

  /** Takes `count` times `size` bytes from the stack here and now. */
  grow(count: MachineNode, size: number, align: number, origin: Origin | undefined): MachineNode {
    const code = this.#code;
    const message = size > LIMITS.memoryBytes ? outOfMemory().message : STACK_OVERFLOW;
    const site = this.#symbols.site({ status: "limit", message, origin });
    const boundary = Math.max(align, MIN_ALIGN);
    const top = code.getGlobal(STACK_POINTER);
    const room = toI64(code, code.binary("sub", top, code.getGlobal(STACK_LIMIT)));
    const bytes = code.binary("mul", toI64(code, count), Math.min(size, 2 ** 31));
    if (!count.isConstant || count.bits >= 2n ** 31n) {
      code.stopIf(code.binary("ge_u", toI64(code, count), 2 ** 31), site);
    }
    code.stopIf(code.binary("gt_u", code.binary("add", bytes, boundary), room), site);
    const address = code.binary("and", code.binary("sub", top, toI32(code, bytes)), -boundary);
    code.setGlobal(STACK_POINTER, address);
    this.#isUsed = true;
    return address;
  }

  /** Opens the frame at the cursor and closes it in each block that returns. The copies must lead into the body. */
  finish(returns: readonly MachineBlock[], origin: Origin | undefined): Copy[] {
    if (!this.#isUsed) return [];
    const code = this.#code;
    const saved = code.getGlobal(STACK_POINTER);
    const value = this.grow(i64(1), this.#size, this.#align, origin);
    for (const block of returns) code.within(block, () => code.setGlobal(STACK_POINTER, saved));
    if (this.#size <= LIMITS.memoryBytes) this.#symbols.frameBytes += this.#size;
    return [{ variable: this.#base, value }];
  }
}
