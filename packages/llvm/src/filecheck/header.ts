// The first line of a rebuilt function. Whatever part of it the CHECK lines leave out is the original's.
import { isNumberName } from "../keywords.ts";
import { incompleteChecks } from "./directives.ts";
import { NAME, withoutComments } from "./patterns.ts";
import type { Section } from "./sections.ts";

/** `define i32 `, `(i32 %x)` and ` nounwind `. Each is absent unless it is there in full. */
interface HeaderParts {
  readonly result: string | undefined;
  readonly params: string | undefined;
  readonly properties: string | undefined;
}

const AROUND_NAME = new RegExp(String.raw`^([^@]*)@${NAME}\s*(.*)$`, "s");
const BEFORE_ATTRIBUTES = /^(?: ?(?:\w*unnamed_addr|addrspace\(\d+\)))*/;
/** A wildcard, or a capture that is no name. */
export const UNSPELLED = /«»|(?<![%!#@])«[^»]*»(?!:$)/;

/** Where the parenthesis that opens the text is closed; 0 if it is not. */
function endOfParams(text: string): number {
  if (!text.startsWith("(")) return 0;
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"[^"]*"|[()]/g)) {
    if (token === "(") depth++;
    else if (token === ")" && --depth === 0) return index + 1;
  }
  return 0;
}

function split(code: string): HeaderParts {
  const [, result = "", rest = ""] = AROUND_NAME.exec(code) ?? [];
  const end = endOfParams(rest);
  const brace = rest.indexOf("{", end);
  const spelled = (part: string, isThere: boolean): string | undefined =>
    isThere && !UNSPELLED.test(part) ? part : undefined;
  return {
    result: spelled(result, /^define\s+\S/.test(result)),
    params: spelled(rest.slice(0, end), end > 0),
    properties: spelled(rest.slice(end, brace), end > 0 && brace >= 0),
  };
}

/** `original` is the text of the function before the pass, and `fill` finishes what comes from the CHECK line. */
export function rebuildHeader(
  { header: line, attributes }: Section,
  name: string,
  original: string,
  fill: (code: string) => string,
): string {
  const checked = split(line.code);
  const known = split(withoutComments(original).replace(/\s+/g, " "));
  if (checked.params === undefined && /\(.*%«[^»]/.test(line.code)) {
    throw incompleteChecks(line, "they give only a part of the parameters");
  }
  const part = (key: keyof HeaderParts): string => {
    const text = checked[key] === undefined ? known[key] : fill(checked[key]);
    if (text === undefined) throw incompleteChecks(line, "they do not give its signature");
    return text;
  };
  // A `Function Attrs:` line tells of attributes even where the header does not.
  const added = checked.properties === undefined && attributes ? ` ${attributes}` : "";
  const properties = part("properties").replace(BEFORE_ATTRIBUTES, (before) => before + added);
  return `${part("result")}@${name}${part("params")}${properties}{`;
}

/** As LLVM writes them. One with no name has its number. */
export function paramNames(header: string): string[] {
  const list = split(header).params?.slice(1, -1) ?? "";
  const params = [""];
  let depth = 0;
  for (const [token] of list.matchAll(/"[^"]*"|./g)) {
    depth += Number("([{<".includes(token)) - Number(")]}>".includes(token));
    if (token === "," && depth === 0) params.push("");
    else params[params.length - 1] += token;
  }
  let number = 0;
  return params
    .map((param) => param.trim())
    .filter((param) => param !== "" && param !== "...")
    .map((param) => {
      const name = new RegExp(String.raw`[\s*]%(${NAME})$`).exec(param)?.[1] ?? String(number);
      if (isNumberName(name)) number = Number(name) + 1;
      return name;
    });
}
