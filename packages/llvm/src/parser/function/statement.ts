// The operands of the instruction being read, and the making of it.
import {
  type Block,
  type Details,
  type Instruction,
  type IrFunction,
  NO_ATTRS,
  type Op,
  type Type,
  type Value,
} from "@phiddle/ir";
import { withPointee } from "../attributes.ts";
import { readConstant } from "../constants.ts";
import type { ParseContext } from "../context.ts";
import { Locals } from "./locals.ts";
import type { Reader } from "../tokens/reader.ts";

/** Reads what follows an opcode, and appends the instruction. */
export type InstructionSyntax = (statement: Statement) => Instruction;

export class Statement {
  readonly context: ParseContext;
  readonly reader: Reader;
  readonly fn: IrFunction;
  readonly locals: Locals;
  op: Op = "unreachable";

  constructor(context: ParseContext, fn: IrFunction) {
    this.context = context;
    this.reader = context.reader;
    this.fn = fn;
    this.locals = new Locals(context, fn);
  }

  type(): Type {
    return this.context.types.readValueType();
  }

  value(type: Type): Value {
    return this.reader.is("local") ? this.locals.readValue(type, this.op) : readConstant(this.context, type);
  }

  typedValue(): Value {
    return this.value(this.type());
  }

  /** A comma, and then a typed value. */
  nextValue(): Value {
    this.reader.expect(",", `',' and another operand of '${this.op}'`);
    return this.typedValue();
  }

  /** `label %name` */
  label(): Block {
    this.reader.expectWord("label", "'label' and a block, as in 'label %exit'");
    return this.locals.readBlock();
  }

  /** Such as `to label %name`. */
  labelAfter(word: "to" | "unwind"): Block {
    this.reader.expectWord(word);
    return this.label();
  }

  /** `[label %a, label %b]` */
  labels(): Block[] {
    this.reader.expect("[");
    return this.reader.list("]", () => this.label());
  }

  /** Takes a comma that leads to more operands, and leaves one that leads to the instruction's trailer. */
  acceptOperandComma(): boolean {
    const { reader } = this;
    if (!reader.is(",")) return false;
    const { start, limit, previousStart, previousEnd } = reader;
    reader.advance();
    if (!reader.is("metadata") && !reader.isWord("align") && !reader.isWord("addrspace")) return true;
    reader.seek(start, limit);
    reader.previousStart = previousStart;
    reader.previousEnd = previousEnd;
    return false;
  }

  /** The attributes of a result whose type has just been read. */
  pointeeAttrs(): Details["attrs"] {
    return withPointee(NO_ATTRS, this.context.types.pointee);
  }

  emit(type: Type, operands: readonly Value[], details?: Partial<Details>, targets?: readonly Block[]): Instruction {
    const inst = this.fn.blocks.at(-1)!.insert(this.fn.createInstruction(this.op, type, operands, details));
    if (targets) for (const target of targets) inst.addTarget(target);
    return inst;
  }
}
