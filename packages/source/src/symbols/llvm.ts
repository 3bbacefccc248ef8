// Where LLVM text defines and uses names.
import type { Span, SymbolKind } from "@phiddle/protocol";
import { type Mention, openScope } from "./scopes.ts";
import { hasSigil, keyOf, type Token, tokensOf } from "./tokens.ts";

const TYPE_DEFINITION = /(%(?:[-\w$.]+|"[^"\r\n]*"))\s*=\s*type\b/g;
const BEFORE_TYPE = /^(?:alloca|load|getelementptr|inbounds|nusw|nuw|volatile|atomic|phi|to|x)$/;
const AFTER_TYPE = /^[ \t]*(?:[*%@{]|zeroinitializer|undef|poison)/;
const TYPED_ATTRIBUTE = /^(?:byval|byref|sret|elementtype|inalloca|preallocated)$/;

export function typeNames(text: string): Set<string> {
  return new Set(Array.from(text.matchAll(TYPE_DEFINITION), ([, name]) => keyOf(name!)));
}

/** Types and values share a sigil, and may share a name. */
function standsAsType(tokens: readonly Token[], at: number, text: string): boolean {
  const { end } = tokens[at]!;
  if (tokens[at + 1]?.text === "=") return false;
  return (
    BEFORE_TYPE.test(tokens[at - 1]?.text ?? "") ||
    TYPED_ATTRIBUTE.test(tokens[at - 2]?.text ?? "") ||
    AFTER_TYPE.test(text.slice(end, end + 40))
  );
}

export function llvmLocals(text: string, extent: Span, types: ReadonlySet<string>): Mention[] {
  const scope = openScope(extent);
  const tokens = [...tokensOf(text, "llvm", extent)];
  const mentions: Mention[] = [];
  let depth = 0;
  let part: "result" | "parameters" | "body" = "result";
  for (const [at, token] of tokens.entries()) {
    const next = tokens[at + 1]?.text;
    if (part === "result" && hasSigil(token, "@")) part = "parameters";
    if ("([{<".includes(token.text)) depth++;
    if (")]}>".includes(token.text) && --depth === 0 && part === "parameters") part = "body";

    if (text[token.end] === ":" && depth <= 1) {
      mentions.push({ ...token, text: token.text.replace(/^%?/, "%"), scope, defines: "block" });
    } else if (hasSigil(token, "%") && !(types.has(keyOf(token.text)) && standsAsType(tokens, at, text))) {
      const endsParameter = (next === "," || next === ")") && !"(,".includes(tokens[at - 1]!.text);
      const isDefined = next === "=" || (part === "parameters" && depth === 1 && endsParameter);
      mentions.push({ ...token, scope, defines: isDefined ? "value" : undefined });
    }
  }
  const defined = new Set(mentions.filter(({ defines }) => defines).map((mention) => keyOf(mention.text)));
  return mentions.filter((mention) => defined.has(keyOf(mention.text)) || !types.has(keyOf(mention.text)));
}

const ASSIGNED: Record<string, SymbolKind> = { "@": "global", "%": "type", "!": "alias", "#": "alias" };

export function llvmGlobals(text: string, isType: (token: Token) => boolean): Mention[] {
  const scope = openScope({ start: 0, end: text.length });
  const mentions: Mention[] = [];
  let awaitsFunction = false;
  for (const token of tokensOf(text, "llvm")) {
    const last = mentions.at(-1);
    if (token.text === "define" || token.text === "declare") awaitsFunction = text[token.end] !== ":";
    else if (token.text === "=" && last && !/\S/.test(text.slice(last.end, Math.min(token.start, last.end + 80)))) {
      last.defines = ASSIGNED[last.text[0]!];
    } else if (hasSigil(token, "@")) {
      mentions.push({ ...token, scope, defines: awaitsFunction ? "function" : undefined });
      awaitsFunction = false;
    } else if (/^[!#]\d/.test(token.text) || (hasSigil(token, "%") && isType(token))) {
      mentions.push({ ...token, scope });
    }
  }
  return mentions;
}
