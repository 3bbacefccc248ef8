// `func.func` and `func.return`, and their twins in the `llvm` dialect.
import type { Attributes, DataLayout } from "@phiddle/ir";
import { bundle, fromPassed, toPassed } from "../../lowering/calls.ts";
import { Lowering } from "../../lowering/context.ts";
import { Lifetimes } from "../../lowering/lifetimes.ts";
import { isBare, signatureOf, sourceType, storedType } from "../../lowering/types.ts";
import type { Operation } from "../../tree/operation.ts";
import { isBuffer, product, type FunctionType, type MlirType } from "../../tree/types.ts";
import { checkParent, checkTypes } from "../checks.ts";
import { lowersElsewhere, type OpDefinition } from "../dialect.ts";
import { functionAttrs, isWeak, readQualifiers, valueAttrs } from "../llvm/facts.ts";
import { parseYield } from "../syntax.ts";
import { parseSignature } from "./signature.ts";

export function typeOfFunction(op: Operation): FunctionType {
  const { type } = op.attribute(op.attributes.has("type") ? "type" : "function_type", "type");
  return type.kind === "function" ? type : op.fail("requires a function type");
}

function attrsOf(type: MlirType, layout: DataLayout): Attributes {
  if (!isBuffer(type) || !isBare(type) || sourceType(type).kind !== "buffer") return {};
  const bytes = product(type.shape as number[]) * layout.allocSize(storedType(type.element));
  return bytes > 0 ? { dereferenceable: bytes } : {};
}

/** As in MLIR's lowering, attributes reach only a value that is passed as one: not a descriptor, nor one of several results. */
function promisesOf(op: Operation): { params: Attributes[]; result: Attributes } {
  const type = typeOfFunction(op);
  const { params, returns } = signatureOf(type);
  const isPassedWhole = (each: MlirType): boolean =>
    each.kind === "memref" ? isBare(each) : each.kind !== "tensor" && each.kind !== "unranked";
  const whole = functionAttrs(op);
  if (whole.fnAttrs && !type.inputs.every(isPassedWhole))
    op.decline("with LLVM's function attributes, on tensors or descriptors,");
  const hasOneResult = type.results.length === 1 && isPassedWhole(type.results[0]!);
  return {
    params: params.map((param, position) =>
      isPassedWhole(type.inputs[position]!) ? valueAttrs(op, "arg_attrs", position, param) : {},
    ),
    result: { ...(hasOneResult && valueAttrs(op, "res_attrs", 0, returns)), ...whole },
  };
}

export const definition: OpDefinition = {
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
    promisesOf(op);
  },
  declare(op, module) {
    const type = typeOfFunction(op);
    const fn = module.addFunction(op.attribute("sym_name", "string").value, signatureOf(type));
    fn.origin = op.head;
    fn.extent = op.extent;
    fn.source = { params: type.inputs.map(sourceType), results: type.results.map(sourceType), values: [] };
    fn.isWeak = isWeak(op);
    const promised = promisesOf(op);
    fn.returnAttrs = promised.result;
    for (const param of fn.params) {
      const arg = op.regions[0]?.blocks[0]?.args[param.id];
      Object.assign(param, {
        name: arg?.name.slice(1),
        origin: arg?.origin,
        attrs: { ...attrsOf(type.inputs[param.id]!, module.layout), ...promised.params[param.id] },
      });
    }
  },
  define(op, module, unit) {
    const body = op.region();
    if (body.blocks.length === 0) return;
    const fn = module.functions.get(op.attribute("sym_name", "string").value)!;
    const cx = new Lowering(fn, unit, new Lifetimes(body));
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
    if (op.name === "llvm.return" && op.parent?.name === "func.func") op.decline("in a 'func.func'");
    checkParent(op, [op.name.replace(/return$/, "func")]);
    checkTypes(op, op.operands, typeOfFunction(op.parent!).results, "operand", "the enclosing function's result types");
  },
  lower: lowersElsewhere,
};
