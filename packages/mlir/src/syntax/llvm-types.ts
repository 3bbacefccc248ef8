// The types of the `llvm` dialect. Within one of them, others may leave out their `!llvm.`.
import { arrayType, functionType, pointerType, structType, type MlirType } from "../tree/types.ts";
import type { Scanner } from "./scanner.ts";

interface TypeParser extends Scanner {
  type(): MlirType;
}

const BARE_NAME = /(?:ptr|array|struct|func|void|vec|token|label|metadata|target|x86_amx|ppc_fp128)\b/y;

const other = (name: string, body = ""): MlirType => ({ kind: "other", text: `!llvm.${name}${body && `<${body}>`}` });

const member = (p: TypeParser): MlirType => (p.peek(BARE_NAME) ? parseLlvmType(p) : p.type());

/** Older releases gave the pointee, where newer ones give only an address space. */
function parsePointer(p: TypeParser): MlirType {
  const body = p.isAt("<") ? p.skipBrackets().trim() : "0";
  return /^\d{1,8}$/.test(body) ? pointerType(Number(body)) : other("ptr", body);
}

function parseArray(p: TypeParser): MlirType {
  const length = Number(p.match(/\d+/y) ?? p.expected("the length of an array"));
  if (!p.match(/x/y)) p.expected("'x'");
  return arrayType(length, member(p));
}

/** Its name does not bear on a run. */
function parseStruct(p: TypeParser): MlirType {
  if (p.isAt('"')) {
    const name = p.string();
    if (!p.accept(",") || p.accept("opaque")) return other("struct", `"${name}"`);
  }
  const isPacked = p.accept("packed");
  const fields = p.list("()", () => member(p));
  return structType(fields, isPacked);
}

function parseFunction(p: TypeParser): MlirType {
  const result = member(p);
  const listed = p.list("()", () => (p.accept("...") ? undefined : member(p)));
  const inputs = listed.filter((type) => type !== undefined);
  return functionType(inputs, result.text === "!llvm.void" ? [] : [result], inputs.length < listed.length);
}

const COMPOSITES = new Map([
  ["array", parseArray],
  ["struct", parseStruct],
  ["func", parseFunction],
]);

/** What follows `!llvm.` */
export function parseLlvmType(p: TypeParser): MlirType {
  const name = p.word("a type");
  if (name === "ptr") return parsePointer(p);
  const parseBody = COMPOSITES.get(name);
  if (!parseBody) return other(name, p.isAt("<") ? p.skipBrackets() : "");
  p.expect("<");
  const type = p.nested(() => parseBody(p));
  p.expect(">");
  return type;
}
