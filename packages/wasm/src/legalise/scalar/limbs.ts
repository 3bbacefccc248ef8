// Arithmetic on whole words: a single `i32` or `i64`, or several `i64` limbs with the least significant first.
import { Fault } from "@phiddle/ir";
import { constant, i32, i64, isZero, type MachineBuilder } from "../../machine/code.ts";
import { type Copy, edgeTo, MachineBlock, type MachineNode, variable } from "../../machine/graph.ts";
import { toI32, toI64 } from "./words.ts";

/** The code of a product grows with the square of this. */
const MAX_MULTIPLIED_BITS = 8192;

export type Limbs = readonly MachineNode[];

export const zeros = (like: Limbs): MachineNode[] => like.map((limb) => constant(limb.type!, 0));

export function choose(code: MachineBuilder, condition: MachineNode, whenTrue: Limbs, whenFalse: Limbs): MachineNode[] {
  return whenTrue.map((limb, index) => code.select(condition, limb, whenFalse[index]!));
}

export function addOrSubtract(code: MachineBuilder, verb: "add" | "sub", a: Limbs, b: Limbs): MachineNode[] {
  let carry = constant(a[0]!.type!, 0);
  return a.map((limb, index) => {
    const partial = code.binary(verb, limb, b[index]!);
    const result = code.binary(verb, partial, carry);
    if (index === a.length - 1) return result;
    const wrapped = verb === "add" ? "lt_u" : "gt_u";
    const second = result === partial ? i32(0) : code.binary(wrapped, result, partial);
    carry = toI64(code, code.binary("or", code.binary(wrapped, partial, limb), second));
    return result;
  });
}

export function negateIf(code: MachineBuilder, condition: MachineNode, a: Limbs): MachineNode[] {
  return choose(code, condition, addOrSubtract(code, "sub", zeros(a), a), a);
}

/** The upper 64 bits of an unsigned product. */
function multiplyHigh(code: MachineBuilder, a: MachineNode, b: MachineNode): MachineNode {
  const low = (word: MachineNode): MachineNode => code.binary("and", word, 0xffffffffn);
  const high = (word: MachineNode): MachineNode => code.binary("shr_u", word, 32);
  const addProduct = (x: MachineNode, y: MachineNode, sum: MachineNode): MachineNode =>
    code.binary("add", code.binary("mul", x, y), sum);
  const first = addProduct(high(a), low(b), high(code.binary("mul", low(a), low(b))));
  const second = addProduct(low(a), high(b), low(first));
  return addProduct(high(a), high(b), code.binary("add", high(first), high(second)));
}

export function multiply(code: MachineBuilder, a: Limbs, b: Limbs): MachineNode[] {
  if (a.length * 64 > MAX_MULTIPLIED_BITS) {
    throw new Fault("limit", `WebAssembly multiplies integers of at most ${MAX_MULTIPLIED_BITS} bits`);
  }
  let sum = zeros(a);
  a.forEach((limb, shift) => {
    if (isZero(limb)) return;
    const row = (skip: number, product: (other: MachineNode) => MachineNode): MachineNode[] =>
      a.map((_, index) => (index < skip ? i64(0) : product(b[index - skip]!)));
    const lows = row(shift, (other) => code.binary("mul", limb, other));
    sum = shift === 0 ? lows : addOrSubtract(code, "add", sum, lows);
    if (shift === a.length - 1) return;
    const highs = row(shift + 1, (other) => multiplyHigh(code, limb, other));
    sum = addOrSubtract(code, "add", sum, highs);
  });
  return sum;
}

/**
 * `count` is a word of the limbs' type. Moves whole limbs for each high bit of it, and then bits between neighbours.
 */
export function shift(
  code: MachineBuilder,
  verb: "shl" | "shr_u" | "shr_s",
  a: Limbs,
  count: MachineNode,
): MachineNode[] {
  if (a.length === 1) return [code.binary(verb, a[0]!, count)];
  const fill = verb === "shr_s" ? code.binary("shr_s", a.at(-1)!, 63) : i64(0);
  const [from, along, against] = verb === "shl" ? [-1, "shl", "shr_u"] : [1, "shr_u", "shl"];
  let limbs = a;
  for (let step = 1; step < a.length; step *= 2) {
    const moved = limbs.map((_, index) => limbs[index + from * step] ?? fill);
    limbs = choose(code, code.binary("and", toI32(code, count), step * 64), moved, limbs);
  }
  const rest = code.binary("xor", count, 63);
  return limbs.map((limb, index) => {
    const incoming = code.binary(against, code.binary(against, limbs[index + from] ?? fill, 1), rest);
    return code.binary("or", code.binary(along, limb, count), incoming);
  });
}

export function differ(code: MachineBuilder, a: Limbs, b: Limbs): MachineNode {
  const differences = a.map((limb, index) => code.binary("xor", limb, b[index]!));
  const any = differences.reduce((sum, limb) => code.binary("or", sum, limb));
  return code.binary("ne", any, 0);
}

/** `relation` is `lt`, `le`, `gt` or `ge`. The highest limbs that differ decide. */
export function ordered(code: MachineBuilder, relation: string, isSigned: boolean, a: Limbs, b: Limbs): MachineNode {
  const verdicts = a.map((limb, index) =>
    code.binary(`${relation}_${isSigned && index === a.length - 1 ? "s" : "u"}`, limb, b[index]!),
  );
  return verdicts.reduce((lower, verdict, index) =>
    code.select(code.binary("eq", a[index]!, b[index]!), lower, verdict),
  );
}

/** `limbs` ends with the one where counting starts. */
export function countZeros(code: MachineBuilder, verb: "clz" | "ctz", limbs: Limbs): MachineNode {
  const counts = limbs.map((limb) => code.unary(verb, limb));
  return counts.reduce((beyond, count, index) =>
    code.select(code.unary("eqz", limbs[index]!), code.binary("add", beyond, 64), count),
  );
}

const copiesOf = (variables: Limbs, values: Limbs): Copy[] =>
  variables.map((target, index) => ({ variable: target, value: values[index]! }));

/** Unsigned long division, as a loop that finds one bit a turn. */
export function divide(
  code: MachineBuilder,
  a: Limbs,
  b: Limbs,
): { quotient: MachineNode[]; remainder: MachineNode[] } {
  const [loop, after] = [new MachineBlock(), new MachineBlock()];
  const turns = variable("i32");
  // The dividend leaves the low half as the quotient enters it.
  const state = [...a, ...a].map(() => variable("i64"));
  code.jump(loop, copiesOf([turns, ...state], [i32(a.length * 64), ...a, ...zeros(a)]));
  code.block = loop;
  const doubled = shift(code, "shl", state, i64(1));
  const [quotient, partial] = [doubled.slice(0, a.length), doubled.slice(a.length)];
  const fits = ordered(code, "ge", false, partial, b);
  const remainder = choose(code, fits, addOrSubtract(code, "sub", partial, b), partial);
  quotient[0] = code.binary("or", quotient[0]!, toI64(code, fits));
  const left = code.binary("sub", turns, 1);
  const again = edgeTo(loop, copiesOf([turns, ...state], [left, ...quotient, ...remainder]));
  loop.exit = { kind: "branch", operand: left, edges: [again, edgeTo(after)] };
  code.block = after;
  return { quotient, remainder };
}
