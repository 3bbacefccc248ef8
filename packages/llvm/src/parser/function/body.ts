// A function's body: its labels, and its instructions with their names and trailers.
import {
  type Block,
  didYouMean,
  type Fault,
  Flag,
  type Instruction,
  type IrFunction,
  nameText,
  typeProblem,
  VOID,
} from "@phiddle/ir";
import { wordSet } from "../../keywords.ts";
import type { ParseContext } from "../context.ts";
import { INSTRUCTIONS } from "./instructions.ts";
import { readAttachment } from "../metadata.ts";
import type { Reader } from "../tokens/reader.ts";
import { Statement } from "./statement.ts";

export const TAIL_MARKS = wordSet("tail musttail notail");
const ALIGNED_OPS = wordSet("alloca load store atomicrmw cmpxchg");

export function readBody(context: ParseContext, fn: IrFunction): void {
  const statement = new Statement(context, fn);
  readBlocks(statement, readLlvmInstruction);
  statement.locals.finish();
}

/** From the opening brace to the closing one. */
export function readBlocks<S extends Statement>(statement: S, readInstruction: (statement: S) => void): void {
  const { reader, fn } = statement;
  for (const param of fn.params) statement.locals.defineValue(param, param.name);
  reader.expect("{", "'{' and the function's body");
  if (reader.is("}")) throw reader.error("a body needs at least one instruction, such as 'ret'");
  do {
    readBlock(statement, readInstruction);
    while (reader.acceptWord("uselistorder")) skipUseListOrder(reader);
  } while (!reader.accept("}"));
}

/** The order of a use list changes nothing that a program does. */
export function skipUseListOrder(reader: Reader): void {
  while (!reader.is("end") && !(reader.accept(",") && reader.is("{"))) {
    if (reader.is("(") || reader.is("{") || reader.is("[")) reader.skipGroup();
    else if (!reader.is(",")) reader.advance();
  }
  reader.skipGroup();
}

function readBlock<S extends Statement>(statement: S, readInstruction: (statement: S) => void): void {
  const { reader, locals, fn } = statement;
  const isLabelled = reader.is("label");
  const block = locals.defineBlock(isLabelled ? reader.name : undefined, isLabelled ? reader.origin : undefined);
  if (isLabelled) reader.advance();
  while (!block.isFinished) {
    if (reader.is("end")) throw cutOff(reader, fn);
    if (reader.is("label") || reader.is("}")) throw unfinished(reader, block);
    if (reader.is("hash") && reader.name.startsWith("dbg_")) skipDebugRecord(reader);
    else readInstruction(statement);
  }
}

function skipDebugRecord(reader: Reader): void {
  reader.advance();
  if (!reader.is("(")) throw reader.expected("'('");
  reader.skipGroup();
}

function cutOff(reader: Reader, fn: IrFunction): Fault {
  const message = `the body of '@${nameText(fn.name)}' is cut off: it has no closing '}'`;
  return reader.error(message, reader.since(reader.previousStart), [{ message: "it starts here", origin: fn.origin }]);
}

function unfinished(reader: Reader, block: Block): Fault {
  const subject = block.origin ? `the block '%${nameText(block.name!)}'` : "this block";
  const problem = block.last ? "does not end with" : "is empty, but needs at least";
  const hint = reader.is("label") ? `; to go on to the next, write 'br label %${nameText(reader.name)}'` : "";
  const message = `${subject} ${problem} a terminator, such as 'ret' or 'br'${hint}`;
  return reader.error(message, block.last?.origin ?? block.origin);
}

export function notAnInstruction(reader: Reader, isNamed: boolean, known: Iterable<string>): Fault {
  if (!reader.is("word")) return isNamed ? reader.expected("an instruction") : reader.unexpected("an instruction");
  const { text: word, origin } = reader;
  reader.advance();
  if (reader.is("=")) return reader.error(`the name of a value starts with '%': write '%${word}'`, origin);
  const isAlone = !isNamed && reader.startsLine;
  const hint = didYouMean(word, isAlone ? ["unreachable"] : known);
  const labelHint = isAlone && word !== "..." ? `; for a label, write '${word}:'` : "";
  return reader.error(`'${word}' is not an instruction${hint || labelHint}`, origin);
}

function readLlvmInstruction(statement: Statement): void {
  const { reader } = statement;
  const { start, end } = reader;
  const name = reader.is("local") ? reader.name : undefined;
  if (reader.accept("local")) reader.expect("=");
  const tailMark = reader.acceptOneOf(TAIL_MARKS);
  if (tailMark && !reader.isWord("call")) throw reader.expected("'call'");
  const known = reader.is("word") ? INSTRUCTIONS.get(reader.text) : undefined;
  if (!known) throw notAnInstruction(reader, name !== undefined, INSTRUCTIONS.keys());
  reader.advance();

  statement.op = known.op;
  const inst = known.syntax(statement);
  readTrailer(statement.context, inst);
  inst.origin = reader.since(start);
  inst.flags |= Flag.step | (tailMark && tailMark !== "notail" ? Flag.tail : 0);
  defineResult(statement, inst, name, end);
}

/** `nameEnd` is where the name ends, if the instruction has one. */
export function defineResult(
  { reader, locals }: Statement,
  inst: Instruction,
  name: string | undefined,
  nameEnd: number,
): void {
  // Checked at once, as a wrong result type would be blamed on the next instruction to use it.
  const problem = typeProblem(inst);
  if (problem) throw reader.error(problem, inst.origin);
  if (inst.type !== VOID) locals.defineValue(inst, name || undefined);
  else if (name !== undefined) {
    throw reader.error(`this '${inst.op}' gives no value, so it cannot have a name`, {
      start: inst.origin!.start,
      end: nameEnd,
    });
  }
}

/** The alignment and metadata after the operands. */
export function readTrailer(context: ParseContext, inst: Instruction): void {
  const { reader } = context;
  while (reader.accept(",")) {
    if (reader.is("metadata")) readAttachment(context, inst);
    else if (ALIGNED_OPS.has(inst.op) && reader.acceptWord("align")) {
      inst.align = reader.expectAlignment() || inst.align;
    } else if (inst.op !== "alloca" || reader.acceptAddressSpace() === undefined) {
      throw reader.expected(`metadata, as '${inst.op}' takes no more operands`);
    }
  }
}
