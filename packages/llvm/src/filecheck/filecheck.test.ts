import { describe, expect, it } from "vitest";
import { parseLlvm } from "../parser/module.ts";
import { listCheckPrefixes, rebuildFromChecks, type RebuiltModule } from "./index.ts";

function rebuild(text: string, prefix = "CHECK"): RebuiltModule {
  const reading = listCheckPrefixes(text).find((other) => other.prefix === prefix)!;
  return rebuildFromChecks(text, parseLlvm(text).modules[0]!.definitions(), reading);
}

/** The rebuilt module, which must be valid, without blank lines and comments. */
function codeOf(text: string, prefix?: string): string[] {
  const rebuilt = rebuild(text, prefix);
  expect([...rebuilt.faults.values()]).toEqual([]);
  expect(parseLlvm(rebuilt.text).diagnostics).toEqual([]);
  const lines = rebuilt.text.split("\n").map((line) => line.trim());
  return lines.filter((line) => line !== "" && !line.startsWith(";"));
}

/** A test of `@f`. A line that names no kind of check is a `CHECK-NEXT`. */
function testOf(lines: readonly string[], params = "i32 %x", rest = ""): string {
  const checks = lines.map((line) => (line.startsWith("CHECK") ? `; ${line}` : `; CHECK-NEXT: ${line}`));
  return `define i32 @f(${params}) {\n${checks.join("\n")}\n;\n  %a.neg = add i32 1, 2\n  ret i32 %a.neg\n}\n${rest}`;
}

const LABEL = "CHECK-LABEL: @f(";

describe("signatures", () => {
  it.each([
    [[LABEL], "[[X:%.*]]", "define i32 @f(i32 %x) {"],
    [["CHECK-LABEL: define {{[^@]+}}@f", "CHECK-SAME: (i32 [[X:%.*]]) {"], "[[X]]", "define i32 @f(i32 %x) {"],
    [
      ["CHECK-LABEL: define i32 @f", "CHECK-SAME: (i32 [[X:%.*]]) #[[ATTR0:[0-9]+]] {"],
      "[[X]]",
      "define i32 @f(i32 %x) {",
    ],
    [
      ["CHECK-LABEL: define range(i32 0, 9) i32 @f(", "CHECK-SAME: i32 noundef [[X:%.*]]) {"],
      "[[X]]",
      "define range(i32 0, 9) i32 @f(i32 noundef %x) {",
    ],
  ])("reads %j", (header, use, expected) => {
    const text = testOf([...header, `[[A_NEG:%.*]] = sub i32 0, ${use}`, "ret i32 [[A_NEG]]"]);
    expect(codeOf(text)).toEqual([expected, "%a.neg = sub i32 0, %x", "ret i32 %a.neg", "}"]);
  });

  it("ties captures to parameters by name, not by order", () => {
    const text = testOf([LABEL, "[[R:%.*]] = sub i32 [[B_1:%.*]], [[TMP0:%.*]]", "ret i32 [[R]]"], "i32, i32 %b.1");
    expect(codeOf(text)).toContain("%r = sub i32 %b.1, %0");
  });

  it("takes a stale name for the only parameter that is left", () => {
    expect(codeOf(testOf([LABEL, "ret i32 [[OLD:%.*]]"]))).toContain("ret i32 %x");
  });
});

describe("bodies", () => {
  it("keeps each instruction on the line of its check", () => {
    const { text } = rebuild(testOf([LABEL, "ret i32 3"]).replaceAll("\n", "\r\n"));
    expect(text.split("\n").slice(1, 4)).toEqual(["define i32 @f(i32 %x) {", "  ret i32 3", "}"]);
  });

  it.each([
    ["[[LOOP:%.*]]", "loop:", "[[LOOP]]"],
    ["%[[LOOP:.*]]", "[[LOOP]]:", "%[[LOOP]]"],
  ])("reads a loop that is entered by %s from an unnamed block", (first, label, again) => {
    const text = testOf([
      LABEL,
      `br label ${first}`,
      `CHECK: ${label}`,
      `[[I:%.*]] = phi i32 [ 0, [[TMP0:%.*]] ], [ [[NEXT:%.*]], ${again} ]`,
      "[[NEXT]] = add i32 [[I]], 1",
      `br label ${again}`,
    ]);
    expect(codeOf(text).slice(1, 4)).toEqual(["br label %loop", "loop:", "%i = phi i32 [ 0, %0 ], [ %next, %loop ]"]);
  });

  it("tells apart the values of a variable that is defined again", () => {
    const twice = ["[[T:%.*]] = add i32 %x, 1", "[[U:%.*]] = mul i32 [[T]], 2", "[[T:%.*]] = xor i32 [[U]], 3"];
    const code = codeOf(testOf([LABEL, "[[ENTRY:.*:]]", ...twice, "ret i32 [[T]]"]));
    expect(code.slice(3, 6)).toEqual(["%u = mul i32 %t, 2", "%t.4 = xor i32 %u, 3", "ret i32 %t.4"]);
  });

  it("takes a capture in a blockaddress for a block", () => {
    const lines = [LABEL, "indirectbr ptr blockaddress(@f, [[A:%.*]]), [label %a]", "CHECK: a:", "ret i32 0"];
    expect(codeOf(testOf(lines))).toContain("indirectbr ptr blockaddress(@f, %a), [label %a]");
  });

  it("calls an intrinsic in a newer form than the test declares", () => {
    const old = "declare void @llvm.memset.p0.i64(ptr, i8, i64, i32, i1)";
    const call = "call void @llvm.memset.p0.i64(ptr null, i8 0, i64 0, i1 false)";
    expect(codeOf(testOf([LABEL, call, "ret i32 0"], "", old))).toContain(call);
  });

  it("reads numeric variables", () => {
    const text = testOf([LABEL, "%[[#N:]] = add i32 %x, 1", "%[[#N+1]] = mul i32 %[[#N]], 2", "ret i32 %[[#N + 1]]"]);
    expect(codeOf(text).slice(2, 4)).toEqual(["%n.1 = mul i32 %n, 2", "ret i32 %n.1"]);
  });

  it("reads captures of types, and declares a library function that only the lines call", () => {
    const lines = [
      LABEL,
      "[[P:%.*]] = alloca [[STRUCT_S:%.*]]",
      "[[R:%.*]] = call i32 @puts(ptr [[P]])",
      "ret i32 [[R]]",
    ];
    const code = codeOf(`%struct.S = type { i8 }\n${testOf(lines)}`);
    expect(code).toEqual(expect.arrayContaining(["%p = alloca %struct.S", "declare i32 @puts(ptr)"]));
  });
});

describe("the rest of the module", () => {
  it("takes metadata from the lines, never from the node of that number in the test", () => {
    const load = "[[V:%.*]] = load i32, ptr [[P:%.*]], !tbaa [[TBAA1:![0-9]+]], !range !0, !noundef [[META2:![0-9]+]]";
    const rest = "!0 = !{i32 0, i32 2}\n; CHECK: !0 = !{i32 5, i32 9}";
    const code = codeOf(testOf([LABEL, load, "ret i32 [[V]]"], "ptr %p", rest));
    expect(code).toEqual(
      expect.arrayContaining(["%v = load i32, ptr %p, !range !1, !noundef !{}", "!1 = !{i32 5, i32 9}"]),
    );
  });

  it("replaces and adds globals", () => {
    const globals =
      "@g = global i32 1\n; CHECK: @[[G:[a-z]+]] = global i32 2\n; CHECK: @[[GLOB0:[0-9]+]] = constant ptr @g\n";
    const code = codeOf(globals + testOf([LABEL, "[[V:%.*]] = load i32, ptr @[[GLOB0]]", "ret i32 [[V]]"]));
    expect(code.filter((line) => line.startsWith("@"))).toEqual(["@g = global i32 2", "@glob0 = constant ptr @g"]);
  });

  it("reads a prefix along with those that share all its RUN lines", () => {
    const text = `; RUN: opt %s | FileCheck %s --check-prefixes=ALL,A
; RUN: opt %s | \\
; RUN:   FileCheck %s -check-prefix ALL -check-prefix B
; ALL-LABEL: @f(
; A-NEXT: ret i32 1
; B-NEXT: ret i32 2
define i32 @f() {
  ret i32 0
}`;
    expect(codeOf(text, "B")).toEqual(["define i32 @f() {", "ret i32 2", "}"]);
    expect(rebuild(text, "ALL").faults.has("f")).toBe(true);
  });
});

describe("attributes and metadata", () => {
  const load = (attachments: string): string[] => [
    LABEL,
    `[[V:%.*]] = load i32, ptr %p, ${attachments}`,
    "ret i32 [[V]]",
  ];
  const checks = (...lines: string[]): string => lines.map((line) => `; CHECK: ${line}\n`).join("");
  const omissionOf = (text: string): string | undefined =>
    /out: (.*)\. If/.exec(rebuild(text).omissionFor("f")?.message ?? "")?.[1];
  const TBAA = [
    "[[TBAA0]] = !{[[META1:![0-9]+]], [[META1]], i64 0}",
    '[[META1]] = !{!"int", [[META2:![0-9]+]], i64 0}',
  ];

  it.each([
    ["!range [[RNG0:![0-9]+]], !align !0", "", "!range, !align"],
    ["!range !0", "!0 = !{i32 0, i32 2}", "!range"],
    ["!range [[RNG0:![0-9]+]]", checks("[[RNG0]] = !{i32 0, i32 {{.*}}}"), "!range"],
    ["!tbaa [[TBAA0:![0-9]+]]", checks(...TBAA), "!tbaa"],
    ["[[TBAA3:!tbaa !.*]], [[DBG4:!dbg !.*]]", "", "!tbaa"],
    ["!invariant.group [[META0:![0-9]+]]", checks("[[META0]] = !{}"), "!invariant.group"],
    ["!dbg [[DBG1:![0-9]+]], {{!llvm.loop ![0-9]+}}, !prof !3", "", undefined],
  ])("leaves out %s, and says so if it constrains the function", (attachments, rest, omitted) => {
    const text = testOf(load(attachments), "ptr %p", rest);
    expect(codeOf(text)).toContain("%v = load i32, ptr %p");
    expect(omissionOf(text)).toBe(omitted);
  });

  it("keeps what the lines spell out, through every node", () => {
    const rest = checks(...TBAA, '[[META2]] = !{!"char", [[META3:![0-9]+]], i64 0}', '[[META3]] = !{!"C"}');
    const text = testOf(load("!tbaa [[TBAA0:![0-9]+]]"), "ptr %p", rest);
    expect(parseLlvm(rebuild(text).text).modules[0]!.instructions()[0]!.attrs.tbaa?.name).toBe("int");
    expect(omissionOf(text)).toBeUndefined();
  });

  it("leaves out every scope if it must leave out the declaration of one", () => {
    const scopes = checks("!0 = !{!1}", "!1 = distinct !{!1, !2}", "!2 = distinct !{!2}");
    const withDeclared = (list: string): string[] => {
      const declaration = `call void @llvm.experimental.noalias.scope.decl(metadata ${list})`;
      return codeOf(testOf(load("!noalias !0").toSpliced(1, 0, declaration), "ptr %p", scopes));
    };
    expect(withDeclared("!0")[2]).toBe("%v = load i32, ptr %p, !noalias !3");
    expect(withDeclared("!9")).toEqual(["define i32 @f(ptr %p) {", "%v = load i32, ptr %p", "ret i32 %v", "}"]);
  });

  it("keeps the original's modes, and none of its other attributes, for a group that no line gives", () => {
    const text = testOf(["CHECK-LABEL: define i32 @f() #[[ATTR0:[0-9]+]] {", "ret i32 0"], "").replace(
      "() {",
      '() memory(none) null_pointer_is_valid "denormal-fp-math"="preserve-sign" {',
    );
    expect(codeOf(text)[0]).toBe(
      'define i32 @f() null_pointer_is_valid "denormal-fp-math"="preserve-sign,preserve-sign" {',
    );
    expect(omissionOf(text)).toBe("attributes");
  });

  it.each([LABEL, "CHECK-LABEL: define i32 @f() #0 {"])("takes attributes from the line before %s", (header) => {
    const text = testOf(["CHECK: Function Attrs: nofree memory(none)", header, "ret i32 0"], "");
    expect(codeOf(text)[0]).toBe("define i32 @f() nofree memory(none) {");
    expect(omissionOf(text)).toBeUndefined();
  });

  it("tells of what was left out of a callee", () => {
    const callee = testOf(load("!range !7"), "ptr %p").replaceAll("@f", "@g");
    expect(omissionOf(testOf([LABEL, "[[R:%.*]] = call i32 @g(ptr null)", "ret i32 [[R]]"], "", callee))).toBe(
      "!range",
    );
  });
});

it.each([
  [["CHECK: ret i32 0"], "ret i32 0", "not a CHECK-NEXT line"],
  [["[[A:%.*]] = add i32 1, 2"], "add i32", "they end here"],
  [["ret i32 {{.*}}"], "ret i32", "a pattern stands for"],
  [["ret double 0x3FE921FB"], "ret double", "last digits"],
  [["ret i32 [[#]]"], "ret i32", "a pattern stands for"],
  [["ret i32 [[Z:%.*]]"], "[[Z", "which value [[Z]] is"],
  [["br label [[GONE:%.*]]"], "GONE", "which block [[GONE]] is"],
  [['call void asm sideeffect "', "ret i32 0"], "asm", "string is cut off"],
  [["[[V:%.*]] = load i32, ptr @[[GLOB0:[0-9]+]]", "ret i32 [[V]]"], "GLOB0", "do not define"],
])("refuses %j at its line", (lines, place, reason) => {
  const text = testOf([LABEL, ...lines], "i32 %x, i32 %y");
  const { status, message, origin } = rebuild(text).faults.get("f")!;
  expect({ status, message }).toEqual({ status: "unsupported", message: expect.stringContaining(reason) });
  expect(text.slice(origin!.start, origin!.end)).toContain(place);
});
