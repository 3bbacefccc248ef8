// The debug records of a function, written as `#dbg_value(...)` or as calls of `@llvm.dbg.value`, and the `!dbg` of its
// instructions. The parser skips both, so they are read from the text around each instruction.
import {
  type DebugRecord,
  dominatorsOf,
  type DwarfOperation,
  type Instruction,
  type IrFunction,
  isLocal,
  type Local,
  type Value,
} from "@phiddle/ir";
import { readConstant } from "../parser/constants.ts";
import type { ParseContext } from "../parser/context.ts";
import { type DebugNode, type DebugNodes, unlessMalformed } from "./nodes.ts";

const RECORD = /^(?:dbg_|llvm\.dbg\.)(declare|value|assign)$/;

type Location = Pick<DebugRecord, "operands" | "expression">;

export interface WrittenRecord extends DebugRecord {
  readonly variable: DebugNode;
  /** The instruction that it stands before, or is. */
  readonly inst: Instruction;
  /** Absent for a call, which has its instruction's. */
  readonly location: DebugNode | undefined;
  /** Of `#dbg_assign`: the id that its store has too, and where that stores. */
  readonly assignment?: Location & { readonly id: DebugNode };
}

function operationsOf(expression: DebugNode): DwarfOperation[] {
  if (expression.kind !== "DIExpression") return [{ name: "an expression that is not defined", args: [] }];
  const operations: { name: string; args: string[] }[] = [];
  for (const word of expression.words) {
    if (word.startsWith("DW_OP_") || operations.length === 0) operations.push({ name: word, args: [] });
    else operations.at(-1)!.args.push(word);
  }
  return operations;
}

function splitFragment(operations: DwarfOperation[]): Pick<DebugRecord, "start" | "end" | "expression"> {
  const last = operations.at(-1);
  if (last?.name !== "DW_OP_LLVM_fragment") return { start: 0, end: Infinity, expression: operations };
  const [start = 0, bits = 0] = last.args.map(Number).filter(Number.isSafeInteger);
  return { start, end: start + bits, expression: operations.slice(0, -1) };
}

/** Unlike an instruction, a record may name a value that has not been computed where it stands. */
function isComputedAt(value: Value, { block, position }: DebugRecord): boolean {
  if (!isLocal(value) || value.kind === "param") return true;
  if (value.block === block) return value.origin!.start < position;
  return dominatorsOf(block.fn).dominates(value.block, block);
}

export class FunctionRecords {
  readonly records: WrittenRecord[] = [];
  readonly locations = new Map<Instruction, DebugNode>();
  /** The instructions that have each `!DIAssignID`. */
  readonly #assigners = new Map<DebugNode, Instruction[]>();
  readonly #context: ParseContext;
  readonly #nodes: DebugNodes;
  readonly #locals: ReadonlyMap<string | undefined, Local>;

  constructor(context: ParseContext, nodes: DebugNodes, fn: IrFunction) {
    this.#context = context;
    this.#nodes = nodes;
    const instructions = fn.instructions().filter(({ origin }) => origin);
    this.#locals = new Map([...fn.params, ...instructions].map((local) => [local.name, local]));
    let start = fn.extent!.start;
    for (const inst of instructions) {
      context.reader.seek(start, inst.origin!.end);
      while (!context.reader.is("end")) unlessMalformed(() => this.#readToken(inst));
      start = inst.origin!.end;
    }
  }

  /**
   * The records of one variable, with `#dbg_assign` resolved. While every assignment still has its store, the variable
   * lives in its `alloca`. Otherwise that memory may be stale, and so may the value, if a pointer to it has escaped.
   */
  resolve(records: readonly WrittenRecord[]): DebugRecord[] {
    const assignersOf = ({ assignment }: WrittenRecord): Instruction[] =>
      (assignment?.operands && this.#assigners.get(assignment.id)) ?? [];
    const homes = records.filter((record) => assignersOf(record).some(({ op }) => op === "alloca"));
    if (
      homes.length > 0 &&
      records.every((record) => assignersOf(record).some(({ block }) => block === record.block))
    ) {
      return homes.map((record) => ({ ...record, ...record.assignment, kind: "address" }));
    }
    return records.map((record) => {
      const isSound = record.kind === "address" || record.operands?.every((value) => isComputedAt(value, record));
      return isSound && !record.assignment?.operands ? record : { ...record, operands: undefined };
    });
  }

  #readToken(inst: Instruction): void {
    const { reader } = this.#context;
    const { kind, start } = reader;
    const name = kind === "hash" || kind === "global" || kind === "metadata" ? reader.name : "";
    reader.advance();
    if (kind !== "metadata") {
      const form = RECORD.exec(name)?.[1];
      if (form && reader.accept("(")) this.#readRecord(inst, form, start);
    } else if (name === "dbg" && start > inst.origin!.start) this.locations.set(inst, this.#nodes.read());
    else if (name === "DIAssignID" && !reader.is("(")) {
      const id = this.#nodes.read();
      this.#assigners.set(id, [...(this.#assigners.get(id) ?? []), inst]);
    }
  }

  #readRecord(inst: Instruction, form: string, position: number): void {
    const { reader } = this.#context;
    const operands = this.#readOperands();
    const variable = this.#nextNode();
    const fragment = splitFragment(operationsOf(this.#nextNode()));
    const assignment = form === "assign" ? this.#readAssignment() : undefined;
    const location = reader.is(",") ? this.#nextNode() : undefined;
    const kind = form === "declare" ? "address" : "value";
    this.records.push({
      kind,
      block: inst.block,
      position,
      operands,
      ...fragment,
      variable,
      inst,
      location,
      assignment,
    });
  }

  #readAssignment(): WrittenRecord["assignment"] {
    const id = this.#nextNode();
    this.#context.reader.expect(",");
    return { id, operands: this.#readOperands(), expression: operationsOf(this.#nextNode()) };
  }

  #nextNode(): DebugNode {
    const { reader } = this.#context;
    reader.expect(",");
    // Up to LLVM 5, `llvm.dbg.value` had an offset here, which was always 0.
    if (reader.acceptWord("i64") && reader.accept("number")) reader.expect(",");
    reader.acceptWord("metadata");
    return this.#nodes.read();
  }

  #readOperands(): Value[] | undefined {
    const { reader } = this.#context;
    reader.acceptWord("metadata");
    const isList = reader.text === "!DIArgList" && reader.accept("metadata") && reader.accept("(");
    const operands = isList ? reader.list(")", () => this.#readOperand()) : [this.#readOperand()];
    return operands.every((operand) => operand !== undefined) ? operands : undefined;
  }

  /** `undef`, `poison` and `!{}` all say that the value is lost. */
  #readOperand(): Value | undefined {
    const { reader, types } = this.#context;
    if (reader.is("metadata") || reader.is("!")) {
      this.#nodes.read();
      return undefined;
    }
    const type = types.readValueType();
    if (reader.is("local")) return this.#locals.get(reader.expectName("local", "a value"));
    const constant = readConstant(this.#context, type);
    return constant.kind === "undef" || constant.kind === "poison" ? undefined : constant;
  }
}
