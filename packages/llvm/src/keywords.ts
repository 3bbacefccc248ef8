// The spellings that the parser and the printer share.
import { FAST_MATH, Flag, laneType, OPS, type Op, type Type } from "@phiddle/ir";

/** In the order of printing. A word that stands for several flags comes before each of them. */
export const FLAG_WORDS: ReadonlyMap<string, number> = new Map([
  ["fast", FAST_MATH],
  ["inbounds", Flag.inbounds | Flag.nusw],
  ...(["nusw", "nuw", "nsw", "exact", "disjoint", "nneg", "samesign", "volatile"] as const).map(flagWord),
  ...(["reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"] as const).map(flagWord),
]);

function flagWord(word: keyof typeof Flag): [string, number] {
  return [word, Flag[word]];
}

const WRAP = Flag.nuw | Flag.nsw;

const FLAGS_OF_OP: Partial<Record<Op, number>> = {
  add: WRAP,
  sub: WRAP,
  mul: WRAP,
  shl: WRAP,
  trunc: WRAP,
  udiv: Flag.exact,
  sdiv: Flag.exact,
  lshr: Flag.exact,
  ashr: Flag.exact,
  or: Flag.disjoint,
  zext: Flag.nneg,
  uitofp: Flag.nneg | FAST_MATH,
  sitofp: FAST_MATH,
  icmp: Flag.samesign,
  getelementptr: Flag.inbounds | Flag.nusw | Flag.nuw,
  load: Flag.volatile,
  store: Flag.volatile,
  atomicrmw: Flag.volatile,
  cmpxchg: Flag.volatile,
  fcmp: FAST_MATH,
  fptrunc: FAST_MATH,
  fpext: FAST_MATH,
  select: FAST_MATH,
  phi: FAST_MATH,
  call: FAST_MATH,
};

/** The flags that may be written after an opcode. */
export const flagsAllowedOn = (op: Op): number => FLAGS_OF_OP[op] ?? (OPS[op].family === "float" ? FAST_MATH : 0);

/** The flags that LLVM 22 reads on an operation with this result. */
export function printableFlags(op: Op, type: Type): number {
  const takesFastMath = op === "fcmp" || (laneType(type).kind === "float" && op !== "uitofp" && op !== "sitofp");
  return flagsAllowedOn(op) & (takesFastMath ? ~0 : ~FAST_MATH);
}

/** The words of `nofpclass`, each with its mask for `llvm.is.fpclass`. */
export const FLOAT_CLASSES: ReadonlyMap<string, number> = new Map(
  Object.entries({
    all: 0x3ff,
    nan: 0x003,
    snan: 0x001,
    qnan: 0x002,
    inf: 0x204,
    ninf: 0x004,
    pinf: 0x200,
    norm: 0x108,
    nnorm: 0x008,
    pnorm: 0x100,
    sub: 0x090,
    nsub: 0x010,
    psub: 0x080,
    zero: 0x060,
    nzero: 0x020,
    pzero: 0x040,
  }),
);

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** `0xL` and `0xM` literals have their low word first. */
export const swapWords = (bits: bigint): bigint => (bits >> 64n) | (BigInt.asUintN(64, bits) << 64n);

/** A name that LLVM counts out, such as that of `%3`. The first test spares most names the pattern. */
export const isNumberName = (name: string): boolean => name.charCodeAt(0) <= 0x39 && /^\d+$/.test(name);

/** The words of a table that make up a mask, in the table's order. */
export function wordsFor(mask: number, table: ReadonlyMap<string, number>): string[] {
  const words: string[] = [];
  let unsaid = mask;
  for (const [word, bits] of table) {
    if ((unsaid & bits) !== bits) continue;
    words.push(word);
    unsaid &= ~bits;
  }
  return words;
}

export const isIntrinsicName = (name: string): boolean => name.startsWith("llvm.");
