import { readFileSync } from "node:fs";
import type { JsonValue } from "@phiddle/protocol";
import { describe, expect, it } from "vitest";
import { commands } from "../../../engine/src/commands.ts";
import { run } from "../../../harness/src/run/reply.ts";
import { findPairs, resolvePair } from "./index.ts";

const REPORTS = readFileSync(new URL("../../../llvm/test/alive-reports.txt", import.meta.url), "utf8");

const define = (signature: string, body: string): string =>
  `define ${signature} {\n#0:\n  ${body.replaceAll("; ", "\n  ")}\n}\n`;
const reportOf = (side: string, verdict = ""): string => `${side}=>\n${side}${verdict}`;
const titlesOf = (source: string): string[] =>
  findPairs({ source }).groups.flatMap(({ pairs }) => pairs.map(({ title }) => title));
const problemsOf = (source: string): string[] =>
  commands
    .inspect({ source })
    .diagnostics.map(({ severity, line, column, message }) => `${severity} ${line}:${column} ${message}`);

/** The result, or else the status and the line. */
function outcomeOf(source: string, args: JsonValue[], name?: string): unknown {
  const { status, returns, diagnostics } = run({ source, function: name, args, engine: "interpreter" });
  return status === "ok" ? returns![0] : `${status} at ${diagnostics[0]!.line}: ${diagnostics[0]!.message}`;
}

describe("instructions", () => {
  it.each<[string, string, string, JsonValue[], unknown]>([
    ["i8", "i8 noundef %x", "%r = smax i8 255, noundef %x", [-5], -1],
    ["i8", "i8 %x", "%r = usub_sat i8 %x, 7", [3], 0],
    ["i8", "i8 %x", "%r = abs i8 %x, 1", [-128], "poison"],
    ["i8", "i8 %x", "%r = cttz i8 %x, 0", [0], 8],
    ["i8", "i8 %x", "%r = fshl i8 %x, i8 128, i8 1", [2], 5],
    ["i8", "i8 %x", "%r = ffs i8 %x", [12], 3],
    ["i8", "i32 %x", "%r = ucmp i8 i32 %x, 5", [4], -1],
    ["i8", "i32 %x", "%r = trunc nuw i32 %x to i8", [256], "poison"],
    ["i8", "i8 %x", "%r = i8 %x", [9], 9],
    ["i8", "i8 %x", "%r = !range i8 %x, i8 250, i8 5", [-2], -2],
    ["i8", "i8 %x", "%r = !range i8 %x, i8 0, i8 2, i8 8, i8 9", [5], "poison"],
    ["i1", "i32 %x", "%o = umul_overflow i32 %x, 65536; %r = extractvalue {i32, i1, i24} %o, 1", [65536], true],
    ["i32", "half %x", "%o = frexp half %x; %r = extractvalue {half, i16, i32} %o, 2", [8], 4],
    ["i8", "<2 x i8> %x", "%v = add <2 x i8> %x, { 1, 255 }; %r = reduce_smin <2 x i8> %v", [[4, 4]], 3],
    [
      "<2 x i8>",
      "<2 x i8> %x",
      "%r = shufflevector <2 x i8> %x, <2 x i8> { 7, 8 }, 3, 4294967295",
      [[1, 2]],
      [8, "poison"],
    ],
    ["<2 x i8>", "<2 x i8> %x", "%r = shufflevector <2 x i8> %x, <2 x i8> undef, <2 x i32> { 1, 0 }", [[1, 2]], [2, 1]],
    ["<8 x i16>", "<8 x i16> %x", "%r = x86_sse2_psrli_w <8 x i16> %x, i32 1", [Array(8).fill(6)], Array(8).fill(3)],
    ["float", "float %x", "%r = trunc nnan float %x", [-2.5], -2],
    ["float", "float %x", "%r = fmin float %x, 0x7fc00000", [2], 2],
    ["float", "float %x", "%r = fminimum float %x, -inf", [2], "-inf"],
    ["float", "float %x", "%r = fadd float %x, 0x00000001", [0], 2 ** -149],
    ["half", "half %x", "%r = fadd half %x, 0x3c00", [1], 2],
    ["double", "double %x", "%r = fmul double %x, 2.5e-01", [2], 0.5],
    ["i8", "float %x", "%r = fptosi_sat float %x to i8", [1000], 127],
    ["i1", "float %x", "%r = is.fpclass float %x, i32 3", ["nan"], true],
    ["i64", "", "%p = gep ptr null, 12 x i32 2, 1 x i64 4, 2 x i8 255; %r = ptrtoint ptr %p to i64", [], 26],
    [
      "i16",
      "",
      "%p = alloca i64 1 x i8 2, align 2; memset * %p align 2, i8 1, i64 2; %r = load i16, * %p, align 2",
      [],
      257,
    ],
    [
      "i32",
      "",
      "%p = alloca i64 8, align 4; store {i8, i24, i32} { 1, [padding], 9 }, ptr %p, align 4; %q = gep ptr %p, 4 x i64 1; %r = load i32, ptr %q, align 4",
      [],
      9,
    ],
  ])("gives an %s from (%s) by %s", (type, params, body, args, expected) => {
    expect(outcomeOf(reportOf(define(`${type} @f(${params})`, `${body}; ret ${type} %r`)), args)).toEqual(expected);
  });

  it.each<[string, JsonValue, RegExp]>([
    ["assume i1 %c; ret void", false, /^ub at 3/],
    ["assume i1 0", true, /^ub at 3.*unreachable/],
    ["assume_welldefined i1 %c; ret void", "poison", /^ub at 3/],
    ["assume_non_poison i1 %c; assume_nonnull ptr null; ret void", "poison", /^ub at 4/],
    ["assume_non_poison i1 %c; ret void", false, /^ub at 3/],
    ["call void #trap() noreturn nothrow; assume i1 0", true, /^trap at 3/],
    ["%p = malloc i64 1; free * %p; store i1 %c, * %p, align 1; ret void", true, /^ub at 5/],
    ["%r = fadd float 1.000000, 2.000000, rounding=upward; ret void", true, /^unsupported at 3: 'rounding=upward'/],
    ["call void asm nop, ~{memory}() nothrow; ret void", true, /^unsupported at 3: inline assembly/],
    ["%v = load [2 x i24, padding: i8], ptr null, align 4; ret void", true, /^unsupported at 3.*padding/],
    ["br label #sink", true, /^unsupported at 1.*unrolled/],
    ["%r = smaxx i1 %c, 0; ret void", true, /^invalid at 3: 'smaxx' is not an instruction.*'smax'/],
    ["%r = and i1 %c, %#9; ret void", true, /^invalid at 3: .* no value named '%#9'/],
    ["%r = add <2 x i8> { 1 }, { 1, 2 }; ret void", true, /^invalid at 3: this is no constant of type <2 x i8>/],
  ])("stops at %s", (body, arg, expected) => {
    expect(outcomeOf(reportOf(define("void @f(i1 %c)", body)), [arg])).toMatch(expected);
  });

  it.each([
    ["(ptr nowrite %p)", "ub"],
    ["(ptr noread nowrite %p)", "ub"],
    ["(ptr noread %p)", "ok"],
    ["(ptr %p) memory(argmem: read, globals: readwrite, other: readwrite)", "ub"],
    ["(ptr %p) memory(argmem: write, errno: read)", "ok"],
    ["(ptr %p) memory(read)", "ok"],
    ["(ptr %p, i8 byval(4) %x)", "invalid"],
    ["(ptr %p) asm", "unsupported"],
  ])("holds a store to the attributes of %s", (signature, status) => {
    const source = reportOf(define(`void @f${signature}`, "store i8 1, ptr %p, align 1; ret void"));
    expect(run({ source, args: [{ dtype: "i8", shape: [1] }], engine: "interpreter" }).status).toBe(status);
  });

  it("gives a constant the contents that the first block stores, in a function that writes nothing", () => {
    const side =
      "@a = constant 4 bytes, align 2\n@b = constant 8 bytes, align 8\n\ndefine i16 @f() memory(globals: read, other: read) {\ninit:\n" +
      "  %__constexpr_0 = gep ptr @a, 2 x i64 1\n  %__copy_0 = {ptr} { %__constexpr_0 }\n" +
      "  store [2 x i16] { 5, 6 }, ptr @a, align 2\n  store {ptr} %__copy_0, ptr @b, align 8\n  br label %#0\n\n" +
      "#0:\n  %p = load ptr, ptr @b, align 8\n  %r = load i16, ptr %p, align 2\n  ret i16 %r\n}\n";
    expect(outcomeOf(reportOf(side), [])).toBe(6);
  });

  it("does not make up the contents of a constant for the library", () => {
    const body =
      "init:\n  br label %#0\n#0:\n  %p = gep ptr @s, 1 x i64 1\n  %r = call i32 @atoi(ptr %p)\n  ret i32 %r";
    const source = `@s = constant 3 bytes, align 1\ndefine i32 @f() {\n${body}\n}`;
    expect(outcomeOf(source, [])).toMatch(/^unsupported at 7: reading '@s', whose contents/);
  });

  it("runs the copies of an unrolled loop", () => {
    const loop = "br label %l\nl:; %i = phi i8 [ 1, %#0 ], [ %j, %l ]; %j = add i8 %i, 1; br label %l#2";
    const copy = "l#2:; %i#2 = phi i8 [ %j, %l ]; br i1 %c, label #sink, label %end\nend:; ret i8 %i#2";
    expect(outcomeOf(reportOf(define("i8 @f(i1 %c)", `${loop}\n${copy}`)), [false])).toBe(2);
  });

  it("warns of a constant that has lost digits", () => {
    const problems = (number: string): string[] => problemsOf(define("float @f()", `ret float ${number}`));
    expect(problems("0.333333")).toEqual([expect.stringMatching(/^warning 3:13 Alive2 rounded/)]);
    expect(["0.100000", "0.015625"].flatMap(problems)).toEqual([]);
  });
});

describe("pastes", () => {
  const side = define("i8 @f(i8 %x)", "%#1 = umin i8 %x, 9; ret i8 %#1");
  const llvm =
    "define i8 @f(i8 %x) {\n  %r = call i8 @llvm.umin.i8(i8 %x, i8 7), !range !0\n  ret i8 %r\n}\n!0 = !{i8 0, i8 8}\n";

  it.each([
    ["as it is", REPORTS],
    ["quoted", REPORTS.replace(/^/gm, "> ")],
    ["from Windows", REPORTS.replaceAll("\n", "\r\n")],
    ["from an old bug", REPORTS.replaceAll("@", "@&#8203;")],
  ])("finds each report of a paste %s", (_, source) => {
    expect(problemsOf(source)).toEqual([]);
    expect(titlesOf(source)).toEqual(["@clamp → @clamp.tgt", "@src → @tgt"]);
    expect(resolvePair({ source }).example).toEqual([-3, 2]);
    expect([outcomeOf(source, [-3, 2], "clamp"), outcomeOf(source, [-3, 2], "clamp.tgt")]).toEqual([2, -3]);
    expect(commands.compare({ source }).verdict).toBe("differ");
    expect(commands.compare({ source, function: "src", args: [null, [0, 2], 1] }).difference?.text).toMatch(/@note/);
  });

  it("adds a note to whichever verdict would contradict the report", () => {
    const notesOn = (verdict: string): unknown[] => {
      const { assumption, omission } = resolvePair({ source: reportOf(side, verdict) });
      return [assumption, omission].map((note) => note?.message.split(".")[0]);
    };
    expect(notesOn("Transformation seems to be correct!")).toEqual(["Alive2 found this correct", undefined]);
    expect(notesOn("ERROR: Value mismatch\n\nExample:")).toEqual([undefined, "Alive2 found this wrong"]);
  });

  it("numbers the names that come again", () => {
    expect(titlesOf(`${reportOf(side)}-----\n${reportOf(side)}`)).toEqual(["@f → @f.tgt", "@f.2 → @f.tgt.2"]);
  });

  it("passes over the IR and the fix beside a report, but takes their layout", () => {
    const layout = 'target datalayout = "E"\n';
    const source = `\`\`\`\n${layout}${llvm}\`\`\`\nwas mended by\n-define i8 @f() {\n\`\`\`\n${reportOf(side)}\`\`\``;
    expect(problemsOf(source)).toEqual([expect.stringMatching(/^note 3:1 this function was ignored/)]);
    expect(outcomeOf(source, [1])).toMatch(/^unsupported.*big-endian/);
  });

  it.each([
    [`${llvm}=>\n${llvm}`, 7],
    [`\`\`\`llvm\n${llvm}\`\`\`\n\`\`\`\n=>\n${side}\`\`\``, 9],
  ])("reads a side that is in LLVM's own spelling", (source, second) => {
    expect([outcomeOf(source, [50], "f"), outcomeOf(source, [50], "f.tgt")]).toEqual([7, second]);
  });

  it("reads one side alone, and lets the other run if one is broken", () => {
    expect(outcomeOf(`=>\n${side}`, [50])).toBe(9);
    expect(outcomeOf(`${side.replace("umin", "um")}=>\n${side}`, [50], "f.tgt")).toBe(9);
  });

  it("leaves LLVM's own text to LLVM's parser", () => {
    const shared = `${llvm.replace("@f", "@src").replace(/!0 =.*/, "")}=>\n${llvm.replace("@f", "@tgt")}`;
    expect([problemsOf(shared), titlesOf(shared)]).toEqual([[], ["@src → @tgt"]]);
    expect(problemsOf("define i8 @f() {\n  %r = smax i8 1, 2\n  ret i8 %r\n}")[0]).toMatch(
      /'smax' is not an instruction/,
    );
  });

  it("says what a rewrite in Alive's own language is", () => {
    expect(problemsOf("Name: a\n%r = add %x, 0\n=>\n%r = %x")[0]).toMatch(/^error 3:1 .*Alive's own language/);
  });

  it("has each line for one step and one name, where it stands", () => {
    const source = REPORTS;
    const textOf = ({ start, end }: { start: number; end: number }): string => source.slice(start, end);
    const symbol = commands.symbolAt({ source }, source.indexOf("%#3, 1") + 2)!;
    expect([symbol.type, symbol.mentions.map(textOf)]).toEqual(["{ i8, i1 }", ["%#3", "%#3"]]);
    expect(commands.symbolAt({ source }, source.indexOf("label %#1") + 8)!.mentions.map(textOf)).toEqual(["%#1", "#1"]);
    expect(run({ source, args: [1, 1] }).names).toEqual(["%#0", "%low"]);
  });
});

it.each<[string, string[], unknown[]]>([
  [
    "i1 %a, i64 %b, i3 %c",
    ["#x1 (1)", "#x8000000000000000 (9223372036854775808, -9223372036854775808)", "#b101 (5, -3)"],
    [true, "-9223372036854775808", -3],
  ],
  ["ptr %a", ["pointer(non-local, block_id=0, offset=-1) / Address=#xf"], [15]],
  ["i8 %a, i8 %b, i8 %c", ["poison", "undef", "#x01 (1)\t[based on undef value]"], ["poison", null, 1]],
  ["half %a, float %b, double %c", ["#xfc00 (-oo)", "NaN", "-0.0"], ["-inf", "nan", "-0"]],
  [
    "<3 x i8> %a, {i32, i1, i24} %b",
    ["< poison, undef, #xff (255, -1) >", "{ #x00000002 (2), #x0 (0), poison }"],
    [
      ["poison", 0, -1],
      [2, false, []],
    ],
  ],
  [
    "ptr %a, ptr %b, ptr %c, ptr %d",
    [
      "null",
      ...[
        [1, 2],
        [1, 0],
        [2, 0],
      ].map(([block, offset]) => `pointer(non-local, block_id=${block}, offset=${offset})`),
    ],
    ["null", expect.objectContaining({ shape: [6], offset: 2 }), { arg: 1, offset: 0 }, null],
  ],
])("reads an example for (%s)", (params, values, expected) => {
  const lines = params.split(/(?<=%\w), /).map((param, index) => `${param} = ${values[index]}\n`);
  const verdict = `Example:\n${lines.join("")}\nBlock 1 >\tsize: 6\talign: 1\n`;
  expect(resolvePair({ source: reportOf(define(`void @f(${params})`, "ret void"), verdict) }).example).toEqual(
    expected,
  );
});
