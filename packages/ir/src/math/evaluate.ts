// Evaluates the formula of an elementary function on numbers. Its IR has no branch, no memory and no poison, so it is
// turned once into a list of steps on registers, which runs several times faster than the interpreter would.
import { floatValue } from "../constants.ts";
import { Builder } from "../edit/builder.ts";
import type { RunnableFormat } from "../floats.ts";
import { type Instruction, Module, type Value } from "../module.ts";
import type { ElementaryOp } from "../ops.ts";
import { DataLayout } from "../target/layout.ts";
import { F32, F64, functionType } from "../types.ts";
import { buildFormula, FORMULAS } from "./formulas.ts";

/** Numbered as in `run`, since a `switch` on literals becomes a jump. */
const STEPS = [
  ...["fadd", "fsub", "fmul", "fdiv", "fneg", "fabs", "ftrunc", "copysign", "fptrunc", "select"],
  ...["olt", "ogt", "oeq", "une", "add", "sub", "and", "or", "xor", "shl", "lshr", "bitsOfSingle", "singleOfBits"],
];
/** The step, whether it gives a single, and the registers of three operands and of the result. */
const STEP_WORDS = 6;

const single = new Float32Array(1);
const bitsOfSingle = new Uint32Array(single.buffer);

/** `undefined` if the result's register would be as its operand's. */
function stepOf({ op, type, predicate, operands }: Instruction): string | undefined {
  if (op === "fcmp") return predicate;
  if (op !== "bitcast") return op === "fpext" ? undefined : op;
  if (type === F32) return "singleOfBits";
  return operands[0]!.type === F32 ? "bitsOfSingle" : undefined;
}

/**
 * A register holds a float as a double, and a condition as the double 0 or 1. An `i32` may overflow into the upper half
 * of its register, so a formula must not shift it right after that.
 */
function run(code: Int32Array, floats: Float64Array, integers: BigUint64Array): void {
  for (let at = 0; at < code.length; at += STEP_WORDS) {
    const a = code[at + 2]!;
    const b = code[at + 3]!;
    const to = code[at + 5]!;
    let result: number;
    // prettier-ignore
    switch (code[at]) {
      case 0: result = floats[a]! + floats[b]!; break;
      case 1: result = floats[a]! - floats[b]!; break;
      case 2: result = floats[a]! * floats[b]!; break;
      case 3: result = floats[a]! / floats[b]!; break;
      case 4: result = -floats[a]!; break;
      case 5: result = Math.abs(floats[a]!); break;
      case 6: result = Math.trunc(floats[a]!); break;
      case 7: result = floats[b]! < 0 || 1 / floats[b]! < 0 ? -Math.abs(floats[a]!) : Math.abs(floats[a]!); break;
      case 8: result = floats[a]!; break;
      case 9: result = floats[floats[a] ? b : code[at + 4]!]!; break;
      case 10: result = floats[a]! < floats[b]! ? 1 : 0; break;
      case 11: result = floats[a]! > floats[b]! ? 1 : 0; break;
      case 12: result = floats[a] === floats[b] ? 1 : 0; break;
      case 13: result = floats[a] === floats[b] ? 0 : 1; break;
      case 14: integers[to] = integers[a]! + integers[b]!; continue;
      case 15: integers[to] = integers[a]! - integers[b]!; continue;
      case 16: integers[to] = integers[a]! & integers[b]!; continue;
      case 17: integers[to] = integers[a]! | integers[b]!; continue;
      case 18: integers[to] = integers[a]! ^ integers[b]!; continue;
      case 19: integers[to] = integers[a]! << integers[b]!; continue;
      case 20: integers[to] = integers[a]! >> integers[b]!; continue;
      case 21: single[0] = floats[a]!; integers[to] = BigInt(bitsOfSingle[0]!); continue;
      default: bitsOfSingle[0] = Number(integers[a]! & 0xffffffffn); result = single[0]!;
    }
    floats[to] = code[at + 1] ? Math.fround(result) : result;
  }
}

type Evaluator = (x: number, y: number) => number;

function makeEvaluator(op: ElementaryOp, isDouble: boolean): Evaluator {
  const type = isDouble ? F64 : F32;
  const fn = new Module(new DataLayout()).addFunction(op, functionType(type, [type, type]));
  const built = buildFormula(new Builder(fn.addBlock()), op, fn.params);
  // No instruction brings more than three new values.
  const floats = new Float64Array(3 * fn.valueCount);
  const integers = new BigUint64Array(floats.buffer);
  const registers = new Map<Value, number>();
  const registerOf = (value: Value): number => {
    if (!registers.has(value)) registers.set(value, registers.size);
    const register = registers.get(value)!;
    if (value.kind === "float") floats[register] = floatValue(value)!;
    if (value.kind === "int") integers[register] = value.value;
    return register;
  };
  const [first, second] = fn.params.map(registerOf) as [number, number];
  const words = fn.instructions().flatMap((inst) => {
    const step = stepOf(inst);
    const [a = 0, b = 0, c = 0] = inst.operands.map(registerOf);
    if (step) return [STEPS.indexOf(step), Number(inst.type === F32), a, b, c, registerOf(inst)];
    registers.set(inst, a);
    return [];
  });
  const code = Int32Array.from(words);
  const [result, isRare] = [registerOf(built.result), built.isRare && registerOf(built.isRare)];
  return (x, y) => {
    floats[first] = x;
    floats[second] = y;
    run(code, floats, integers);
    if (!isRare || !floats[isRare]) return floats[result]!;
    const exact = FORMULAS[op].rare!.compute(x, y);
    return isDouble ? exact : Math.fround(exact);
  };
}

const EVALUATORS = { single: new Map<ElementaryOp, Evaluator>(), double: new Map<ElementaryOp, Evaluator>() };

/** A 16-bit format gets a `float`'s result, for the caller to round. */
export function evaluateElementary(op: ElementaryOp, format: RunnableFormat, x: number, y = 0): number {
  const isDouble = format === "double";
  const known = isDouble ? EVALUATORS.double : EVALUATORS.single;
  let evaluate = known.get(op);
  if (!evaluate) known.set(op, (evaluate = makeEvaluator(op, isDouble)));
  return evaluate(x, y);
}
