// The body of a function as Alive2 prints it. Each line becomes one instruction, or a constant.
import {
  type Block,
  Builder,
  type Constant,
  expressionConstant,
  Flag,
  type Instruction,
  type IrFunction,
  isConstant,
  typeProblem,
  type Value,
} from "@phiddle/ir";
import { defineResult, notAnInstruction, readBlocks, TAIL_MARKS } from "../parser/function/body.ts";
import type { ParseContext } from "../parser/context.ts";
import { isExpressionOp } from "../parser/operations.ts";
import type { Statement } from "../parser/function/statement.ts";
import { restoreInitializers } from "./globals.ts";
import { ALIVE_INSTRUCTIONS, copy, OPTIONS, X86 } from "./instructions.ts";
import { AliveStatement } from "./statement.ts";

/** Alive2 gives a line and a name to each constant expression, and to each list that holds an address. */
const NAMED_CONSTANT = /^__(?:constexpr|copy)_\d/;
const TYPE_START = /^(?:[<[{*]|i\d+|ptr|half|b?float|double|fp128)$/;

export function readBody(context: ParseContext, fn: IrFunction): void {
  const s = new AliveStatement(context, fn);
  readBlocks(s, readInstruction);
  completePostponed(s);
  repairUnrolled(s);
  s.locals.finish();
  // Alive2 sorts the blocks.
  context.warnings.withdraw("numbering");
  restoreInitializers(fn, context.isProvided);
  const { unsupported } = fn.returnAttrs;
  if (unsupported) fn.entry.first!.attrs = { unsupported };
}

function readInstruction(s: AliveStatement): void {
  const { reader } = s;
  const { start, end } = reader;
  const name = reader.is("local") ? reader.name : undefined;
  if (reader.accept("local")) reader.expect("=");
  const isTail = reader.acceptOneOf(TAIL_MARKS) !== undefined;
  const inst = readOperation(s, name !== undefined);
  readOptions(s, inst);
  inst.origin = reader.since(start);
  inst.flags |= Flag.step | (isTail ? Flag.tail : 0);
  if (s.completions.has(inst)) inst.name = name;
  else if (!nameConstant(s, inst, name)) defineResult(s, inst, name, end);
}

/** The constant that a value equals, if it is computed only from constants, perhaps within a hidden function. */
function constantOf(value: Value): Constant | undefined {
  if (value.kind !== "instruction") return isConstant(value) ? value : undefined;
  const { op, type, flags, predicate, elementType, indices, callee } = value;
  if (callee?.isHidden) return constantOf(callee.entry.terminator.operand(0));
  const operands = isExpressionOp(op) && !typeProblem(value) ? value.operands.map(constantOf) : [undefined];
  if (!operands.every((operand) => operand !== undefined)) return undefined;
  return expressionConstant({ op, type, operands, flags: flags & ~Flag.step, predicate, elementType, indices });
}

/**
 * Turns a line that names a constant back into that constant. It must be no instruction, as it may come before a `phi`
 * or be part of an initialiser.
 */
function nameConstant(s: AliveStatement, inst: Instruction, name = ""): boolean {
  const constant = NAMED_CONSTANT.test(name) ? constantOf(inst) : undefined;
  if (!constant) return false;
  s.constants.set(name, constant);
  if (inst.callee) s.context.module.functions.delete(inst.callee.name);
  inst.erase();
  return true;
}

function readOperation(s: AliveStatement, isNamed: boolean): Instruction {
  const { reader } = s;
  const word = reader.text;
  if (isNamed && TYPE_START.test(word)) return copy(s, s.typedValue());
  const syntax = word.startsWith("x86_") ? X86 : ALIVE_INSTRUCTIONS.get(word);
  if (!syntax) throw notAnInstruction(reader, isNamed, ALIVE_INSTRUCTIONS.keys());
  reader.advance();
  return syntax(s, word);
}

/** `, align 4` or `, rounding=upward`. Those of `icmp` only say how Alive2 encodes it. */
function readOptions({ reader }: AliveStatement, inst: Instruction): void {
  while (reader.accept(",")) {
    if ((inst.op === "load" || inst.op === "store") && reader.acceptWord("align")) {
      inst.align = reader.expectAlignment() || inst.align;
      continue;
    }
    const option = reader.acceptOneOf(OPTIONS);
    if (!option) throw reader.expected("no more operands");
    const value = reader.accept("=") ? reader.text : undefined;
    if (value !== undefined) reader.expect("word", "a mode");
    if (option === "welldefined") inst.attrs = { ...inst.attrs, noundef: true };
    if (value !== undefined && value !== "tonearest")
      inst.attrs = { ...inst.attrs, unsupported: `'${option}=${value}'` };
  }
}

/**
 * Completes the instructions whose types have now been learnt from their uses. An unused one is dropped, as none has
 * side effects.
 */
function completePostponed(s: AliveStatement): void {
  for (const [placeholder, complete] of s.completions) {
    const { name, origin, flags } = placeholder;
    const type = name === undefined ? undefined : s.locals.awaitedType(name);
    if (type) {
      s.before = placeholder;
      const made = complete(type, placeholder.operands);
      made.flags |= flags;
      defineResult(s, made, name, origin!.end);
    }
    placeholder.erase();
  }
}

// With `-src-unroll`, Alive2 prints a few copies of each loop: `%loop`, `%loop#2`, ... The last goes on to `#sink`,
// which it does not print, and the phis no longer match the edges.

const SINK = "#sink";

/** Gives a phi one entry for each edge. It must have a value for each. */
function matchEdges(phi: Instruction): void {
  const values = new Map(phi.targets.map((from, index) => [from, phi.operand(index)]));
  for (const from of phi.targets.toReversed()) phi.removeIncoming(from);
  for (const from of phi.block.predecessors) phi.addIncoming(values.get(from)!, from);
}

function redirect({ terminator }: Block, old: Block, target: Block): void {
  for (const [index, successor] of terminator.targets.entries())
    if (successor === old) terminator.setTarget(index, target);
}

function repairUnrolled({ fn, locals }: Statement): void {
  if (!locals.awaitsBlock(SINK)) return;
  const sink = locals.defineBlock(SINK, undefined);
  new Builder(sink).stop("unsupported", "the loop goes on past the iterations that Alive2 unrolled").origin = fn.origin;
  for (const block of fn.blocks) {
    const phis = block.phis();
    const isListed = (from: Block): boolean => phis.every(({ targets }) => targets.includes(from));
    for (const from of block.predecessors.filter((other) => !isListed(other))) redirect(from, block, sink);
    phis.forEach(matchEdges);
  }
}
