// Where LLVM text defines and uses names, and which of them may be renamed.
import {
  type BoundSymbol,
  hasSigil,
  keyOf,
  type Mention,
  nameText,
  openScope,
  type Origin,
  type SymbolKind,
  type SymbolSyntax,
  type SymbolTable,
  type Token,
  tokensOf,
} from "@phiddle/ir";

const TOKEN = /(;.*|\/\*[^]*?(?:\*\/|$))|[%@]?"[^"\r\n]*"|%[-\w$.]*#[-\w$.#%]*|[%@!#]?[-\w$.]+(?:#[-\w$.#]*(?=:))?|\S/g;
const NUMBER = /^\d+$/;
const TYPE_DEFINITION = /(%(?:[-\w$.]+|"[^"\r\n]*"))\s*=\s*type\b/g;
const BEFORE_TYPE = /^(?:alloca|load|getelementptr|inbounds|nusw|nuw|volatile|atomic|phi|to|x)$/;
const AFTER_TYPE = /^[ \t]*(?:[*%@{]|zeroinitializer|undef|poison)/;
const TYPED_ATTRIBUTE = /^(?:byval|byref|sret|elementtype|inalloca|preallocated)$/;

function typeNames(text: string): Set<string> {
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

function locals(text: string, extent: Origin, types: ReadonlySet<string>): Mention[] {
  const scope = openScope(extent);
  const tokens = [...tokensOf(text, TOKEN, extent)];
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

function globals(text: string, isType: (token: Token) => boolean): Mention[] {
  const scope = openScope({ start: 0, end: text.length });
  const mentions: Mention[] = [];
  let awaitsFunction = false;
  for (const token of tokensOf(text, TOKEN)) {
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

function takesAddressOf(key: string, text: string): boolean {
  const addresses = text.matchAll(/blockaddress\s*\([^,()]*,\s*([^()]*?)\s*\)/g);
  return [...addresses].some(([, block]) => keyOf(block!) === key);
}

/** LLVM numbers what has no name by counting on from the last number. */
function nextNumbered({ key }: BoundSymbol, { symbols }: SymbolTable): BoundSymbol | undefined {
  const numberOf = (other: string): number =>
    other[0] === key[0] && NUMBER.test(other.slice(1)) ? Number(other.slice(1)) : NaN;
  const later = symbols.filter((other) => numberOf(other.key) > numberOf(key));
  return later.toSorted((a, b) => numberOf(a.key) - numberOf(b.key))[0];
}

function refuseRename(symbol: BoundSymbol, wanted: string, table: SymbolTable, text: string): string | undefined {
  const { name, kind, key } = symbol;
  if (kind === "alias") return "Metadata and attribute groups have numbers, not names.";
  if (key.startsWith("@llvm.")) return `${name} is a name that LLVM gives a meaning.`;
  if (kind === "block" && takesAddressOf(key, text)) return `A blockaddress refers to ${name}.`;
  const shifted = nextNumbered(symbol, table);
  if (shifted && !shifted.definition) {
    return `${shifted.name} takes its number from ${name}. Write its definition out first, as a label or a result.`;
  }
  if (NUMBER.test(wanted)) return "LLVM gives out numbers in order. Choose a name that is not a number.";
  return `${name[0]}${wanted}`.startsWith("@llvm.")
    ? "Names that begin with llvm. are kept for intrinsics."
    : undefined;
}

export const symbols: SymbolSyntax = {
  token: TOKEN,
  label: /^[ \t]*([-\w$.]+|"[^"\r\n]*"):/dgm,
  findMentions(text) {
    const types = typeNames(text);
    return {
      locals: (extent) => locals(text, extent, types),
      globals: (isLocal) => globals(text, (token) => types.has(keyOf(token.text)) && !isLocal(token.start)),
    };
  },
  refuseRename,
  spell: (name) => nameText(name),
};
