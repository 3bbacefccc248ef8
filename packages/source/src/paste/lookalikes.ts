// Says what a text with no function in it looks like, and what to do about it.
/* oxlint-disable no-control-regex -- binary files are known by their control characters */
import { Fault } from "@phiddle/ir";
import { headOf, type Line, originOf } from "./lines.ts";

/** A line that gives the kind of text away, and the advice for it. The first that any line matches counts. */
const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  [/^BC[^\s -~]|^[^ -~]{2,3}\x17/, "LLVM bitcode: turn it into text with llvm-dis"],
  [/^ML[^\s -~]R/, "MLIR bytecode: turn it into text with mlir-opt"],
  [/\0/, "a binary file, or UTF-16 with no byte-order mark: save the IR as UTF-8 text"],
  [/^@@ -\d+(?:,\d+)? \+\d|^diff --git /, "a diff: paste the old file or the new one"],
  [/^\((?:module|func)\b/, "WebAssembly text: paste the LLVM IR or MLIR that it was compiled from"],
  [/^=>$/, "a rewrite in Alive's own language, or a part of a report: paste Alive2's output for two whole functions"],
  [/^HloModule\b/, "XLA's HLO: paste one of the .ll files that XLA_FLAGS=--xla_dump_to=DIR writes"],
  [
    /^\.(?:text|globl|section|p2align|cfi_\w+|version)\b|^(?:mov[a-z]*|push[lq]?|ldr|str|addi)\s+[%$\w]+(?:,|$)/,
    "assembly: ask the compiler for IR instead, as with clang -S -emit-llvm",
  ],
  [/^(?:pub )?(?:unsafe )?fn \w+[(<]/, "Rust: compile it with rustc --emit=llvm-ir, and paste the result"],
  [/^def \w+\(.*:$/, "Python: paste the IR that its compiler prints, as with Numba's inspect_llvm()"],
  [
    /^#\s*include\s*[<"]|^(?:static|extern|template|unsigned|void|int|long|float|double|\w+_t)\b[^@%(]*\w\(.*[){};]$/,
    "C or C++: compile it with clang -S -emit-llvm, and paste the result",
  ],
  [
    /^(?:\S+:)?\d+[\s:]+…?%[\w.]+.* = /,
    "numbered lines picked from a file, such as a page of search hits, with no function among them: " +
      "open the file, and paste a whole function",
  ],
  [
    /^%[\w.]+(?::\d+)? = "?[a-z][\w.]*[ "]/,
    "instructions with no function around them: paste the whole function, from its header to its closing '}'",
  ],
];

export function findLookalike(lines: readonly Line[]): Fault | undefined {
  for (const [sign, advice] of LOOKALIKES) {
    const line = lines.find(({ text }) => sign.test(headOf(text.trim())));
    if (line) return new Fault("invalid", `this looks like ${advice}`, originOf(line));
  }
  return undefined;
}
