// Instructions. A run has one thread, so orderings are not kept: updates print as `seq_cst`, and loads and stores
// plain.
import {
  type Block,
  boolConstant,
  type Family,
  Flag,
  functionType,
  type FunctionType,
  I32,
  type Instruction,
  isIntrinsicOp,
  isLocal,
  isMarkerOp,
  mangledType,
  NO_ATTRS,
  type Op,
  OPS,
  symbolConstant,
  uniformInt,
  type Value,
  VOID,
} from "@phiddle/ir";
import { isIntrinsicName } from "../keywords.ts";
import { constantText, opcodeText, shuffleMask } from "./constants.ts";
import { attachmentsText, attributesText, resultAttributesText } from "./attributes.ts";
import type { LocalNames } from "./names.ts";
import { cannotPrint, type Writer } from "./writer.ts";

/** Calls that only describe the program to debuggers and optimisers, through metadata that is not kept. */
const ANNOTATION = /^llvm\.(dbg\.|experimental\.noalias\.scope\.decl)/;

function isLeftOut({ op, operands: [first] }: Instruction): boolean {
  if (op === "call") return first?.kind === "symbol" && ANNOTATION.test(first.name);
  if (isMarkerOp(op)) return true;
  if (op === "assume") return uniformInt(first!) === -1n;
  // LLVM takes lifetimes only of an `alloca` itself. Without them, a program that was defined does the same.
  const isLifetime = op === "lifetime.start" || op === "lifetime.end";
  return isLifetime && !(first?.kind === "instruction" && first.op === "alloca");
}

export class InstructionPrinter {
  readonly writer: Writer;
  readonly names: LocalNames;

  constructor(writer: Writer, names: LocalNames) {
    this.writer = writer;
    this.names = names;
  }

  /** `undefined` for one that LLVM text does without. */
  line(inst: Instruction): string | undefined {
    if (isLeftOut(inst)) return undefined;
    const result = inst.type === VOID ? "" : `%${this.names.of(inst)} = `;
    return `  ${result}${formatOf(inst.op)(this, inst)}${attachmentsText(this.writer, inst)}`;
  }

  value(value: Value): string {
    return isLocal(value) ? `%${this.names.of(value)}` : constantText(this.writer, value);
  }

  typed(value: Value): string {
    return `${this.writer.type(value.type)} ${this.value(value)}`;
  }

  list(values: readonly Value[]): string {
    return values.map((value) => this.typed(value)).join(", ");
  }

  label(block: Block): string {
    return `label %${this.names.of(block)}`;
  }

  labels(blocks: readonly Block[]): string {
    return blocks.map((block) => this.label(block)).join(", ");
  }

  unwind(block: Block | undefined): string {
    return `unwind ${block ? this.label(block) : "to caller"}`;
  }

  /** All that follows the opcode and flags of a call. */
  call(inst: Instruction, signature: FunctionType, callee: Value, args: readonly Value[]): string {
    const { writer } = this;
    if (callee.kind === "symbol" && isIntrinsicName(callee.name)) writer.noteIntrinsic(callee.name, signature);
    const passed = args.map((arg, index) => {
      const attributes = attributesText(writer, inst.argAttrs[index] ?? NO_ATTRS, arg.type);
      return `${writer.type(arg.type)}${attributes} ${this.value(arg)}`;
    });
    const space = callee.type.kind === "ptr" && callee.type.space !== 0 ? ` addrspace(${callee.type.space})` : "";
    const type = writer.type(signature.variadic ? signature : signature.returns);
    return `${resultAttributesText(writer, inst.attrs, inst.type)}${space} ${type} ${this.value(callee)}(${passed.join(", ")})`;
  }
}

type InstructionFormat = (printer: InstructionPrinter, inst: Instruction) => string;

const opcode = (inst: Instruction): string => opcodeText(inst.op, inst.type, inst.flags);

const plain: InstructionFormat = (p, inst) => `${opcode(inst)} ${p.list(inst.operands)}`;
const withPath: InstructionFormat = (p, inst) => `${plain(p, inst)}, ${inst.indices.join(", ")}`;
const cast: InstructionFormat = (p, inst) => `${plain(p, inst)} to ${p.writer.type(inst.type)}`;
const withElementType: InstructionFormat = (p, inst) =>
  `${opcode(inst)} ${p.writer.type(inst.elementType)}, ${p.list(inst.operands)}`;
const pad: InstructionFormat = (p, inst) =>
  `${inst.op} within ${p.value(inst.operand(0))} [${p.list(inst.operands.slice(1))}]`;

const binary: InstructionFormat = (p, inst) => {
  const predicate = OPS[inst.op].family === "compare" ? ` ${inst.predicate}` : "";
  return `${opcode(inst)}${predicate} ${p.typed(inst.operand(0))}, ${p.value(inst.operand(1))}`;
};

const call: InstructionFormat = (p, inst) => {
  const [callee, ...args] = inst.operands;
  const isAssumption = callee?.kind === "symbol" && callee.name === "llvm.assume";
  if (inst.text && !isAssumption) throw cannotPrint(`the operand bundle "${inst.text}"`);
  if (inst.text) return callIntrinsic(p, inst, "llvm.assume", args.slice(0, 1));
  return opcode(inst) + p.call(inst, inst.elementType as FunctionType, callee!, args);
};

function callIntrinsic(p: InstructionPrinter, inst: Instruction, name: string, args: readonly Value[]): string {
  const params = args.map((arg) => arg.type);
  const rest = p.call(inst, functionType(inst.type, params), symbolConstant(name), args);
  return opcodeText("call", inst.type, inst.flags) + rest;
}

const intrinsic: InstructionFormat = (p, inst) => {
  const { name, args } = intrinsicCallOf(inst);
  return callIntrinsic(p, inst, name, args);
};

const stop: InstructionFormat = (p, inst) => {
  const remark = inst.text ? ` ; ${inst.op}: ${inst.text.replace(/\s+/g, " ")}` : "";
  return `${callIntrinsic(p, inst, "llvm.trap", [])}${remark}\n  unreachable`;
};

const FORMATS: Partial<Record<Op, InstructionFormat>> = {
  fneg: plain,
  bitcast: cast,
  shufflevector: (p, inst) => `${plain(p, inst)}, ${p.typed(shuffleMask(inst.indices, inst.type))}`,
  extractvalue: withPath,
  insertvalue: withPath,

  alloca(p, inst) {
    const count = inst.operand(0);
    const counted = count.type === I32 && uniformInt(count) === 1n ? "" : `, ${p.typed(count)}`;
    const space = inst.type.kind === "ptr" && inst.type.space !== 0 ? `, addrspace(${inst.type.space})` : "";
    return `alloca ${p.writer.type(inst.elementType)}${counted}, align ${inst.align}${space}`;
  },
  getelementptr: withElementType,
  load: (p, inst) => `${opcode(inst)} ${p.writer.type(inst.type)}, ${p.list(inst.operands)}, align ${inst.align}`,
  store: (p, inst) => `${plain(p, inst)}, align ${inst.align}`,
  atomicrmw: (p, inst) => `${opcode(inst)} ${inst.text} ${p.list(inst.operands)} seq_cst, align ${inst.align}`,
  cmpxchg: (p, inst) => `${plain(p, inst)} seq_cst seq_cst, align ${inst.align}`,
  fence: () => "fence seq_cst",
  va_arg: (p, inst) => `${plain(p, inst)}, ${p.writer.type(inst.type)}`,

  phi(p, inst) {
    const entries = inst.targets.map((from, index) => `[ ${p.value(inst.operand(index))}, %${p.names.of(from)} ]`);
    if (inst.block === inst.block.fn.entry && p.names.preamble) entries.push(`[ undef, %${p.names.preamble} ]`);
    return `${opcode(inst)} ${p.writer.type(inst.type)} ${entries.join(", ")}`;
  },
  call,
  ret: (p, inst) => (inst.operands.length > 0 ? plain(p, inst) : "ret void"),
  br(p, inst) {
    const targets = p.labels(inst.targets);
    return inst.operands.length > 0 ? `${plain(p, inst)}, ${targets}` : `br ${targets}`;
  },
  switch(p, inst) {
    const [head, ...cases] = inst.targets.map((target, index) => `${p.typed(inst.operand(index))}, ${p.label(target)}`);
    return `switch ${head} [\n${cases.map((text) => `    ${text}\n`).join("")}  ]`;
  },
  unreachable: () => "unreachable",
  trap: stop,
  unsupported: stop,
  indirectbr: (p, inst) => `${plain(p, inst)}, [${p.labels(inst.targets)}]`,
  callbr: (p, inst) => `${call(p, inst)} to ${p.label(inst.target(0))} [${p.labels(inst.targets.slice(1))}]`,

  invoke: (p, inst) => `${call(p, inst)} to ${p.label(inst.target(0))} ${p.unwind(inst.target(1))}`,
  landingpad(p, inst) {
    const clauses = inst.operands.map(
      (clause) => `${clause.type.kind === "array" ? "filter" : "catch"} ${p.typed(clause)}`,
    );
    return ["landingpad", p.writer.type(inst.type), inst.text, ...clauses].filter(Boolean).join(" ");
  },
  catchpad: pad,
  cleanuppad: pad,
  catchswitch(p, inst) {
    const handlers = [...inst.targets];
    const unwind = p.unwind(inst.text === "to caller" ? undefined : handlers.pop());
    return `catchswitch within ${p.value(inst.operand(0))} [${p.labels(handlers)}] ${unwind}`;
  },
  catchret: (p, inst) => `catchret from ${p.value(inst.operand(0))} to ${p.label(inst.target(0))}`,
  cleanupret: (p, inst) => `cleanupret from ${p.value(inst.operand(0))} ${p.unwind(inst.targets[0])}`,
};

const FORMAT_OF_FAMILY: Partial<Record<Family, InstructionFormat>> = {
  integer: binary,
  float: binary,
  compare: binary,
  cast,
};

function formatOf(op: Op): InstructionFormat {
  if (isIntrinsicOp(op)) return intrinsic;

  return FORMATS[op] ?? FORMAT_OF_FAMILY[OPS[op].family] ?? plain;
}

/** The flag that each of these passes as a last argument. */
const FLAG_ARGUMENTS: Partial<Record<Op, number>> = {
  abs: Flag.nsw,
  ctlz: Flag.zeroIsPoison,
  cttz: Flag.zeroIsPoison,
  memcpy: Flag.volatile,
  memmove: Flag.volatile,
  memset: Flag.volatile,
};

/** The operands whose types are in the name, where that is not just the first. */
const OVERLOADED_OPERANDS: Partial<Record<Op, readonly number[]>> = {
  memcpy: [0, 1, 2],
  memmove: [0, 1, 2],
  memset: [0, 2],
};

function intrinsicCallOf(inst: Instruction): { name: string; args: readonly Value[] } {
  const { op, operands } = inst;
  if (op === "assume") return { name: "llvm.assume", args: operands.slice(0, 1) };
  const overloads = (OVERLOADED_OPERANDS[op] ?? [0]).map((index) => mangledType((operands[index] ?? inst).type));
  const flag = FLAG_ARGUMENTS[op];
  return {
    name: ["llvm", op === "ftrunc" ? "trunc" : op, ...overloads].join("."),
    args: flag === undefined ? operands : [...operands, boolConstant(inst.has(flag))],
  };
}
