// Highlighting for LLVM IR.
import { BRACKETS, type EditorLanguage } from "./language.ts";

const OPCODES = `
  ret br switch indirectbr invoke callbr resume catchswitch catchret cleanupret unreachable
  fneg add fadd sub fsub mul fmul udiv sdiv fdiv urem srem frem shl lshr ashr and or xor
  extractelement insertelement shufflevector extractvalue insertvalue
  alloca load store fence cmpxchg atomicrmw getelementptr
  trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr inttoptr bitcast addrspacecast
  gep icmp fcmp phi select freeze call va_arg landingpad catchpad cleanuppad`;
const TYPES = "void half bfloat float double fp128 x86_fp80 ppc_fp128 ptr label token metadata opaque vscale x";
const CONSTANTS = "true false null none undef poison zeroinitializer";

const words = (text: string): string[] => text.trim().split(/\s+/);

export const llvm: EditorLanguage = {
  id: "llvm",
  configuration: {
    comments: { lineComment: ";" },
    brackets: BRACKETS,
    colorizedBracketPairs: [],
    wordPattern: /[%@]"[^"]*"|%[-\w$.#]+|[%@!#]?[-\w$.]+/,
  },
  tokens: {
    opcodes: words(OPCODES),
    types: words(TYPES),
    constants: words(CONSTANTS),
    // Alive2's names may hold a `#`.
    identifier: /(?:[-\w$.#]+|"[^"]*")/,
    tokenizer: {
      root: [
        [/;.*/, "comment"],
        [/^\s*@identifier:/, "label"],
        // A label between the margins of a pasted table.
        [/@identifier:(?=\s*(?:[;|]|$))/, "label"],
        [/(label)(\s+)(%@identifier)/, ["type", "", "label"]],
        [/%@identifier/, "local"],
        [/[@]@identifier/, "global"],
        [/[!#][-\w$.]*/, "metadata"],
        [/c?"[^"]*"?/, "string"],
        [/[usf]?0x[KLMHR]?[\da-fA-F]+|[-+]?\d+(?:\.\d*)?(?:[eE][-+]?\d+)?/, "number"],
        [/i\d+\b/, "type"],
        [
          /[a-zA-Z_][\w.]*/,
          { cases: { "@opcodes": "opcode", "@types": "type", "@constants": "number", "@default": "keyword" } },
        ],
      ],
    },
  },
};
