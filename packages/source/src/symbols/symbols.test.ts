import { expect, test } from "vitest";
import { symbolCommands as queries } from "./index.ts";

const LLVM = `%n = type { i32, i32 }
define i32 @sum(i32 %n, ptr %p) {
entry:
  %slot = alloca %n
  br label %loop
loop:
  ; CHECK: %i
  ; CHECK-NEXT: br
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %i
}
define i32 @main() {
  %i = call i32 @sum(i32 3, ptr null)
  ret i32 %i
}`;

const MLIR = `func.func @f(%n: index, %x: f32) -> f32 {
  %c1 = arith.constant 1 : index
  %r:2 = scf.for %i = %c1 to %n step %c1 iter_args(%a = %x, %b = %n) -> (f32, index) {
    %t = arith.addf %a, %a : f32
    scf.yield %t, %i : f32, index
  }
  scf.for %i = %c1 to %n step %c1 {
    %t = arith.addi %i, %i : index
  }
  cf.br ^end(%r#0 : f32)
^end(%y: f32):
  return %y : f32
}`;

const symbolAt = (source: string, text: string) => queries.symbolAt({ source }, source.indexOf(text));

function renamed(source: string, text: string, name: string): string {
  const result = queries.rename({ source }, source.indexOf(text), name);
  if ("refusal" in result) return result.refusal;
  return result.edits.reduceRight((all, edit) => all.slice(0, edit.start) + edit.text + all.slice(edit.end), source);
}

test.each([
  [LLVM, "%next,", "value", "i32", 3],
  [LLVM, "%i =", "value", "i32", 3],
  [LLVM, "%n,", "value", "i32", 2],
  [LLVM, "%n =", "type", undefined, 2],
  [LLVM, "loop:", "block", undefined, 4],
  [LLVM, "@sum", "function", "i32 (i32, ptr)", 2],
  [MLIR, "%t =", "value", "f32", 2],
  [MLIR, "%t = arith.addi", "value", "index", 1],
  [MLIR, "%i, %i", "value", "index", 3],
  [MLIR, "%a =", "value", "f32", 3],
  [MLIR, "%r#0", "value", "f32, index", 2],
  [MLIR, "%y :", "value", "f32", 2],
  [MLIR, "^end", "block", undefined, 2],
  [MLIR, "@f", "function", "(index, f32) -> (f32)", 1],
])("finds the kind, type and mentions of name %#", (source, text, kind, type, count) => {
  const symbol = symbolAt(source, text)!;
  expect([symbol.kind, symbol.type, symbol.mentions.length]).toEqual([kind, type, count]);
  expect(symbol.mentions).toContainEqual(symbol.definition);
});

test("reads through gutters and errors", () => {
  const numbered = LLVM.split("\n").map((line, index) => `${index + 10} | ${line}`);
  for (const source of [numbered.join("\n"), LLVM.replace("icmp", "oops")]) {
    expect(symbolAt(source, "%next,")?.definition?.start).toBe(source.indexOf("%next ="));
  }
  expect(symbolAt(MLIR.replace("addf", "oops"), "%a, %a")?.mentions).toHaveLength(3);
  expect(queries.outline({ source: "no IR here" })).toEqual([]);
});

test("renames, with quotes where they are needed", () => {
  expect(renamed(LLVM, "%loop", "a b")).toBe(LLVM.replaceAll("%loop", '%"a b"').replace("loop:", '"a b":'));
  expect(renamed(MLIR, "@f", "a-b")).toBe(MLIR.replace("@f", '@"a-b"'));
  expect(renamed(MLIR, "%r:2", "%s")).toBe(MLIR.replaceAll("%r", "%s"));
  expect(renamed(MLIR, "%t = arith.addi", "a")).toBe(MLIR.replace("%t = arith.addi", "%a = arith.addi"));
});

test("refuses a name that is taken or ill-formed, or that would shift numbers", () => {
  expect(renamed(LLVM, "%next", '"exit"')).toBe("%exit is already taken.");
  expect(renamed(LLVM, "%next", "7")).toContain("not a number");
  expect(renamed(MLIR, "%c1", "t")).toBe("%t is already taken.");
  expect(renamed(MLIR, "%c1", "a b")).toContain("not a name");
  const numbered = "define i32 @f(i32 %0) {\n br label %2\n2:\n %3 = phi i32 [ %0, %1 ]\n ret i32 %3\n}";
  expect(renamed(numbered, "%0", "x")).toContain("%1 takes its number from %0");
});

test("each part and each module has its own symbols", () => {
  const module = "module {\nfunc.func @g() {\n call @g() : () -> ()\n return\n}\n}\n";
  for (const between of ["", "// -----\n"]) expect(symbolAt(module + between + module, "@g")?.mentions).toHaveLength(2);
});

test("offers only the names in scope", () => {
  const names = queries.symbolsInScope({ source: MLIR }, MLIR.indexOf("arith.addi")).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["%n", "%i", "^end", "@f"]));
  expect(names).not.toContain("%a");
});

test("outlines and folds", () => {
  const entries = queries.outline({ source: LLVM }).flatMap((entry) => [entry, ...entry.children]);
  expect(entries.map(({ name }) => name)).toEqual(["%n", "@sum", "entry", "loop", "exit", "@main"]);
  const folded = queries.folds({ source: LLVM }).map(({ start, end }) => LLVM.slice(start, end));
  expect(folded).toEqual(expect.arrayContaining(["exit:\n  ret i32 %i", "  ; CHECK: %i\n  ; CHECK-NEXT: br"]));
});
