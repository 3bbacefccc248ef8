// Tail recursion elimination: a function that ends by calling itself becomes a loop. If it combines the result with
// another value by an associative operator first, that goes into an accumulator.
//
//   f(n) = n < 2 ? n : f(n - 1) + f(n - 2)     =>     a = 0; while (n >= 2) { a += f(n - 1); n -= 2 }; a + n
//
// After a stretch of iterations the call is still made, so that a recursion that never ends soon meets the limit on the
// stack. A function with a stack frame is left alone, as the call may be given a pointer into it.
import { Builder, type Instruction, type IrFunction, madeBy, numberOf, type Op, replaceUses } from "@phiddle/ir";
import { I32, type Value, withNumber } from "@phiddle/ir";
import { NEUTRAL_INTS } from "../../analysis/operators.ts";
import type { Pass } from "../../pass.ts";

const LONGEST_STRETCH = 64;

interface TailCall {
  readonly call: Instruction;
  /** What combines its result with another value. */
  readonly link: Instruction | undefined;
}

/** The `ret` that a block comes to with nothing in between, and what it then returns. */
function returnAfter(end: Instruction): { value: Value | undefined } | undefined {
  const next = end.op === "br" && end.targets.length === 1 ? end.target(0) : undefined;
  const ret = madeBy(next ? next.firstAfterPhis : end, "ret");
  const [value] = ret?.operands ?? [];
  const phi = madeBy(value, "phi");
  return ret && { value: phi && phi.block === next ? phi.incoming(end.block) : value };
}

function tailCallBefore(end: Instruction): TailCall[] {
  const { fn } = end.block;
  let call = end.previous;
  while (call?.effect === "pure" && call.callee !== fn) call = call.previous;
  const returned = call?.callee === fn && call.elementType === fn.type && returnAfter(end);
  if (!call || !returned || call.argAttrs.some(({ byval }) => byval)) return [];
  const { value } = returned;
  if (call.users.length !== (value ? 1 : 0)) return [];
  if (!value || value === call) return [{ call, link: undefined }];
  const link = call.users[0]!;
  return link === value && link.users.length === 1 && NEUTRAL_INTS[link.op] !== undefined ? [{ call, link }] : [];
}

function makeLoop(fn: IrFunction, tails: readonly TailCall[], op: Op | undefined): void {
  const { entry } = fn;
  const header = fn.addBlock("recurse");
  entry.moveTail(entry.first!, header);
  new Builder(entry).jump(header);
  const builder = new Builder(header);
  const phis = fn.params.map((param) => {
    const phi = Object.assign(builder.phi(param.type), { name: param.name });
    replaceUses(param, phi);
    phi.addIncoming(param, entry);
    return phi;
  });
  const total = op && builder.phi(fn.type.returns, [[numberOf(fn.type.returns, NEUTRAL_INTS[op]!), entry]]);
  const depth = builder.phi(I32, [[numberOf(I32, 0), entry]]);
  for (const { call, link } of tails) {
    const { block } = call;
    const instructions = block.instructions();
    const between = instructions.slice(instructions.indexOf(call) + 1, -1);
    for (const inst of between) if (inst !== link) block.insert(inst, call);
    const deeper = fn.addBlock("call");
    block.moveTail(call, deeper);
    builder.moveTo(block).origin = call.origin;
    phis.forEach((phi, index) => phi.addIncoming(call.operand(index + 1), block));
    const other = link?.operands.find((operand) => operand !== call);
    total?.addIncoming(other ? builder.binary(op!, total, other) : total, block);
    depth.addIncoming(withNumber(builder, "add", depth, 1), block);
    builder.branch(builder.compare("ult", depth, numberOf(I32, LONGEST_STRETCH)), header, deeper);
  }
  for (const { terminator } of fn.blocks) {
    if (!op || terminator.op !== "ret") continue;
    terminator.setOperand(0, Builder.before(terminator).binary(op, total!, terminator.operand(0)));
  }
}

export const eliminateTailRecursion: Pass = {
  name: "tailcallelim",
  run(fn, { calls }) {
    if (!calls.headsCycle(fn) || fn.type.variadic || fn.params.some(({ attrs }) => attrs.byval)) return false;
    if (fn.instructions().some(({ op }) => op === "alloca")) return false;
    const found = fn.blocks.flatMap(({ terminator }) => tailCallBefore(terminator));
    const op = found.find(({ link }) => link)?.link?.op;
    const tails = found.filter(({ link }) => !link || link.op === op);
    if (tails.length > 0) makeLoop(fn, tails, op);
    return tails.length > 0;
  },
};
