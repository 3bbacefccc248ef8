// Finds the names that a demangler has put in without quotes, as Compiler Explorer and `c++filt` do: `@ns::f(int)`.

const FUNCTION = /(?:^|\s)(?:define|declare|call|invoke) [^@\n\r]*(?:@([^"].*))?/gm;
const VARIABLE = /^[ \t]*[@$](.+?) = /gm;
const LABEL = /^[ \t]*([^\s;%@$][^;\n\r]*):[ \t]*(?:;|$)/gm;

const AFTER_PARAMETERS =
  /[ \t]*(?:$|;)|, !| (?:[{#!]|\[ "|(?:to label|(?:local_)?unnamed_addr|addrspace|section|comdat|align|personality)\b)/y;
const SIGNATURE = /::|\)(?: const| volatile| &&?| \[clone [\w.]+\])*$/;
const QUALIFIED = /::|[(<]| for /;
/** No demangler writes these, so the text has run on into IR. */
const FOREIGN = /[";@]| %\w/;

/** What stands before the IR's own parameters, which are the first parentheses that more IR follows. */
function nameBeforeParameters(text: string): string {
  let [depth, opening] = [0, 0];
  for (const { 0: bracket, index } of text.matchAll(/[()]/g)) {
    if (bracket === "(" && depth === 0) opening = index;
    depth += bracket === "(" ? 1 : -1;
    AFTER_PARAMETERS.lastIndex = index + 1;
    if (depth === 0 && AFTER_PARAMETERS.test(text)) return text.slice(0, opening);
  }
  return "";
}

/** Sorted. Valid IR has none. */
export function findDemangledNames(source: string): string[] {
  if (!source.includes("::") && !source.includes(")(")) return [];
  const captured = (pattern: RegExp): string[] => Array.from(source.matchAll(pattern), (match) => match[1] ?? "");
  const isName = (shape: RegExp) => (name: string) => !FOREIGN.test(name) && shape.test(name);
  const functions = captured(FUNCTION).map(nameBeforeParameters).filter(isName(SIGNATURE));
  if (functions.length === 0) return [];
  const others = [...captured(VARIABLE), ...captured(LABEL)].filter(isName(QUALIFIED));
  return [...new Set([...functions, ...others])].toSorted();
}

function lastNotAfter(sorted: readonly string[], text: string): string | undefined {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! <= text) low = middle + 1;
    else high = middle;
  }
  return sorted[low - 1];
}

/** The length of the longest name that the text begins with, or 0. */
export function lengthOfName(names: readonly string[], text: string): number {
  for (let name = lastNotAfter(names, text); name !== undefined; name = lastNotAfter(names, text)) {
    let shared = 0;
    while (shared < name.length && name[shared] === text[shared]) shared++;
    if (shared === name.length) return shared;
    text = text.slice(0, shared);
  }
  return 0;
}
