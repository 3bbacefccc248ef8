// The fast loop: a `switch` over the operations of `bytecode/opcodes.ts`. It handles only the common case of each, and
// otherwise bails out, to `helpers.ts` and then to the general path.
//
// It is one long function because it must call none: only then does V8 keep its arrays' bounds and addresses in
// registers. Add to it only what most programs spend their time on. V8 optimises it anew whenever a path is first
// taken, at a cost that grows with its length, and rarer operations do well enough as helpers.
//
// Its constants are local, or small imports that a bundler inlines: V8 would load any other at each use. A `| 0` spares
// a test for overflow.
import {
  BRANCHES,
  EXACT,
  type FloatFunction,
  INBOUNDS,
  LONG,
  NNEG,
  NONZERO,
  NSW,
  NUW,
  type Opcode,
  OPCODE_MASK,
  OPERATION_WORDS,
  POISON_SHIFT,
  SAMESIGN,
  SIGNED,
  SITE_SHIFT,
  STEP_BIT,
} from "../bytecode/opcodes.ts";
import { FRAME_CALL_SITE, FRAME_EDGE, FRAME_END, FRAME_RESULT, FRAME_RETURN_PC, FRAME_WORDS } from "../call-stack.ts";
import {
  type Exposure,
  ROW_BITS,
  ROW_END,
  ROW_EXPOSURE,
  ROW_HAS_ESCAPED,
  ROW_ID,
  ROW_START,
  ROW_WRITE_END,
} from "../memory/allocations.ts";
import type { ByteState } from "../memory/bytes.ts";
import { TAG_READ_ID, TAG_WORDS, TAG_WRITE_ID } from "../memory/tags.ts";
import type { State } from "../state.ts";
import { POISON_BIT } from "../values/taints.ts";

/** Why the loop stopped: an operation bailed out, the budget of steps ran out, or the time slice did. */
export type LoopExit = "general" | "steps" | "ticks";

const MAX_STEPS = 0x2000_0000;
/** Returning often lets V8 optimise the function as a whole. On-stack replacement in mid-loop gives slower code. */
const MAX_TICKS = 255;

/** In `r`, a slot's words are at +0 (low), +1 (high), +2 (taint mark) and +3 (provenance). */
export function runFast(state: State, stepsLeft: number): LoopExit {
  const FIRST_STRICT = 9 satisfies Opcode["defined"];
  const FIRST_TOTAL = 14 satisfies Opcode["add"];
  const FIRST_PARTIAL = 49 satisfies Opcode["div"];
  const POINTER = 1 satisfies (typeof ByteState)["pointer"];
  const WORD = 0x1_0000_0000;
  /** The bits of four bytes' states that are not their types. */
  const UNTYPED = 0x83838383 | 0;
  const { words: code, entries, frameSizes } = state.code;
  const { words: r, floats, doubles } = state.registers;
  const { dataView: data, stateView: states, provenances } = state.memory.bytes;
  const { bounds } = state.memory.allocations;
  const tags = state.memory.allocations.tags.rows;
  const readEnd = state.memory.allocations.readEnd | 0;
  const writeEnd = state.memory.allocations.writeEnd | 0;
  const { frames, counts } = state;
  const watchedEnd = state.watchedEnd | 0;
  const rowMask = bounds.length - 1;
  // The outermost call, and one that has stack allocations to free or monitors to close, returns by the general path.
  const plainDepth = Math.max(state.stack.at(-1)?.depth ?? 1, state.monitors.depth, state.lowestDepth) | 0;
  const allowance = Math.min(stepsLeft, MAX_STEPS) | 0;
  let fuel = allowance;
  const firstTicks = Math.min(state.ticks, MAX_TICKS) | 0;
  let ticks = firstTicks;
  let depth = state.depth | 0;
  let pc = state.pc | 0;
  let fp = state.frameStart() | 0;
  let stop: LoopExit = "general";

  run: for (;;) {
    const header = code[pc]!;
    if (header & STEP_BIT) {
      if (fuel === 0) {
        stop = "steps";
        break;
      }
      fuel = (fuel - 1) | 0;
    }
    const opcode = header & OPCODE_MASK;
    const d = (fp + code[(pc + 1) | 0]!) | 0;
    const a = (fp + code[(pc + 2) | 0]!) | 0;
    const b = (fp + code[(pc + 3) | 0]!) | 0;
    const x = code[(pc + 4) | 0]!;
    const y = code[(pc + 5) | 0]!;
    const p = r[a]!;
    const q = r[b]!;
    let mark = 0;

    // `break poison` makes the result poison.
    poison: {
      if (opcode >= FIRST_STRICT) {
        if ((r[(a + 2) | 0]! | r[(b + 2) | 0]!) !== 0) {
          mark = r[a + 2]! < 0 ? r[a + 2]! : r[b + 2]!;
          if (mark < 0 && opcode >= FIRST_TOTAL && opcode < FIRST_PARTIAL) break poison;
          break;
        }
        r[(d + 2) | 0] = 0;
      }

      switch (opcode) {
        case 1 satisfies Opcode["enter"]:
        case 2 satisfies Opcode["edge"]:
        case 3 satisfies Opcode["branch"]:
        case 4 satisfies Opcode["switch"]:
        case 22 satisfies Opcode["compare"]: {
          if (opcode === (22 satisfies Opcode["compare"])) {
            const left = y & LONG ? r[a + 1]! : p;
            const right = y & LONG ? r[b + 1]! : q;
            if (y & SAMESIGN && (left ^ right) < 0) break run;
            let order = 2;
            if (left !== right) order = (y & SIGNED ? left < right : left >>> 0 < right >>> 0) ? 1 : 4;
            else if (p !== q) order = p >>> 0 < q >>> 0 ? 1 : 4;
            r[d] = x & order ? -1 : 0;
            if ((y & BRANCHES) === 0 || fuel === 0) break;
            pc += OPERATION_WORDS;
            if (code[pc]! & STEP_BIT) fuel = (fuel - 1) | 0;
            pc = code[pc + (x & order ? 4 : 5)]!;
          } else if (opcode === (3 satisfies Opcode["branch"])) {
            if (r[a + 2] !== 0) break run;
            pc = p !== 0 ? x : y;
          } else if (opcode === (1 satisfies Opcode["enter"])) {
            pc += OPERATION_WORDS;
            for (let row = 0; row < x; row++, pc += 5) {
              const to = fp + code[pc]!;
              const symbol = code[pc + 4]!;
              r[to] = symbol < 0 ? code[pc + 1]! : r[symbol]!;
              r[to + 1] = code[pc + 2]!;
              r[to + 2] = code[pc + 3]!;
              r[to + 3] = symbol < 0 ? 0 : r[symbol + 3]!;
            }
          } else if (opcode === (4 satisfies Opcode["switch"])) {
            if (r[a + 2] !== 0) break run;
            const table = pc + OPERATION_WORDS;
            let low = 0;
            for (let high = x; low < high;) {
              const middle = (low + high) >> 1;
              if (code[table + 2 * middle]! < p) low = middle + 1;
              else high = middle;
            }
            pc = low < x && code[table + 2 * low] === p ? code[table + 2 * low + 1]! : y;
          }
          const end = pc + OPERATION_WORDS + code[pc + 1]!;
          for (let at = pc + OPERATION_WORDS; at < end; at += 2) {
            const to = fp + code[at]!;
            const from = fp + code[at + 1]!;
            r[to] = r[from]!;
            r[to + 1] = r[from + 1]!;
            r[to + 2] = r[from + 2]!;
            r[to + 3] = r[from + 3]!;
          }
          counts[code[pc + 5]!]!++;
          frames[depth * FRAME_WORDS + FRAME_EDGE] = pc;
          pc = code[pc + 4]!;
          if (--ticks >= 0) continue;
          stop = "ticks";
          break run;
        }
        case 5 satisfies Opcode["call"]: {
          const row = (depth + 1) * FRAME_WORDS;
          const start = frames[row - FRAME_WORDS + FRAME_END]!;
          const end = start + frameSizes[x]!;
          const next = pc + OPERATION_WORDS + y;
          if (entries[x] === 0 || end > r.length || row >= frames.length) break run;
          for (let at = pc + OPERATION_WORDS + 1, to = start; at < next; at += 2, to += 4) {
            const from = fp + code[at]!;
            if (r[from + 2]! & code[at + 1]!) break run;
            r[to] = r[from]!;
            r[to + 1] = r[from + 1]!;
            r[to + 2] = r[from + 2]!;
            r[to + 3] = r[from + 3]!;
          }
          frames[row + FRAME_END] = end;
          frames[row + FRAME_RETURN_PC] = code[pc + OPERATION_WORDS]!;
          frames[row + FRAME_RESULT] = d;
          frames[row + FRAME_CALL_SITE] = header >>> SITE_SHIFT;
          depth++;
          fp = start;
          pc = entries[x]!;
          continue;
        }
        case 6 satisfies Opcode["return"]: {
          if (depth <= plainDepth) break run;
          const row = depth-- * FRAME_WORDS;
          const to = frames[row + FRAME_RESULT]!;
          for (let at = 0; at < x; at += 4) {
            r[to + at] = r[a + at]!;
            r[to + at + 1] = r[a + at + 1]!;
            r[to + at + 2] = r[a + at + 2]!;
            r[to + at + 3] = r[a + at + 3]!;
          }
          pc = frames[row + FRAME_RETURN_PC]!;
          fp = frames[row - 2 * FRAME_WORDS + FRAME_END]!;
          continue;
        }
        case 7 satisfies Opcode["move"]:
          for (let at = 0; at < x; at++) r[d + at] = r[a + at]!;
          break;
        case 8 satisfies Opcode["select"]: {
          if (r[fp + x + 2] !== 0) break run;
          const from = b ^ ((a ^ b) & r[fp + x]!);
          r[d] = r[from]!;
          r[d + 1] = r[from + 1]!;
          r[d + 2] = r[from + 2]!;
          r[d + 3] = r[from + 3]!;
          break;
        }

        case 9 satisfies Opcode["defined"]:
          break;
        case 10 satisfies Opcode["within"]:
          if (p < x || p > y) break run;
          break;
        case 11 satisfies Opcode["fits32"]:
          if (r[a + 1] !== p >> 31) break run;
          break;
        case 12 satisfies Opcode["pointsAt"]: {
          if (p <= 0 || r[a + 1] !== 0 || p & y) break run;
          if (x === 0) break;
          const id = r[a + 3]! < 0 ? tags[~r[a + 3]! * TAG_WORDS + TAG_READ_ID]! : r[a + 3]!;
          const row = (id << ROW_BITS) & rowMask;
          if (bounds[row + ROW_ID] !== id || p < bounds[row + ROW_START]!) break run;
          if (p > (x < 0 ? bounds[row + ROW_WRITE_END]! + x : bounds[row + ROW_END]! - x)) break run;
          break;
        }
        case 13 satisfies Opcode["finite"]:
          if (y ? (~r[a + 1]! & 0x7ff00000) === 0 : (~p & 0x7f800000) === 0) break run;
          break;

        case 14 satisfies Opcode["add"]: {
          const sum = ((p + q) << x) >> x;
          if (y & NSW && ((p ^ sum) & (q ^ sum)) < 0) break poison;
          if (y & NUW && ((p & q) | ((p | q) & ~sum)) < 0) break poison;
          r[d] = sum;
          break;
        }
        case 15 satisfies Opcode["sub"]: {
          const difference = ((p - q) << x) >> x;
          if (y & NSW && ((p ^ q) & (p ^ difference)) < 0) break poison;
          if (y & NUW && p >>> 0 < q >>> 0) break poison;
          r[d] = difference;
          break;
        }
        case 16 satisfies Opcode["mul"]: {
          const product = (Math.imul(p, q) << x) >> x;
          if (y & NSW && p * q !== product) break poison;
          if (y & NUW && ((p << x) >>> x) * ((q << x) >>> x) !== (product << x) >>> x) break poison;
          r[d] = product;
          break;
        }
        case 17 satisfies Opcode["shl"]: {
          if (q < 0 || q + x >= 32) break run;
          const shifted = ((p << q) << x) >> x;
          if (y & NSW && shifted >> q !== p) break poison;
          if (y & NUW && (((shifted << x) >>> q) | 0) !== p << x) break poison;
          r[d] = shifted;
          break;
        }
        case 18 satisfies Opcode["lshr"]:
          if (q < 0 || q + x >= 32) break run;
          if (y & EXACT && p & ~(-1 << q)) break poison;
          r[d] = ((p << x) >>> q) >> x;
          break;
        case 19 satisfies Opcode["ashr"]:
          if (q < 0 || q + x >= 32) break run;
          if (y & EXACT && p & ~(-1 << q)) break poison;
          r[d] = p >> q;
          break;
        case 49 satisfies Opcode["div"]:
        case 50 satisfies Opcode["rem"]: {
          if (q === 0 || q === -1) break run;
          const quotient = y & SIGNED ? (p / q) | 0 : (((p << x) >>> x) / ((q << x) >>> x)) | 0;
          const rest = (p - Math.imul(quotient, q)) << x;
          if (y & EXACT && rest !== 0) break run;
          r[d] = (opcode === (49 satisfies Opcode["div"]) ? quotient << x : rest) >> x;
          break;
        }
        case 20 satisfies Opcode["ctlz"]:
          if (y & NONZERO && p === 0) break run;
          r[d] = ((Math.clz32((p << x) >>> x) - x) << x) >> x;
          break;
        case 21 satisfies Opcode["ctpop"]: {
          let count = 0;
          for (let rest = p << x; rest !== 0; rest &= (rest - 1) | 0) count++;
          r[d] = (count << x) >> x;
          break;
        }

        case 23 satisfies Opcode["and"]:
          r[d] = p & q;
          r[d + 1] = r[a + 1]! & r[b + 1]!;
          break;
        case 24 satisfies Opcode["or"]:
          if ((p & q & x) | (r[a + 1]! & r[b + 1]! & y)) break run;
          r[d] = p | q;
          r[d + 1] = r[a + 1]! | r[b + 1]!;
          break;
        case 25 satisfies Opcode["xor"]:
          r[d] = p ^ q;
          r[d + 1] = r[a + 1]! ^ r[b + 1]!;
          break;

        case 26 satisfies Opcode["add64"]: {
          const pHigh = r[a + 1]!;
          const qHigh = r[b + 1]!;
          const low = (p + q) | 0;
          const high = (pHigh + qHigh + (((p & q) | ((p | q) & ~low)) >>> 31)) | 0;
          if (y & NSW && ((pHigh ^ high) & (qHigh ^ high)) < 0) break poison;
          if (y & NUW && ((pHigh & qHigh) | ((pHigh | qHigh) & ~high)) < 0) break poison;
          r[d] = low;
          r[d + 1] = high;
          break;
        }
        case 27 satisfies Opcode["sub64"]: {
          const pHigh = r[a + 1]!;
          const qHigh = r[b + 1]!;
          const low = (p - q) | 0;
          const high = (pHigh - qHigh - (((~p & q) | ((~p | q) & low)) >>> 31)) | 0;
          if (y & NSW && ((pHigh ^ qHigh) & (pHigh ^ high)) < 0) break poison;
          if (y & NUW && ((~pHigh & qHigh) | ((~pHigh | qHigh) & high)) < 0) break poison;
          r[d] = low;
          r[d + 1] = high;
          break;
        }
        case 28 satisfies Opcode["mul64"]: {
          const pHigh = r[a + 1]!;
          const qHigh = r[b + 1]!;
          if (y & (NSW | NUW)) {
            const estimate = (pHigh * WORD + (p >>> 0)) * (qHigh * WORD + (q >>> 0));
            if (Math.abs(estimate) > 2 ** 62 || (y & NUW && (pHigh | qHigh) < 0)) break run;
          }
          const low = Math.imul(p, q);
          // The product of the low words is inexact in a double, but by far less than a unit of its high word.
          const carry = (((p >>> 0) * (q >>> 0) - (low >>> 0)) / WORD + 0.5) | 0;
          r[d] = low;
          r[d + 1] = carry + Math.imul(p, qHigh) + Math.imul(pHigh, q);
          break;
        }
        case 29 satisfies Opcode["shl64"]: {
          if ((q >> 6) | r[b + 1]!) break run;
          const high = r[a + 1]!;
          if (y & (NSW | NUW)) {
            const sign = y & NUW ? 0 : high >> 31;
            const leadingBits = high === sign ? 32 + Math.clz32(p ^ sign) : Math.clz32(high ^ sign);
            if (q > 0 && leadingBits < (y & NSW ? q + 1 : q)) break poison;
          }
          r[d] = q < 32 ? p << q : 0;
          r[d + 1] = q < 32 ? (high << q) | ((p >>> 1) >>> ~q) : p << q;
          break;
        }
        case 30 satisfies Opcode["lshr64"]:
        case 31 satisfies Opcode["ashr64"]: {
          if ((q >> 6) | r[b + 1]!) break run;
          const high = r[a + 1]!;
          if (y & EXACT && (q < 32 ? p & ~(-1 << q) : p | (high & ~(-1 << q))) !== 0) break poison;
          const fill = opcode === (31 satisfies Opcode["ashr64"]) ? high >> 31 : 0;
          const top = (high >>> q) | ((fill << 1) << ~q);
          r[d] = q < 32 ? (p >>> q) | ((high << 1) << ~q) : top;
          r[d + 1] = q < 32 ? top : fill;
          break;
        }
        case 51 satisfies Opcode["div64"]:
        case 52 satisfies Opcode["rem64"]: {
          // Exact in doubles, below 2 ** 52.
          const dividend = r[a + 1]! * WORD + (p >>> 0);
          const divisor = r[b + 1]! * WORD + (q >>> 0);
          if (divisor <= 0 || divisor >= 2 ** 52 || dividend >= 2 ** 52 || dividend < (y & SIGNED ? -(2 ** 52) : 0)) {
            break run;
          }
          const quotient = Math.trunc(dividend / divisor);
          const rest = dividend - quotient * divisor;
          if (y & EXACT && rest !== 0) break run;
          const result = opcode === (51 satisfies Opcode["div64"]) ? quotient : rest;
          r[d] = result;
          r[d + 1] = Math.floor(result / WORD);
          break;
        }

        case 32 satisfies Opcode["signExtend"]:
          r[d] = (p << x) >> x;
          r[d + 1] = (p << x) >> 31;
          break;
        case 33 satisfies Opcode["zeroExtend"]:
          if (y & NNEG && p < 0) break run;
          r[d] = (p << x) >>> x;
          r[d + 1] = 0;
          break;
        case 34 satisfies Opcode["intToFloat"]: {
          const value = r[a + 1]! * WORD + (p >>> 0);
          if (x === 0 && value < 0) break run;
          if (y) doubles[d >> 1] = value;
          else if (Math.abs(value) < 2 ** 53) floats[d] = value;
          else break run;
          break;
        }
        case 35 satisfies Opcode["floatToInt"]: {
          const whole = Math.trunc(y ? doubles[a >> 1]! : floats[a]!);
          if (!(Math.abs(whole) < 2 ** 53) || (x === 0 && whole < 0)) break run;
          r[d] = whole;
          r[d + 1] = Math.floor(whole / WORD);
          break;
        }
        case 36 satisfies Opcode["floatToDouble"]:
          doubles[d >> 1] = floats[a]!;
          break;
        case 37 satisfies Opcode["doubleToFloat"]:
          floats[d] = doubles[a >> 1]!;
          break;
        case 38 satisfies Opcode["pointerToInt"]: {
          const id = r[a + 3]! < 0 ? tags[~r[a + 3]! * TAG_WORDS + TAG_READ_ID]! : r[a + 3]!;
          const row = (id << ROW_BITS) & rowMask;
          if (bounds[row + ROW_ID] === id) bounds[row + ROW_EXPOSURE] = 1 satisfies typeof Exposure.byCast;
          r[d] = p;
          r[d + 1] = r[a + 1]!;
          break;
        }

        case 39 satisfies Opcode["fadd"]:
          floats[d] = floats[a]! + floats[b]!;
          break;
        case 40 satisfies Opcode["fsub"]:
          floats[d] = floats[a]! - floats[b]!;
          break;
        case 41 satisfies Opcode["fmul"]:
          floats[d] = floats[a]! * floats[b]!;
          break;
        case 42 satisfies Opcode["fdiv"]:
          floats[d] = floats[a]! / floats[b]!;
          break;
        case 43 satisfies Opcode["dadd"]:
          doubles[d >> 1] = doubles[a >> 1]! + doubles[b >> 1]!;
          break;
        case 44 satisfies Opcode["dsub"]:
          doubles[d >> 1] = doubles[a >> 1]! - doubles[b >> 1]!;
          break;
        case 45 satisfies Opcode["dmul"]:
          doubles[d >> 1] = doubles[a >> 1]! * doubles[b >> 1]!;
          break;
        case 46 satisfies Opcode["ddiv"]:
          doubles[d >> 1] = doubles[a >> 1]! / doubles[b >> 1]!;
          break;
        case 47 satisfies Opcode["compareFloats"]: {
          const left = y ? doubles[a >> 1]! : floats[a]!;
          const right = y ? doubles[b >> 1]! : floats[b]!;
          const order = left < right ? 1 : left > right ? 4 : left === right ? 2 : 8;
          r[d] = x & order ? -1 : 0;
          break;
        }
        case 48 satisfies Opcode["floatFunction"]: {
          const left = y ? doubles[a >> 1]! : floats[a]!;
          const right = y ? doubles[b >> 1]! : floats[b]!;
          if (Number.isNaN(left) || Number.isNaN(right)) break run;
          let result: number;
          if (x === (0 satisfies FloatFunction["sqrt"])) result = Math.sqrt(left);
          else if (x === (1 satisfies FloatFunction["floor"])) result = Math.floor(left);
          else if (x === (2 satisfies FloatFunction["ceil"])) result = Math.ceil(left);
          else if (x === (3 satisfies FloatFunction["ftrunc"])) result = Math.trunc(left);
          else result = x === (4 satisfies FloatFunction["minimum"]) ? Math.min(left, right) : Math.max(left, right);
          if (y) doubles[d >> 1] = result;
          else floats[d] = result;
          break;
        }

        case 53 satisfies Opcode["offset"]:
        case 54 satisfies Opcode["index"]:
        case 55 satisfies Opcode["index64"]:
        case 56 satisfies Opcode["element"]: {
          if (opcode === (55 satisfies Opcode["index64"]) && r[b + 1] !== q >> 31) break run;
          let count = opcode === (53 satisfies Opcode["offset"]) ? 1 : q;
          let next = (pc + OPERATION_WORDS) | 0;
          if (opcode === (56 satisfies Opcode["element"])) {
            count = 0;
            for (let at = next + 2, end = at + 3 * code[next]!; at < end; at += 3) {
              const slot = (fp + code[at]!) | 0;
              const subscript = r[slot]!;
              let size = code[at + 1]!;
              let stride = code[at + 2]!;
              if (r[slot + 1]! | r[slot + 2]!) break run;
              if (size < 0) {
                if (r[fp + ~size + 1]! | r[fp + ~size + 2]!) break run;
                size = r[fp + ~size]!;
              }
              if (stride < 0) {
                if (r[fp + ~stride + 1]! | r[fp + ~stride + 2]!) break run;
                stride = r[fp + ~stride]!;
              }
              // With so many leading zeros, the product is below 2 ** 31.
              if (subscript >= size || Math.clz32(subscript) + Math.clz32(stride) < 33) break run;
              count = (count + Math.imul(subscript, stride)) | 0;
              if ((subscript | stride | count) < 0) break run;
            }
            next = code[next + 1]!;
          }
          const offset = count * x;
          const address = p + offset;
          const provenance = r[a + 3]!;
          if (r[a + 1] !== 0 || p < 0 || address < 0 || address > 0x7fffffff || (y & NUW && offset < 0)) break run;
          if (y & INBOUNDS) {
            const id = provenance < 0 ? tags[~provenance * TAG_WORDS + TAG_READ_ID]! : provenance;
            const row = (id << ROW_BITS) & rowMask;
            const start = bounds[row + ROW_START]!;
            const end = bounds[row + ROW_END]!;
            if (bounds[row + ROW_ID] !== id || p < start || p > end || address < start || address > end) {
              break run;
            }
          }
          r[d] = address;
          r[d + 1] = 0;
          r[d + 3] = provenance;
          pc = next;
          continue;
        }
        case 57 satisfies Opcode["load"]:
        case 58 satisfies Opcode["loadPointer"]: {
          const id = r[a + 3]! < 0 ? tags[~r[a + 3]! * TAG_WORDS + TAG_READ_ID]! : r[a + 3]!;
          const row = (id << ROW_BITS) & rowMask;
          const size = y & 15;
          if ((r[a + 1]! | (p & (y >> 4) & 0xffff)) !== 0 || bounds[row + ROW_ID] !== id) break run;
          if (p < bounds[row + ROW_START]! || p > bounds[row + readEnd]! - size - x) break run;
          const at = (p + x) | 0;
          let first =
            size >= 4 ? states.getInt32(at, true) : size === 1 ? states.getUint8(at) : states.getUint16(at, true);
          let second = size === 8 ? states.getInt32(at + 4, true) : 0;
          if ((first | second) !== 0) {
            // Clears a byte's `!tbaa` type if it matches the load's, or if the load has none. The other bits of its
            // state remain.
            const typed = Math.imul(y >>> 24, 0x01010101) >>> (size < 4 ? 32 - 8 * size : 0);
            if (typed === 0 || (first & ~UNTYPED) === typed) first &= UNTYPED;
            if (typed === 0 || (second & ~UNTYPED) === typed) second &= UNTYPED;
            if (second !== 0 || (first !== 0 && opcode === (57 satisfies Opcode["load"]))) break run;
          }
          if (size >= 4) {
            const low = data.getInt32(at, true);
            const high = size === 8 ? data.getInt32(at + 4, true) : 0;
            if (opcode === (58 satisfies Opcode["loadPointer"])) {
              if (first !== POINTER && (first | low | high) !== 0) break run;
              r[d + 3] = first === POINTER ? provenances[at >> 2]! : 0;
            }
            r[d] = low;
            r[d + 1] = high;
          } else r[d] = size === 1 ? data.getInt8(at) : data.getInt16(at, true);
          break;
        }
        case 59 satisfies Opcode["store"]:
        case 60 satisfies Opcode["storePointer"]: {
          const id = r[a + 3]! < 0 ? tags[~r[a + 3]! * TAG_WORDS + TAG_WRITE_ID]! : r[a + 3]!;
          const row = (id << ROW_BITS) & rowMask;
          const size = y & 15;
          if ((r[a + 1]! | (p & (y >> 4) & 0xffff)) !== 0 || bounds[row + ROW_ID] !== id) break run;
          if (p < bounds[row + ROW_START]! || p > bounds[row + writeEnd]! - size - x) break run;
          const at = (p + x) | 0;
          if (at < watchedEnd && at + size > state.watchedStart) break run;
          const typed = Math.imul(y >>> 24, 0x01010101);
          if (size >= 4) {
            const stored = opcode === (60 satisfies Opcode["storePointer"]) ? r[b + 3]! : 0;
            data.setInt32(at, q, true);
            states.setInt32(at, stored === 0 ? typed : typed | POINTER, true);
            if (stored !== 0) {
              provenances[at >> 2] = stored;
              const target = stored < 0 ? tags[~stored * TAG_WORDS + TAG_READ_ID]! : stored;
              bounds[((target << ROW_BITS) & rowMask) + ROW_HAS_ESCAPED] = 1;
            }
            if (size === 4) break;
            data.setInt32(at + 4, r[b + 1]!, true);
            states.setInt32(at + 4, typed, true);
          } else if (size === 1) {
            data.setInt8(at, q);
            states.setInt8(at, typed);
          } else {
            data.setInt16(at, q, true);
            states.setInt16(at, typed, true);
          }
          break;
        }
        case 61 satisfies Opcode["unshared"]: {
          const id = r[a + 3]! < 0 ? tags[~r[a + 3]! * TAG_WORDS + TAG_READ_ID]! : r[a + 3]!;
          const other = r[b + 3]! < 0 ? tags[~r[b + 3]! * TAG_WORDS + TAG_READ_ID]! : r[b + 3]!;
          if (id === 0) break;
          if (a === b ? bounds[((id << ROW_BITS) & rowMask) + ROW_HAS_ESCAPED] !== 0 : id === other) break run;
          break;
        }

        default:
          break run;
      }
      pc += OPERATION_WORDS;
      continue;
    }
    if (mark === 0 && (y >>> POISON_SHIFT === 0 || state.code.taints.stamp !== 0)) break;
    r[d] = 0;
    r[d + 1] = 0;
    r[d + 2] = mark === 0 ? (y >>> POISON_SHIFT) | POISON_BIT : mark;
    pc += OPERATION_WORDS;
  }

  state.pc = pc;
  state.depth = depth;
  state.ticks -= firstTicks - ticks;
  state.steps += allowance - fuel;
  return stop;
}
