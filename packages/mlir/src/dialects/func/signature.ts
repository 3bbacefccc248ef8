// A function's parameters and results as the text gives them, each of which may have attributes.
import type { Argument, Parser } from "../../syntax/parser.ts";
import type { Attribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { functionType, type FunctionType, type MlirType } from "../../tree/types.ts";

interface Signature {
  /** None if only types are given, as in a declaration. */
  readonly args: Argument[];
  readonly type: FunctionType;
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
export function parseSignature(p: Parser, op: Operation): Signature {
  const [args, inputs, items]: [Argument[], MlirType[], Attribute[]] = [[], [], []];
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
