// The syntax of every instruction, by its opcode.
import {
  type Block,
  type Family,
  Flag,
  I1,
  I32,
  type Instruction,
  intConstant,
  isIntrinsicOp,
  NO_ATTRS,
  type Op,
  OPS,
  pointerType,
  structType,
  type Value,
  VOID,
} from "@phiddle/ir";
import { wordSet } from "../../keywords.ts";
import { withPointee } from "../attributes.ts";
import { readCall } from "./calls.ts";
import { readTypedConstant } from "../constants.ts";
import { maskIndices, readAccessedType, readFlags, readPredicate, resultType } from "../operations.ts";
import type { InstructionSyntax, Statement } from "./statement.ts";
import { TOKEN } from "../types.ts";

// The syntax of the instructions that throw and catch.

function readLandingPad(s: Statement): Instruction {
  const { reader } = s;
  const type = s.type();
  if (reader.acceptWord("personality")) s.fn.personality = readTypedConstant(s.context);
  const text = reader.acceptWord("cleanup") ? "cleanup" : "";
  const clauses: Value[] = [];
  while (reader.acceptWord("catch") || reader.acceptWord("filter")) clauses.push(s.typedValue());
  return s.emit(type, clauses, { text });
}

function tokenAfter(s: Statement, word: "within" | "from"): Value {
  s.reader.expectWord(word);
  return s.value(TOKEN);
}

/** `unwind label %name`, or `unwind to caller`, which is no block. */
function readUnwindTargets(s: Statement): Block[] {
  s.reader.expectWord("unwind");
  if (!s.reader.acceptWord("to")) return [s.label()];
  s.reader.expectWord("caller");
  return [];
}

const pad: InstructionSyntax = (s) => {
  const parent = tokenAfter(s, "within");
  s.reader.expect("[");
  return s.emit(TOKEN, [parent, ...s.reader.list("]", () => s.typedValue())]);
};

const UNWINDING: Partial<Record<Op, InstructionSyntax>> = {
  invoke: (s) => readCall(s, () => [s.labelAfter("to"), s.labelAfter("unwind")]),
  landingpad: readLandingPad,
  resume: (s) => s.emit(VOID, [s.typedValue()]),
  catchpad: pad,
  cleanuppad: pad,
  catchswitch(s) {
    const parent = tokenAfter(s, "within");
    const handlers = s.labels();
    const unwind = readUnwindTargets(s);
    return s.emit(TOKEN, [parent], { text: unwind.length > 0 ? "" : "to caller" }, [...handlers, ...unwind]);
  },
  catchret: (s) => s.emit(VOID, [tokenAfter(s, "from")], undefined, [s.labelAfter("to")]),
  cleanupret: (s) => s.emit(VOID, [tokenAfter(s, "from")], undefined, readUnwindTargets(s)),
};

const ORDERINGS = wordSet("unordered monotonic acquire release acq_rel seq_cst");
const ATOMIC_OPERATIONS = wordSet(`
  xchg add sub and nand or xor max min umax umin fadd fsub fmax fmin fmaximum fminimum fmaximumnum fminimumnum
  uinc_wrap udec_wrap usub_cond usub_sat`);

/** `op flags type a, b` */
const binary: InstructionSyntax = (s) => {
  const flags = readFlags(s.reader, s.op);
  const predicate = OPS[s.op].family === "compare" ? readPredicate(s.reader, s.op) : undefined;
  const left = s.typedValue();
  s.reader.expect(",", "',' and a second operand");
  const operands = [left, s.value(left.type)];
  return s.emit(resultType(s.op, operands), operands, { flags, predicate });
};

/** `op flags type a to type` */
const cast: InstructionSyntax = (s) => {
  const flags = readFlags(s.reader, s.op);
  const value = s.typedValue();
  s.reader.expectWord("to", "'to' and the type to cast to");
  return s.emit(s.type(), [value], { flags, attrs: s.pointeeAttrs() });
};

function readOperands(s: Statement, count: number): Value[] {
  const operands = [s.typedValue()];
  while (operands.length < count) operands.push(s.nextValue());
  return operands;
}

/** `op flags type a, type b, ...` */
function withOperands(count: number): InstructionSyntax {
  return (s) => {
    const flags = readFlags(s.reader, s.op);
    const operands = readOperands(s, count);
    const attrs = s.op === "select" ? s.pointeeAttrs() : NO_ATTRS;
    return s.emit(resultType(s.op, operands), operands, { flags, attrs });
  };
}

/** `op type a, ..., 0, 1` */
function withPath(count: number): InstructionSyntax {
  return (s) => {
    const operands = readOperands(s, count);
    const indices: number[] = [];
    s.reader.expect(",", "',' and an index");
    do indices.push(s.reader.expectCount("an index: a plain number, with no type"));
    while (s.acceptOperandComma());
    return s.emit(resultType(s.op, operands, indices), operands, { indices });
  };
}

/** A run has one thread, so no ordering changes it. */
function skipOrderings({ reader }: Statement, count: number): void {
  if (reader.acceptWord("syncscope")) reader.skipGroup();
  reader.acceptWord("singlethread");
  for (let index = 0; index < count; index++) {
    if (!reader.acceptOneOf(ORDERINGS)) throw reader.expected("an ordering, such as 'seq_cst'");
  }
}

function readAlloca(s: Statement): Instruction {
  const { reader, context } = s;
  reader.acceptWord("inalloca");
  reader.acceptWord("swifterror");
  const elementType = s.type();
  const count = s.acceptOperandComma() ? s.typedValue() : intConstant(I32, 1);
  let align = context.module.layout.preferredAlignOf(elementType);
  let space = 0;
  // The address space is part of the result's type, so this cannot wait for the trailer.
  reader.lookAhead(() => {
    while (reader.accept(",") && !reader.is("metadata")) {
      if (reader.acceptWord("align")) align = reader.expectAlignment() || align;
      else space = reader.acceptAddressSpace() ?? space;
    }
  });
  return s.emit(pointerType(space), [count], { elementType, align });
}

function readPhi(s: Statement): Instruction {
  const { reader } = s;
  const flags = readFlags(reader, s.op);
  const phi = s.emit(s.type(), [], { flags, attrs: s.pointeeAttrs() });
  // A block that nothing branches to may have a phi with no entries.
  if (!reader.is("[") && (reader.is(",") || reader.startsLine)) return phi;
  do {
    reader.expect("[", "an incoming value and its block, as in '[ 0, %entry ]'");
    const value = s.value(phi.type);
    reader.expect(",");
    phi.addIncoming(value, s.locals.readBlock());
    reader.expect("]");
  } while (s.acceptOperandComma());
  return phi;
}

function readBranch(s: Statement): Instruction {
  if (s.reader.isWord("label")) return s.emit(VOID, [], undefined, [s.label()]);
  if (s.reader.is("local") && !s.context.types.definitions.has(s.reader.name)) {
    throw s.reader.expected("'label' and a block, or 'i1' and a condition");
  }
  const condition = s.typedValue();
  s.reader.expect(",", "',' and the block for true");
  const whenTrue = s.label();
  s.reader.expect(",", "',' and the block for false");
  return s.emit(VOID, [condition], undefined, [whenTrue, s.label()]);
}

function readSwitch(s: Statement): Instruction {
  const { reader } = s;
  const operands = [s.typedValue()];
  reader.expect(",", "',' and the default block");
  const targets = [s.label()];
  reader.expect("[", "'[' and the cases");
  while (!reader.accept("]")) {
    operands.push(readTypedConstant(s.context));
    reader.expect(",");
    targets.push(s.label());
  }
  return s.emit(VOID, operands, undefined, targets);
}

const OF_FAMILY: Partial<Record<Family, InstructionSyntax>> = { integer: binary, float: binary, compare: binary, cast };

const OF_OP: Partial<Record<Op, InstructionSyntax>> = {
  fneg: withOperands(1),
  freeze: withOperands(1),
  select: withOperands(3),
  bitcast: cast,
  extractelement: withOperands(2),
  insertelement: withOperands(3),
  shufflevector(s) {
    const operands = readOperands(s, 2);
    const { end } = s.reader;
    const indices = maskIndices(s.reader, s.nextValue(), s.reader.since(end));
    return s.emit(resultType(s.op, operands, indices), operands, { indices });
  },
  extractvalue: withPath(1),
  insertvalue: withPath(2),

  alloca: readAlloca,
  getelementptr(s) {
    const flags = readFlags(s.reader, s.op);
    const { accessed, pointer } = readAccessedType(s.context);
    const operands = [s.value(pointer)];
    while (s.acceptOperandComma()) operands.push(s.typedValue());
    return s.emit(resultType(s.op, operands), operands, { flags, elementType: accessed });
  },
  load(s) {
    const isAtomic = s.reader.acceptWord("atomic");
    const flags = readFlags(s.reader, s.op) | (isAtomic ? Flag.atomic : 0);
    const { accessed, pointee, pointer } = readAccessedType(s.context);
    const address = s.value(pointer);
    if (isAtomic) skipOrderings(s, 1);
    const align = s.context.module.layout.alignOf(accessed);
    return s.emit(accessed, [address], { flags, align, attrs: withPointee(NO_ATTRS, pointee) });
  },
  store(s) {
    const isAtomic = s.reader.acceptWord("atomic");
    const flags = readFlags(s.reader, s.op) | (isAtomic ? Flag.atomic : 0);
    const operands = readOperands(s, 2);
    if (isAtomic) skipOrderings(s, 1);
    return s.emit(VOID, operands, { flags, align: s.context.module.layout.alignOf(operands[0]!.type) });
  },
  atomicrmw(s) {
    const flags = readFlags(s.reader, s.op);
    s.reader.acceptWord("elementwise");
    const text = s.reader.acceptOneOf(ATOMIC_OPERATIONS);
    if (!text) throw s.reader.expected("an operation, such as 'add' or 'xchg'");
    const operands = readOperands(s, 2);
    skipOrderings(s, 1);
    const { type } = operands[1]!;
    return s.emit(type, operands, { flags, text, align: s.context.module.layout.storeSize(type) });
  },
  cmpxchg(s) {
    s.reader.acceptWord("weak");
    const flags = readFlags(s.reader, s.op);
    const operands = readOperands(s, 3);
    skipOrderings(s, 2);
    const { type } = operands[1]!;
    return s.emit(structType([type, I1]), operands, { flags, align: s.context.module.layout.storeSize(type) });
  },
  fence(s) {
    skipOrderings(s, 1);
    return s.emit(VOID, []);
  },
  va_arg(s) {
    const list = s.typedValue();
    s.reader.expect(",");
    return s.emit(s.type(), [list]);
  },

  phi: readPhi,
  call: (s) => readCall(s),
  ret(s) {
    const type = s.context.types.read();
    return s.emit(VOID, type === VOID ? [] : [s.value(type)]);
  },
  br: readBranch,
  switch: readSwitch,
  unreachable: (s) => s.emit(VOID, []),
  indirectbr(s) {
    const address = s.typedValue();
    s.reader.expect(",");
    return s.emit(VOID, [address], undefined, s.labels());
  },
  callbr: (s) => readCall(s, () => [s.labelAfter("to"), ...s.labels()]),

  ...UNWINDING,
};

export const INSTRUCTIONS: ReadonlyMap<string, { readonly op: Op; readonly syntax: InstructionSyntax }> = new Map(
  (Object.keys(OPS) as Op[]).flatMap((op) => {
    const syntax = OF_OP[op] ?? OF_FAMILY[OPS[op].family];
    return syntax && !isIntrinsicOp(op) ? [[op, { op, syntax }]] : [];
  }),
);
