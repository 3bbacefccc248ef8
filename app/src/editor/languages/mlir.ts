// Highlighting for MLIR.
import { BRACKETS, type EditorLanguage } from "./language.ts";

export const mlir: EditorLanguage = {
  id: "mlir",
  configuration: {
    comments: { lineComment: "//" },
    brackets: BRACKETS,
    colorizedBracketPairs: [],
    wordPattern: /@"[^"]*"|[%^][-\w$.]+|[@!#]?[\w$.]+/,
  },
  tokens: {
    bareOps: ["module", "func", "return", "call"],
    constants: ["true", "false", "unit"],
    identifier: /[\w$.][-\w$.]*/,
    scalarType: /(?:[su]?i\d+|[bt]?f\d+(?:E\w+)?|index|none)\b/,
    containerType: /(?:memref|tensor|vector|complex|tuple)(?=<)/,
    tokenizer: {
      root: [
        [/\/\/.*/, "comment"],
        [/\^@identifier/, "label"],
        [/%@identifier(?:#\d+)?/, "local"],
        [/[@](?:@identifier|"[^"]*")/, "global"],
        [/#@identifier/, "metadata"],
        [/!@identifier/, "type"],
        [/"\w+\.[\w.]+"(?=\()/, "opcode"],
        [/"(?:[^"\\]|\\.)*"?/, "string"],
        [/(?:(?:\d+|[?*]|\[\d+\])x)*(?:@scalarType|@containerType)/, "type"],
        [/0x[\da-fA-F]+|-?\d+(?:\.\d*)?(?:[eE][-+]?\d+)?/, "number"],
        [/[ds]\d+\b/, "local"],
        [/[a-zA-Z_]\w*\.[\w.$]+/, "opcode"],
        [/[a-zA-Z_][\w$]*/, { cases: { "@bareOps": "opcode", "@constants": "number", "@default": "keyword" } }],
      ],
    },
  },
};
