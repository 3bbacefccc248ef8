import { Fault } from "@phiddle/ir";
import { describe, expect, test } from "vitest";
import { cleanPaste } from "./index.ts";
import fc from "fast-check";

const LLVM = `; ModuleID = 'half.c'
target triple = "wasm32"
@note = constant [11 x i8] c"| > {; \u00a0 |"

define i32 @half(i32 %0) #0 {
; CHECK-LABEL: define i32 @half(
  br label %2

2:                ; preds = %1
  %3 = sdiv i32 %0, 2
  ret i32 %3
}

attributes #0 = { nounwind }`;

const MLIR = `#map = affine_map<(d0) -> (d0 + 1)>
module {
  // CHECK-LABEL: func.func @next(
  func.func @next(%i: index) -> index attributes {note = "\\"}"} {
    %j = affine.apply #map(%i)
    return %j : index
  }
}`;

const codeLines = (text: string): string[] =>
  text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
const eachLine =
  (change: (line: string, number: number) => string) =>
  (text: string): string =>
    text
      .split("\n")
      .map((line, index) => change(line, index + 1))
      .join("\n");
const shape = (text: string): string => text.replace(/[^\r\n]/g, ".");
const constant = (value: number, name = "f"): string => `define i32 @${name}() {\n  ret i32 ${value}\n}`;
const messages = (text: string): string[] => cleanPaste(text).diagnostics.map((d) => `${d.severity}: ${d.message}`);

const WRAPPINGS: Record<string, (text: string) => string> = {
  prose: (text) => `I define a loop (twice), and\ndeclare it too:\n\n${text}\nThanks {in advance!`,
  fences: (text) => `\`\`\`c\nint f() { return 1; }\n\`\`\`\n\`\`\`llvm\n${text}\n\`\`\``,
  shell: (text) => `me@box:~$ cat k\n${text}\nme@box:~$ `,
  "CRLF and BOM": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  quotes: eachLine((line) => `> > ${line}`.trimEnd()),
  gutter: eachLine((line, number) => `${String(number + 92).padStart(4)} ${line}`),
  grep: eachLine((line, number) => (number % 2 ? `k.ll:${number}:${line}` : `k.ll-${number}-${line}`)),
  log: eachLine((line, number) => `[12:00:${number * 7} pass.cc:88] ${line}`),
  table: (text) => eachLine((line) => `| ${line} | |`)(text).replace("{ | |\n", "$&| --- | --- |\n"),
  "cat -E": eachLine((line) => `${line}$`),
  "a new file in a diff": (text) => `--- /dev/null\n+++ b/k\n@@ -0,0 +1,9 @@\n${eachLine((line) => `+${line}`)(text)}`,
  "odd spaces": eachLine((line) => line.replace(/^ +/, (indent) => "\u00a0".repeat(indent.length)) + "\u200b"),
};

describe.each([
  ["llvm", LLVM],
  ["mlir", MLIR],
])("%s", (language, clean) => {
  test("a clean file is unchanged", () => {
    expect(cleanPaste(clean)).toEqual({ text: clean, language, reports: [], ignored: [], dumps: [], diagnostics: [] });
  });

  test.each(Object.entries(WRAPPINGS))("%s", (_, wrap) => {
    const paste = cleanPaste(wrap(clean));
    expect(paste).toMatchObject({ language, diagnostics: [] });
    expect(codeLines(paste.text)).toEqual(codeLines(clean));
    expect(shape(paste.text)).toBe(shape(wrap(clean)));
  });
});

test.each([
  "define { i32, i8 }\n@f(i32,\n...\n)\nnounwind\n{\n  ret { i32, i8 } undef\n}",
  '@a = global [2 x i32]\n  [i32 1,\ni32 2]\n, align 4\n@s = constant [3 x i8] c"a\n}"',
  `/* not {\n${constant(1)}\n*/\n${constant(2)}`,
  "define i32 @f() { ret i32 1 } define i32 @g() { ret i32 2 }",
  "func.func private @g(i32)\nfunc.func @f(%a: i32)\n-> i32\n{\nreturn %a : i32\n}",
  "; only a comment",
])("valid code in an odd layout is unchanged: %j", (text) => {
  expect(cleanPaste(text)).toMatchObject({ text, ignored: [], diagnostics: [] });
});

test("what was ignored is listed, with its reason", () => {
  const source = `Hello,\nall\n> ${constant(1).replaceAll("\n", "\n> ")}`;
  const ignored = cleanPaste(source).ignored.map(({ start, end, reason }) => `${source.slice(start, end)}: ${reason}`);
  expect(ignored).toEqual(["Hello,\nall: text outside the IR", ...Array(3).fill(">: a prefix that the lines share")]);
});

test("a prefix on the first line alone is cleared", () => {
  expect(cleanPaste(`I0101 jit.cc:9] ${constant(1)}`).text.trim()).toBe(constant(1));
});

test("a prefix on all but the first line is cleared", () => {
  expect(codeLines(cleanPaste("define i32 @f() {\n9 |   ret i32 1\n10 | }").text)).toEqual(codeLines(constant(1)));
});

test("an invisible character does not split its word", () => {
  const { text } = cleanPaste('\x1b[1mdefine\x1b[0m i32 @"\x1b[32ma b\x1b[0m"() {\n  ret i32 1\u200b2\n}');
  expect(text.replace(/ +/g, " ")).toBe(' define i32 @"a b" () {\n ret i32 12 \n}');
});

test("a string keeps its colours and invisible characters", () => {
  const text = '@s = constant [7 x i8] c"\x1b[1m\u200b"';
  expect(cleanPaste(text).text).toBe(text);
});

describe("a pass dump", () => {
  const dump = (comment: string, ...versions: string[]): string =>
    versions.map((version) => `${comment} *** IR Dump After Pass ***\n${version}`).join("\n");
  const kept = (text: string): string[] => codeLines(cleanPaste(text).text).filter((line) => !line.includes("IR Dump"));

  test("keeps the last version of each function", () => {
    const text = dump(";", constant(1), constant(5, "g"), constant(2));
    expect(kept(text)).toEqual(codeLines(`${constant(5, "g")}\n${constant(2)}`));
    expect(messages(text)).toEqual(["note: the pass dump has 2 versions of '@f', and this last one is used"]);
  });

  test("takes globals from the last module, but not attributes that may have been renumbered", () => {
    const module = (value: number): string =>
      `source_filename = "k"\n@g = global i8 ${value}\n${constant(value)}\nattributes #0 = { noreturn }`;
    const expected = `source_filename = "k"\n@g = global i8 2\n${constant(3)}`;
    expect(kept(dump(";", module(1), module(2), constant(3)))).toEqual(codeLines(expected));
  });

  test("replaces a function inside an earlier MLIR module", () => {
    const fn = (name: string, op: string): string => `func.func @${name}() {\n${op}\n}`;
    const text = dump("//", `module {\n${fn("f", "old.op")}\n${fn("g", "return")}\n}`, fn("f", "return"));
    expect(kept(text)).toEqual(codeLines(`${fn("g", "return")}\n${fn("f", "return")}`));
  });

  test("drops a loop's blocks without a warning only if a later dump follows", () => {
    const loop = "; Loop:\nbody:\n  br label %body";
    expect(messages(dump(";", loop, constant(1)))).toEqual([]);
    expect(messages(dump(";", constant(1), loop))).toEqual([expect.stringContaining("outside any function")]);
  });

  test("is the only excuse for defining a function twice", () => {
    const text = `${constant(1)}\n${constant(2)}`;
    expect(cleanPaste(text).text).toBe(text);
  });
});

describe("nothing that may be IR vanishes", () => {
  test.each([
    "define i32 @f() {\n  what is this?\n  ret i32 1\n}",
    `define void @g() {\n  br label %x\n${constant(1)}`,
    "defin i32 @f() {\n  ret i32 1\n}",
    "define i32 @f()\nentry:\n  ret i32 1\n}",
    'define i32 @f() {\n  call void @g({ i8 "\n  ret i32 1\n}',
  ])("the parser gets %j", (text) => {
    expect(cleanPaste(text)).toMatchObject({ text, diagnostics: [] });
  });

  test.each(["declar i32 @g(i32)", "@g global i32 0", 'target tripel = "x"', "%T = typ { i8 }", "ret void", "}"])(
    "%s gets a warning",
    (line) => {
      expect(messages(`${constant(1)}\n\n${line}`)).toEqual([expect.stringMatching(/^warning: .*ignored/)]);
    },
  );

  test("beside a whole function, one that lacks lines is an error of its own", () => {
    const text = `define void @g() {\n  ...\n}\n${constant(1)}`;
    expect(messages(text)).toEqual([expect.stringMatching(/^error: .*left out/)]);
  });
});

test.each([
  [" \n\t", "no text"],
  ["How do I define a function?", "no LLVM IR or MLIR"],
  ["/* sum */\nint sum(int a) {\n  return a;\n}", "C or C++"],
  ["pub fn sum(a: i32) -> i32 { a }", "Rust"],
  ["sum:\n\tmovl\t%edi, %eax\n\tretq", "assembly"],
  ["(module\n  (func $f))", "WebAssembly text"],
  ["BC\ufffd\ufffd5\x14\0\0", "bitcode"],
  [" define i32 @f() {\n-  ret i32 1\n+  ret i32 2\n }", "diff"],
  [`-@g = global i8 1\n+@g = global i8 2\n${constant(1)}`, "diff"],
  ["7  %c = arith.constant 1 : i32\n90  %d = arith.addi %c, %c : i32", "search hits"],
  ["%a = add i32 %x, 1", "no function around them"],
  ["  %a = add i32 %x, 1\n  ret i32 %a\n}", "cut off at its start"],
  ["```\ndefine i32 @f() {\n  %a = add\n```\n}", "cut off here"],
  ["define i32 @f() {\n  [...]\n  ret i32 1\n}", "left out"],
])("%j is refused", (text, message) => {
  expect(() => cleanPaste(text)).toThrow(message);
});

test("the wrong language is named", () => {
  expect(() => cleanPaste(MLIR, "llvm")).toThrow("looks like MLIR");
});

test("any mixture keeps its positions, or is refused", () => {
  const pieces = [...`${LLVM}\n${MLIR}`.split(/(?=\n| )/), "\r", "\x1b[0m", "\u200b", '"', "\n> ", "\n; IR Dump After"];
  const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 80, size: "max" }), (parts) => {
    const source = `${constant(1)}\n${parts.join("")}`;
    try {
      const { text, ignored } = cleanPaste(source);
      expect(shape(text)).toBe(shape(source));
      const bounds = ignored.flatMap(({ start, end }) => [start, end]);
      expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  (index) => `${index % 2 ? "^1a2b3c4 (Jo (work)" : "9f8e7d6c (B"} 2024-03-01 10:00:00 +0100 ${index + 1}) `,
  (index) => `${index % 2 ? "1a2b3c4d old.ll" : "9f8e7d6c k.ll  "}  ${index + 1}) `,
])("the prefixes of git blame are cleared", (prefix) => {
  for (const clean of [LLVM, MLIR]) {
    const blamed = clean.split("\n").map((line, index) => prefix(index) + line);
    expect(codeLines(cleanPaste(blamed.join("\n")).text)).toEqual(codeLines(clean));
  }
});

test("curly quotes are named, unless they are in a string or a comment", () => {
  expect(() => cleanPaste(LLVM.replace('"wasm32"', "“wasm32”"))).toThrow("curly quote");
  const text = LLVM.replace("wasm32", "“wasm32”").replace("preds", "“preds”");
  expect(cleanPaste(text).text).toBe(text);
});
