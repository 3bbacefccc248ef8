// Replaces each elementary function with its formula.
//
//   %y = sin <4 x float> %x     =>     %y = the formula;  if a lane of %x is huge { %y = the host's sinf of each lane }
//
// Outside loops, and where the code would grow large, the formula is a function that its uses share.
import {
  addHiddenFunction,
  Builder,
  buildFormula,
  callLibmOnLanes,
  callType,
  type ElementaryOp,
  type Instruction,
  intType,
  type IrFunction,
  isElementaryOp,
  laneBits,
  laneCount,
  loopsOf,
  mangledType,
  type Module,
  OWN_PREFIX,
  type Value,
  zeroOf,
} from "@phiddle/ir";

/** The most copies of formulas in one function, counting one for each `v128`. */
const MAX_INLINED = 256;

/** The cursor is before an instruction, and stays so, though perhaps in another block. */
function expand(builder: Builder, op: ElementaryOp, operands: readonly Value[]): Value {
  const { result, isRare } = buildFormula(builder, op, operands);
  if (!isRare) return result;
  const { block, before, fn } = builder;
  const [rare, rest] = [fn.addBlock(), fn.addBlock()];
  block.moveTail(before!, rest);
  const lanes = builder.moveTo(block).cast("bitcast", isRare, intType(laneCount(result.type)));
  builder.branch(builder.compare("ne", lanes, zeroOf(lanes.type)), rare, rest);
  const byHost = callLibmOnLanes(builder.moveTo(rare), op, operands);
  builder.jump(rest);
  return builder.moveTo(rest, before).phi(result.type, [
    [result, block],
    [byHost, rare],
  ]);
}

function sharedFormula(module: Module, op: ElementaryOp, { type, operands }: Instruction): IrFunction {
  const name = `${OWN_PREFIX}${op}.${mangledType(type)}`;
  const known = module.functions.get(name);
  if (known) return known;
  const fn = addHiddenFunction(module, name, callType(type, operands));
  const exit = new Builder(fn.entry).ret(fn.params[0]);
  exit.setOperand(0, expand(Builder.before(exit), op, fn.params));
  return fn;
}

export const isElementary = ({ op }: Instruction): boolean => isElementaryOp(op);
const piecesOf = ({ type }: Value): number => Math.ceil((laneCount(type) * laneBits(type)) / 128);

export function expandElementary(fn: IrFunction): void {
  const uses = fn.instructions().filter(isElementary);
  const repeated = new Set(uses.filter(({ block }) => loopsOf(fn).around(block)));
  let room = MAX_INLINED;
  // From the end, so that no instruction moves to a new block twice.
  for (const inst of uses.toReversed()) {
    const [builder, op] = [Builder.before(inst), inst.op as ElementaryOp];
    const isInlined = repeated.has(inst) && piecesOf(inst) <= room;
    if (isInlined) room -= piecesOf(inst);
    inst.replaceWith(
      isInlined ? expand(builder, op, inst.operands) : builder.call(sharedFormula(fn.module, op, inst), inst.operands),
    );
  }
}
