// The `func` dialect.
import { type Attributes, type DataLayout, didYouMean, symbolConstant, type Value } from "@phiddle/ir";
import { bundle, fromPassed, toPassed, unbundle } from "../../lowering/calls.ts";
import { Lowering } from "../../lowering/context.ts";
import { TensorLiveness } from "../../lowering/memory/bufferize.ts";
import { isBare, signatureOf, storedType, toSourceType } from "../../lowering/types.ts";
import type { Parser, RegionArgument } from "../../syntax/parser.ts";
import type { Attribute } from "../../tree/attributes.ts";
import { type MlirValue, type Operation, typesOf } from "../../tree/operation.ts";
import { functionType, isBuffer, type MlirFunctionType, type MlirType, product } from "../../tree/types.ts";
import { checkCounts, checkParent, checkTypes, typeOfKind } from "../common/checks.ts";
import { parseYield } from "../common/syntax.ts";
import { type Dialect, lowersElsewhere, type OpDefinition } from "../dialect.ts";
import { functionAttrs, isWeak, readQualifiers, valueAttrs } from "../llvm/attributes.ts";

// A function's parameters and results as the text gives them, each of which may have attributes.

interface ParsedSignature {
  /** None if only types are given, as in a declaration. */
  readonly args: RegionArgument[];
  readonly type: MlirFunctionType;
}

function parseAnnotations(p: Parser): Attribute {
  const entries = p.isAt("{") ? p.dictionary() : new Map<string, Attribute>();
  p.skipLocation();
  return { kind: "dictionary", entries };
}

function parseResults(p: Parser, op: Operation): MlirType[] {
  if (!p.accept("->")) return [];
  if (!p.isAt("(")) return [p.type()];
  const items: Attribute[] = [];
  op.attributes.set("res_attrs", { kind: "array", items });
  return p.list("()", () => {
    const type = p.type();
    items.push(parseAnnotations(p));
    return type;
  });
}

/** `(%a: type {attributes}, ...) -> types` */
export function parseSignature(p: Parser, op: Operation): ParsedSignature {
  const [args, inputs, items]: [RegionArgument[], MlirType[], Attribute[]] = [[], [], []];
  const { length } = p.list("()", () => {
    if (p.accept("...")) return;
    const use = p.isAt("%") ? p.use() : undefined;
    const type = use ? p.colonType() : p.type();
    if (use) args.push({ use, type });
    inputs.push(type);
    items.push(parseAnnotations(p));
  });
  op.attributes.set("arg_attrs", { kind: "array", items });
  return { args, type: functionType(inputs, parseResults(p, op), inputs.length < length) };
}

// `func.func` and `func.return`, which are also `llvm.func` and `llvm.return`.

function typeOfFunction(op: Operation): MlirFunctionType {
  const { type } = op.attribute(op.attributes.has("type") ? "type" : "function_type", "type");
  return type.kind === "function" ? type : op.fail("requires a function type");
}

function attrsOf(type: MlirType, layout: DataLayout): Attributes {
  if (!isBuffer(type) || !isBare(type) || toSourceType(type).kind !== "buffer") return {};
  const bytes = product(type.shape as number[]) * layout.allocSize(storedType(type.element));
  return bytes > 0 ? { dereferenceable: bytes } : {};
}

/** As in MLIR's lowering, attributes reach only a value that is passed as one: not a descriptor, nor one of several results. */
function signatureAttrs(op: Operation): { params: Attributes[]; result: Attributes } {
  const type = typeOfFunction(op);
  const { params, returns } = signatureOf(type);
  const isPassedWhole = (each: MlirType): boolean =>
    each.kind === "memref" ? isBare(each) : each.kind !== "tensor" && each.kind !== "unranked";
  const whole = functionAttrs(op);
  if (whole.fnAttrs && !type.inputs.every(isPassedWhole))
    op.unsupported("with LLVM's function attributes, on tensors or descriptors,");
  const hasOneResult = type.results.length === 1 && isPassedWhole(type.results[0]!);
  return {
    params: params.map((param, position) =>
      isPassedWhole(type.inputs[position]!) ? valueAttrs(op, "arg_attrs", position, param) : {},
    ),
    result: { ...(hasOneResult && valueAttrs(op, "res_attrs", 0, returns)), ...whole },
  };
}

export const funcOp: OpDefinition = {
  isIsolated: true,
  parse(p, op) {
    readQualifiers(op, p.match(/(?:\w+\s+)*(?=@)/y)?.split(/\s+/) ?? []);
    op.attributes.set("sym_name", { kind: "string", value: p.symbol() });
    const { args, type } = parseSignature(p, op);
    op.attributes.set("function_type", { kind: "type", type });
    while (p.accept("comdat") || p.accept("vscale_range")) p.skipBrackets();
    p.attributes(op, "attributes");
    if (!p.isAt("{")) p.emptyRegion(op);
    else if (p.region(op, args).blocks.length === 0) p.fail("expected non-empty function body", op.nameOrigin);
    return [];
  },
  verify(op) {
    op.attribute("sym_name", "string");
    const [entry] = op.region().blocks;
    if (entry)
      checkTypes(op, entry.args, typeOfFunction(op).inputs, "entry block argument", "the function's signature");
    signatureAttrs(op);
  },
  declare(op, module) {
    const type = typeOfFunction(op);
    const fn = module.addFunction(op.attribute("sym_name", "string").value, signatureOf(type));
    fn.origin = op.head;
    fn.extent = op.extent;
    fn.source = { params: type.inputs.map(toSourceType), results: type.results.map(toSourceType), values: [] };
    fn.isWeak = isWeak(op);
    const declared = signatureAttrs(op);
    fn.returnAttrs = declared.result;
    for (const param of fn.params) {
      const arg = op.regions[0]?.blocks[0]?.args[param.id];
      Object.assign(param, {
        name: arg?.name.slice(1),
        origin: arg?.origin,
        attrs: { ...attrsOf(type.inputs[param.id]!, module.layout), ...declared.params[param.id] },
      });
    }
  },
  define(op, module, moduleState) {
    const body = op.region();
    if (body.blocks.length === 0) return;
    const fn = module.functions.get(op.attribute("sym_name", "string").value)!;
    const cx = new Lowering(fn, moduleState, new TensorLiveness(body));
    cx.b.origin = op.head;
    body.entry.args.forEach((arg, position) => cx.define(arg, fromPassed(cx.b, arg.type, fn.params[position]!)));
    const { results } = typeOfFunction(op);
    cx.lowerBlocks(body, op.name.replace(/func$/, "return"), (returned) => {
      const passed = returned.map((parts, position) => toPassed(cx.b, results[position]!, parts));
      cx.b.ret(bundle(cx.b, passed));
    });
  },
  lower: lowersElsewhere,
};

export const returnOp: OpDefinition = {
  isTerminator: true,
  parse: parseYield,
  verify(op) {
    if (op.parent?.name === "llvm.mlir.global") return;
    if (op.name === "llvm.return" && op.parent?.name === "func.func") op.unsupported("in a 'func.func'");
    checkParent(op, [op.name.replace(/return$/, "func")]);
    checkTypes(op, op.operands, typeOfFunction(op.parent!).results, "operand", "the enclosing function's result types");
  },
  lower: lowersElsewhere,
};

// Calls, and functions as values.

/** The type of the function that an attribute names, or `undefined` if its signature could not be parsed. */
export function referencedType(
  op: Operation,
  attribute: string,
  symbols: ReadonlyMap<string, Operation>,
  kind = "func.func",
): MlirFunctionType | undefined {
  const { name } = op.attribute(attribute, "symbol");
  const target = symbols.get(name);
  if (target?.name !== kind)
    return op.fail(
      `'${name}' does not reference a valid function${target ? "" : didYouMean(name, symbols.keys(), "@")}`,
    );
  return target.fault && !target.attributes.has("function_type") ? undefined : typeOfFunction(target);
}

export function checkCall(op: Operation, args: readonly MlirValue[], { inputs, results }: MlirFunctionType): void {
  checkTypes(op, args, inputs, "operand", "the callee's parameter types");
  checkTypes(op, op.results, results, "result", "the callee's result types");
}

function lowerCall(op: Operation, cx: Lowering, callee: Value, args: readonly MlirValue[]): void {
  const elementType = signatureOf(functionType(typesOf(args), typesOf(op.results)));
  const passed = args.map((arg) => toPassed(cx.b, arg.type, cx.parts(arg)));
  const returned = cx.b.emit("call", elementType.returns, [callee, ...passed], { elementType });
  const results = unbundle(cx.b, returned, op.results.length);
  op.results.forEach((result, position) => cx.define(result, fromPassed(cx.b, result.type, results[position]!)));
}

const call: OpDefinition = {
  parse(p, op) {
    op.attributes.set("callee", { kind: "symbol", name: p.symbol() });
    const args = p.list("()", () => p.use());
    p.attributes(op);
    p.expect(":");
    const { inputs, results } = p.functionType();
    p.addOperands(op, args, inputs);
    return results;
  },
  verify(op, symbols) {
    const type = referencedType(op, "callee", symbols);
    if (type) checkCall(op, op.operands, type);
  },
  lower: (op, cx) => lowerCall(op, cx, symbolConstant(op.attribute("callee", "symbol").name), op.operands),
};

const callIndirect: OpDefinition = {
  parse(p, op) {
    const uses = [p.use(), ...p.list("()", () => p.use())];
    p.attributes(op);
    p.expect(":");
    const type = p.functionType();
    p.addOperands(op, uses, [type, ...type.inputs]);
    return type.results;
  },
  verify: (op) => checkCall(op, op.operands.slice(1), typeOfKind(op, op.operand(0), "function")),
  lower: (op, cx) => lowerCall(op, cx, cx.value(op.operand(0)), op.operands.slice(1)),
};

export const functionConstant: OpDefinition = {
  parse(p, op) {
    p.attributes(op);
    op.attributes.set("value", { kind: "symbol", name: p.symbol() });
    return [p.colonType()];
  },
  verify(op, symbols) {
    checkCounts(op, 0, 1);
    const type = referencedType(op, "value", symbols);
    if (type) checkTypes(op, op.results, [type], "result", "the referenced function's");
  },
  lower: (op, cx) => cx.define(op.result(), symbolConstant(op.attribute("value", "symbol").name)),
};

export const func: Dialect = {
  name: "func",
  ops: { func: funcOp, return: returnOp, call, call_indirect: callIndirect, constant: functionConstant },
  spellings: { func: "func", "builtin.func": "func", return: "return", call: "call", call_indirect: "call_indirect" },
};
