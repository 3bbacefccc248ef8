import fc from "fast-check";
import { arrayType, F32, Fault, Flag, I8, pointerType, PTR } from "@phiddle/ir";
import { describe, expect, it } from "vitest";
import { functionOf, moduleOf, problemsOf, reprint } from "../../test/text.ts";
import { printModule } from "../printer/module.ts";
import { checkLlvm, parseLlvm } from "./module.ts";
import everyConstruct from "../../test/every-construct.ll?raw";

describe("names", () => {
  it("numbers a global whose name is empty", () => {
    const { variables, functions } = moduleOf(
      '@"" = global i8 1 @5 = global i8 2 declare void @""() @"" = global ptr @6',
    );
    expect([[...variables.keys()], [...functions.keys()]]).toEqual([["0", "5", "7"], ["6"]]);
  });

  it("keeps a quoted number apart from the number", () => {
    const fn = functionOf('define i8 @f(i8 %"0", i8) { br label %"1" "1": %r = sub i8 %"0", %0 ret i8 %r }');
    expect(fn.blocks[1]!.first!.operands).toEqual(fn.params);
  });

  it("reads the address spaces that the layout names", () => {
    const fn = functionOf(
      'target triple = "amdgcn" define void @f(ptr addrspace("A"), ptr addrspace("G")) { ret void }',
    );
    expect(fn.type.params).toEqual([pointerType(5), pointerType(1)]);
  });
});

describe("older syntax", () => {
  it("erases typed pointers, and keeps their pointees", () => {
    const fn = functionOf(`define void @f(i8** %table) {
      %raw = load i8*, i8** %table
      %row = bitcast i8* %raw to [4 x float]*
      ret void }`);
    const [raw, row] = fn.instructions();
    expect([fn.params[0]!, raw!, row!].map(({ type, attrs }) => [type, attrs.pointee])).toEqual([
      [PTR, PTR],
      [PTR, I8],
      [PTR, arrayType(4, F32)],
    ]);
  });

  it("reads LLVM 3.5's loads, addresses, calls and metadata", () => {
    const text = reprint(`
      @s = constant [2 x i8] c"a\\00"
      declare i32 @printf(i8*, ...)
      define i32 @f(i32* %p) {
        %q = getelementptr inbounds i32* %p, i64 1
        %v = load i32* %q, !range !0
        call i32 (i8*, ...)* @printf(i8* getelementptr ([2 x i8]* @s, i32 0, i32 0), i32 %v)
        ret i32 %1 }
      !0 = metadata !{i32 0, i32 4}`);
    expect(text).toContain(`
  %q = getelementptr inbounds i32, ptr %p, i64 1
  %v = load i32, ptr %q, align 4, !range !{i32 0, i32 4}
  %0 = call i32 (ptr, ...) @printf(ptr getelementptr ([2 x i8], ptr @s, i32 0, i32 0), i32 %v)`);
  });

  it("tells a function that returns a function pointer from LLVM 3.5's callee type", () => {
    expect(reprint("declare void ()* @g() define void @f() { %p = call void ()* @g() ret void }")).toContain(
      "call ptr @g()",
    );
  });

  it("reads types that point at each other", () => {
    const text = reprint("%a = type { %b*, void (%b)* } %b = type { %a } @g = external global %b");
    expect(text).toContain("%a = type { ptr, ptr }\n%b = type { %a }");
  });

  it("takes a label from a comment only where the count does not give one", () => {
    const names = (target: number) =>
      functionOf(`define void @f() { br label %${target}\n; <label>:9:\n ret void }`).blocks.map(({ name }) => name);
    expect([names(9), names(1)]).toEqual([
      ["0", "9"],
      ["0", "1"],
    ]);
  });
});

describe("what is kept", () => {
  it("gives each instruction its whole text and a step", () => {
    const text = 'define i8 @f() { %"a\\20b" = add i8 1,\n 2, !dbg !0 /* note */ #dbg_value(i8 0, !0) ret i8 %"a b" }';
    const [add] = functionOf(text).instructions();
    expect(text.slice(add!.origin!.start, add!.origin!.end)).toBe('%"a\\20b" = add i8 1,\n 2, !dbg !0');
    expect([add!.name, add!.has(Flag.step)]).toEqual(["a b", true]);
  });

  it("takes default alignments from the layout", () => {
    const fn = functionOf("define void @f() { %p = alloca i64  store i64 0, ptr %p  ret void }");
    expect(fn.instructions().map(({ align }) => align)).toEqual([8, 4, 1]);
  });

  it("aligns a large variable to 16, unless it is external", () => {
    const { variables } = moduleOf("@a = global [5 x i32] undef  @b = external global [5 x i32]");
    expect([...variables.values()].map(({ align }) => align)).toEqual([16, 4]);
  });

  it("ends a comment at any line break", () => {
    expect(functionOf("; a\rdefine void @f() { ; b\r\n ret void ; c\n }").name).toBe("f");
  });

  it("declares an intrinsic at its first call", () => {
    const module = moduleOf("define void @f() { call float @llvm.sqrt.f32(float 1.0) ret void }");
    expect(module.functions.get("llvm.sqrt.f32")!.type.params).toEqual([F32]);
  });

  it("knows an alias scope that a loop renews", () => {
    const apartFrom = (entry: string, loop: string) =>
      functionOf(`define void @f(ptr %p) { ${entry} br label %loop
        loop: ${loop} store i8 0, ptr %p, !noalias !2  br label %loop }
        !0 = !{!0}  !1 = !{!1, !0}  !2 = !{!1}`).blocks[1]!.last!.previous!.scopes!.apartFrom;
    const declaration = "call void @llvm.experimental.noalias.scope.decl(metadata !2)";
    expect([apartFrom(declaration, ""), apartFrom("", declaration)]).toEqual(
      [false, true].map((isRenewed) => [{ id: 1, domain: 0, isRenewed }]),
    );
  });
});

describe("warnings", () => {
  it("reports each kind once", () => {
    const text = `define float @f() #3 { %0 = fadd float 0.1, 0.2, !dbg !1  ret float %0, !dbg !2 }`;
    expect(problemsOf(text)).toEqual([
      ["#3", "the attribute group #3 is not defined, so it is ignored"],
      [expect.stringContaining("%0 = fadd"), "'%0' is out of order: LLVM expects %1 or higher here"],
      ["0.1", "0.1 is not exactly a float, so it is rounded (and 1 more like it)"],
      ["!1", "the metadata !1 is not defined, so it is ignored (and 1 more like it)"],
    ]);
    expect(functionOf(text).error).toBeUndefined();
  });

  it("lets a function be declared as well as defined", () => {
    const module = moduleOf(
      "declare void @g() define void @f() { ret void } define void @g() { ret void } declare void @f()",
    );
    expect(module.definitions().map(({ name }) => name)).toEqual(["f", "g"]);
  });
});

describe("recovery and limits", () => {
  it("charges an error to its own function or variable", () => {
    const { modules, error } = parseLlvm(`
      %broken = type { i3x }
      @bad = global i8 1.0
      define void @head(i32 %a { ret void }
      define void @cut() { br label %next
      define void @user() { alloca %broken ret void }
      define void @good() { ret void }`);
    const failed = modules[0]!.definitions().filter((fn) => fn.error);
    expect(failed.map(({ name }) => name)).toEqual(["head", "cut", "user"]);
    expect(modules[0]!.functions.get("good")!.blocks).toHaveLength(1);
    expect(modules[0]!.variables.get("bad")!.error).toBeDefined();
    expect(error).toBeUndefined();
  });

  const many = (item: (index: number) => string) => Array.from({ length: 5000 }, (_, index) => item(index)).join("");
  it.each([
    ["arrays", `@g = external global ${"[1 x ".repeat(5000)}`],
    ["expressions", `@g = global i8 ${"add (i8 ".repeat(5000)}`],
    ["names used first", `${many((i) => `%t${i} = type { %t${i + 1} }`)} %t5000 = type {}`],
    ["names defined first", `%t0 = type {} ${many((i) => `%t${i + 1} = type { %t${i} }`)}`],
    ["lanes", "@g = global <4000000000 x i8> zeroinitializer"],
  ])("answers too many %s with a limit", (_, text) => {
    expect(() => parseLlvm(text)).toThrow(expect.objectContaining({ status: "limit" }));
  });

  it("answers damaged text with diagnostics", () => {
    const pieces = everyConstruct.match(/[-\w$.%@!]+|[^]/g)!;
    const place = fc.nat(pieces.length - 1);
    const survives = (edits: [number, number][]) => {
      const damaged = [...pieces];
      for (const [to, from] of edits) damaged[to] = pieces[from]!;
      try {
        printModule(parseLlvm(damaged.join("")).modules[0] ?? moduleOf(""));
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
      }
    };
    fc.assert(fc.property(fc.array(fc.tuple(place, place), { maxLength: 4 }), survives), { seed: 1, numRuns: 100 });
  });
});

describe("a check", () => {
  it("counts the blocks of the bodies that it drops", () => {
    const functions = moduleOf(everyConstruct).definitions();
    expect(checkLlvm(everyConstruct).functions).toEqual(
      functions.map(({ name, blocks }) => ({ name, blocks: blocks.length })),
    );
  });

  it("verifies every function, and places an error truly after characters beyond ASCII", () => {
    const text = `; é 😀\ndefine void @"é"() { ret void }\ndeclare void @d()\ndefine i8 @g() { ret i1 true }`;
    const { functions, diagnostics } = checkLlvm(text);
    expect(functions.map(({ name }) => name)).toEqual(["é", "g"]);
    expect(diagnostics.map(({ origin }) => text.slice(origin?.start, origin?.end))).toEqual(["ret i1 true"]);
  });
});
