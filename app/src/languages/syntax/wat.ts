// Highlighting for WebAssembly text.
import type { MonacoGrammar } from "./grammar.ts";

export const wat: MonacoGrammar = {
  configuration: { brackets: [["(", ")"]], colorizedBracketPairs: [] },
  tokens: {
    tokenizer: {
      root: [
        [/;;.*|\(;.*?;\)/, "comment"],
        [/"(?:[^"\\]|\\.)*"/, "string"],
        [/\$[^\s()]+/, "local"],
        // SIMD stands out, since that is what a reader looks for.
        [/(?:v128|[if]\d+x\d+)\.\w+/, "global"],
        [/[a-z]\w*\.\w+/, "opcode"],
        [/(?:[if](?:32|64)|v128|[if]\d+x\d+|funcref)\b/, "type"],
        [/[-+]?(?:\d[\w.+-]*|inf\b|nan\b)/, "number"],
        [/[a-z]\w*/, "keyword"],
      ],
    },
  },
};
