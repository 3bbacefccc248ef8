// The body of a function as Alive2 prints it. Each line becomes one instruction, or a constant.
import {
  expressionConstant,
  Flag,
  isConstant,
  typeProblem,
  type Constant,
  type Instruction,
  type IrFunction,
  type Value,
} from "@phiddle/ir";
import { defineResult, notAnInstruction, readBlocks, TAIL_MARKS } from "../parser/body.ts";
import type { Context } from "../parser/context.ts";
import { isExpressionOp } from "../parser/operations.ts";
import { restoreInitializers } from "./globals.ts";
import { ALIVE_INSTRUCTIONS, copy, OPTIONS, X86 } from "./instructions.ts";
import { AliveStatement } from "./statement.ts";
import { mendUnrolled } from "./unrolled.ts";

/** Alive2 gives a line and a name to each constant expression, and to each list that holds an address. */
const NAMED_CONSTANT = /^__(?:constexpr|copy)_\d/;
const TYPE_START = /^(?:[<[{*]|i\d+|ptr|half|b?float|double|fp128)$/;

export function readBody(context: Context, fn: IrFunction): void {
  const s = new AliveStatement(context, fn);
  readBlocks(s, readInstruction);
  completePostponed(s);
  mendUnrolled(s);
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

/** The constant that a value is, if it is made of nothing else. A hidden function with no parameters may give one. */
function constantOf(value: Value): Constant | undefined {
  if (value.kind !== "instruction") return isConstant(value) ? value : undefined;
  const { op, type, flags, predicate, elementType, indices, callee } = value;
  if (callee?.isHidden) return constantOf(callee.entry.terminator.operand(0));
  const operands = isExpressionOp(op) && !typeProblem(value) ? value.operands.map(constantOf) : [undefined];
  if (!operands.every((operand) => operand !== undefined)) return undefined;
  return expressionConstant({ op, type, operands, flags: flags & ~Flag.step, predicate, elementType, indices });
}

/** These lines are no steps, as they may stand before a `phi` or give a part of an initialiser. */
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

/** What has no use is left out, as none of these has an effect. */
function completePostponed(s: AliveStatement): void {
  for (const [standIn, complete] of s.completions) {
    const { name, origin, flags } = standIn;
    const type = name === undefined ? undefined : s.locals.awaitedType(name);
    if (type) {
      s.before = standIn;
      const made = complete(type, standIn.operands);
      made.flags |= flags;
      defineResult(s, made, name, origin!.end);
    }
    standIn.erase();
  }
}
