// 64-bit division past 2 ** 52, as in `hash % size`: too common for the general path, and the fast loop makes no calls.
import { Flag } from "@phiddle/ir";
import { Opcode, OPCODE_MASK, OPERATION_WORDS, SIGNED } from "./bytecode/opcodes.ts";
import type { State } from "./state.ts";
import { MARK } from "./values/registers.ts";

/** Whether the operation that gave up was such a division, and is now done. */
export function tryLongDivision(state: State): boolean {
  const { pc, code, registers } = state;
  const opcode = code.words[pc]! & OPCODE_MASK;
  if (opcode !== Opcode.div64 && opcode !== Opcode.rem64) return false;
  const slot = (field: number): number => state.frameStart() + code.words[pc + field]!;
  const [d, a, b] = [slot(1), slot(2), slot(3)];
  const flags = code.words[pc + 5]!;
  const read = (at: number): bigint =>
    flags & SIGNED ? BigInt.asIntN(64, registers.longs[at >> 1]!) : registers.longs[at >> 1]!;
  const divisor = read(b);
  if (registers.words[a + MARK] || registers.words[b + MARK] || flags & Flag.exact) return false;
  if (divisor === 0n || divisor === -1n) return false;
  registers.longs[d >> 1] = opcode === Opcode.div64 ? read(a) / divisor : read(a) % divisor;
  state.pc += OPERATION_WORDS;
  return true;
}
