// `vector.print`, as calls to the printers of MLIR's runner.
import { type Builder, bytesConstant, I16, I64, type Value, VOID } from "@phiddle/ir";
import { callExternal } from "../../lowering/calls.ts";
import { repeat } from "../../lowering/control.ts";
import { addIndices, index, multiplyIndices } from "../../lowering/memory/buffer.ts";
import { addConstantGlobal } from "../../lowering/memory/storage.ts";
import type { Operation } from "../../tree/operation.ts";
import { type MlirType, type MlirVectorType, product, scalarOf } from "../../tree/types.ts";
import { checkCounts } from "../common/checks.ts";
import type { OpDefinition } from "../dialect.ts";

const PUNCTUATION = new Map([
  ["no_punctuation", undefined],
  ["newline", "printNewline"],
  ["comma", "printComma"],
  ["open", "printOpen"],
  ["close", "printClose"],
]);

const FLOAT_PRINTERS = new Map([
  ["f16", "printF16"],
  ["bf16", "printBF16"],
  ["f32", "printF32"],
  ["f64", "printF64"],
]);

const punctuationOf = (op: Operation): string => op.optional("punctuation", "other")?.body.trim() ?? "newline";

function isPrintable(type: MlirType): boolean {
  return type.kind === "index" || (type.kind === "int" && type.bits <= 64) || FLOAT_PRINTERS.has(type.text);
}

function call(b: Builder, printer: string, ...args: Value[]): void {
  callExternal(b, printer, VOID, args);
}

function printScalar(b: Builder, value: Value, type: MlirType): void {
  if (type.kind === "float") {
    const isPassedAsBits = type.format === "half" || type.format === "bfloat";
    return call(b, FLOAT_PRINTERS.get(type.text)!, isPassedAsBits ? b.cast("bitcast", value, I16) : value);
  }
  const isSigned = type.kind === "int" && type.sign !== "u" && type.bits > 1;
  call(b, isSigned ? "printI64" : "printU64", b.resize(value, I64, isSigned ? "sext" : "zext"));
}

/** `( ( 1, 2 ), ( 3, 4 ) )`. A vector of rank 0 prints as one of one element. */
function printVector(b: Builder, vector: Value, type: MlirVectorType): void {
  const shape = type.shape.length > 0 ? type.shape : [1];
  const printFrom = (first: Value, axis: number): void => {
    const size = shape[axis];
    if (size === undefined) return printScalar(b, b.extractElement(vector, first), type.element);
    const stride = index(product(shape.slice(axis + 1)));
    const printNext = (before: Value): Value[] => {
      call(b, "printComma");
      printFrom(addIndices(b, first, multiplyIndices(b, addIndices(b, before, index(1)), stride)), axis + 1);
      return [];
    };
    call(b, "printOpen");
    printFrom(first, axis + 1);
    if (size > 1) repeat(b, index(size - 1), [], printNext);
    call(b, "printClose");
  };
  printFrom(index(0), 0);
}

function printText(b: Builder, text: string): void {
  const bytes = bytesConstant(new TextEncoder().encode(`${text}\0`));
  call(b, "printString", addConstantGlobal(b.fn.module, "text", bytes));
}

export const print: OpDefinition = {
  parse(p, op) {
    p.typedOperands(op);
    while (p.isAt("str") || p.isAt("punctuation")) {
      if (p.word() === "str") op.attributes.set("stringLiteral", { kind: "string", value: p.string() });
      else op.attributes.set("punctuation", p.strippedAttribute("vector.punctuation"));
    }
    p.attributes(op);
    return [];
  },
  verify(op) {
    checkCounts(op, Math.min(op.operands.length, 1), 0);
    const [source] = op.operands;
    if (!PUNCTUATION.has(punctuationOf(op))) op.fail(`expected one of: ${[...PUNCTUATION.keys()].join(", ")}`);
    if (op.optional("stringLiteral", "string") && (source || punctuationOf(op) !== "newline"))
      op.fail("failed to verify that `source` or `punctuation` are not set when printing strings");
    if (source && (source.type.kind === "tensor" || !isPrintable(scalarOf(source.type))))
      op.unsupported(`of '${source.type.text}'`);
  },
  lower(op, cx) {
    const text = op.optional("stringLiteral", "string");
    if (text) return printText(cx.b, text.value);
    const [source] = op.operands;
    if (source?.type.kind === "vector") {
      const { type } = source;
      cx.outline("print", [cx.value(source)], VOID, ({ b }, [vector]) => printVector(b, vector!, type));
    } else if (source) printScalar(cx.b, cx.value(source), source.type);
    const printer = PUNCTUATION.get(punctuationOf(op));
    if (printer) call(cx.b, printer);
  },
};
