import { describe, expect, it } from "vitest";
import { commands, handle } from "../../../engine/src/index.ts";
import { compare, pair, runOn } from "../../test/compare.ts";

const DECLARED = `
  declare void @use(i32)
  declare void @take(ptr)
  declare void @f()
  declare i32 @get()
  declare i32 @pure(i32, i32) memory(none) willreturn nounwind
  declare i32 @peek(ptr) #0
  declare void @fail() noreturn
  declare void @safe() willreturn nounwind
  declare void @fill(ptr, i32) memory(argmem: write) willreturn nounwind
  declare ptr @find(ptr)
  @g = global ptr null
  attributes #0 = { nounwind willreturn memory(read) }`;

/** Instructions are parted by semicolons. */
function source(params: string, first: string, second: string): string {
  return pair(`i32 (${params})`, first.replaceAll(";", "\n"), second.replaceAll(";", "\n"), DECLARED);
}

describe("a function that is only declared", () => {
  it.each([
    [
      "an argument that is computed otherwise",
      "i32 %x",
      "%a = mul i32 %x, 2; call void @use(i32 %a); ret i32 0",
      "%a = shl i32 %x, 1; call void @use(i32 %a); ret i32 0",
    ],
    [
      "an argument that is more defined",
      "i32 %x",
      "call void @use(i32 poison); ret i32 0",
      "call void @use(i32 7); ret i32 0",
    ],
    [
      "pure calls that are merged",
      "i32 %x",
      "%a = call i32 @pure(i32 %x, i32 1); call void @f(); %b = call i32 @pure(i32 %x, i32 1); %r = sub i32 %a, %b; ret i32 %r",
      "call void @f(); ret i32 0",
    ],
    [
      "loads of noalias memory that are merged across it",
      "ptr noalias %p",
      "%a = load i32, ptr %p; call void @f(); %b = load i32, ptr %p; %r = sub i32 %a, %b; ret i32 %r",
      "call void @f(); ret i32 0",
    ],
    [
      "a store that is forwarded across it, to memory that was not captured",
      "i32 %x",
      "%a = alloca i32; call void @take(ptr captures(none) %a); store i32 1, ptr %a; call void @f(); %r = load i32, ptr %a; ret i32 %r",
      "%a = alloca i32; call void @take(ptr captures(none) %a); call void @f(); ret i32 1",
    ],
    [
      "a division that moves above a call that must return",
      "i32 %x",
      "call void @safe(); %r = udiv i32 1, %x; ret i32 %r",
      "%r = udiv i32 1, %x; call void @safe(); ret i32 %r",
    ],
    [
      "a call that writes only a dead object to be dropped",
      "i32 %x",
      "%a = alloca i32; call void @fill(ptr %a, i32 %x); ret i32 0",
      "ret i32 0",
    ],
    [
      "a call to write straight to a part of a larger object",
      "i32 %x",
      "%t = alloca i32; %s = alloca [2 x i32]; store i64 7, ptr %s, align 4; store i32 0, ptr %t; call void @fill(ptr %t, i32 %x); %v = load i32, ptr %t; ret i32 7",
      "%s = alloca [2 x i32]; store i64 7, ptr %s, align 4; %t = getelementptr i32, ptr %s, i64 1; call void @fill(ptr %t, i32 %x); %r = load i32, ptr %s; ret i32 %r",
    ],
    [
      "a function that was passed in to be called directly",
      "ptr %p",
      "%r = call i32 %p(); ret i32 %r",
      "%c = icmp eq ptr %p, @get; br i1 %c, label %a, label %b; a:; %d = call i32 @get(); ret i32 %d; b:; %r = call i32 %p(); ret i32 %r",
    ],
    [
      "a volatile access to move past a plain one",
      "ptr noalias %p, ptr %q",
      "%r = load i32, ptr %p; store volatile i32 1, ptr %q; ret i32 %r",
      "store volatile i32 1, ptr %q; %r = load i32, ptr %p; ret i32 %r",
    ],
    ["code that is dropped after noreturn", "i32 %x", "call void @fail(); ret i32 1", "call void @fail(); unreachable"],
  ])("allows %s", (_, params, first, second) => {
    expect(compare(source(params, first, second))).toMatchObject({ verdict: "agree", caveat: undefined });
  });

  it.each([
    [
      "in call 1, of @use, argument 1 is 0 in the first, but 1 in the second",
      "i32 %x",
      "call void @use(i32 0); ret i32 0",
      "call void @use(i32 1); ret i32 0",
    ],
    ['call 1 is "@f()" in the first, but absent in the second', "i32 %x", "call void @f(); ret i32 0", "ret i32 0"],
    [
      "result is 1 in the first, but 0 in the second",
      "i32 %x",
      "%a = call i32 @get(); %b = call i32 @get(); %r = xor i32 %a, %b; ret i32 %r",
      "%a = call i32 @get(); %b = call i32 @get(); ret i32 0",
    ],
    [
      "byte 0 of the memory behind argument 1 is 1 in the first, but 2 in the second",
      "i32 %x",
      "%p = alloca i8; store i8 1, ptr %p; call void @take(ptr %p); ret i32 0",
      "%p = alloca i8; store i8 2, ptr %p; call void @take(ptr %p); ret i32 0",
    ],
    [
      "byte 0 of the memory behind parameter 1 is 77 in the first",
      "ptr %p",
      "store i8 77, ptr %p; call void @f(); store i8 2, ptr %p; ret i32 0",
      "call void @f(); store i8 2, ptr %p; ret i32 0",
    ],
    [
      "if @f writes memory, result is",
      "ptr %p",
      "%a = load i32, ptr %p; call void @f(); %b = load i32, ptr %p; %r = sub i32 %a, %b; ret i32 %r",
      "call void @f(); ret i32 0",
    ],
    [
      "if @f writes memory, result is",
      "i32 %x",
      "%a = alloca i32; call void @take(ptr %a); store i32 9, ptr %a; call void @f(); %r = load i32, ptr %a; ret i32 %r",
      "%a = alloca i32; call void @take(ptr %a); store i32 9, ptr %a; call void @f(); ret i32 9",
    ],
    [
      "if @f does not return, the first ends in a call, but the second has undefined behaviour",
      "i32 %x",
      "call void @f(); %r = udiv i32 1, %x; ret i32 %r",
      "%r = udiv i32 1, %x; call void @f(); ret i32 %r",
    ],
    [
      "result is",
      "i32 %x, i32 %y",
      "%r = call i32 @pure(i32 %x, i32 %y); ret i32 %r",
      "%r = call i32 @pure(i32 %y, i32 %x); ret i32 %r",
    ],
    [
      "result is",
      "ptr %p",
      "store i8 1, ptr %p; %r = call i32 @peek(ptr %p); ret i32 %r",
      "%r = call i32 @peek(ptr %p); store i8 1, ptr %p; ret i32 %r",
    ],
    ...[400, -400].map((byte) => {
      const calling = (value) =>
        `%a = alloca [1000 x i8]; %p = getelementptr i8, ptr %a, i64 500; %q = getelementptr i8, ptr %p, i64 ${byte}; store i8 ${value}, ptr %q; call void @take(ptr %p); ret i32 0`;
      return [`byte ${byte} of the memory behind argument 1 is 1 in the first`, "", calling(1), calling(2)];
    }),
    [
      "byte 0 of the memory behind byte 0 of @g is 1 in the first",
      "",
      "%a = alloca i8; store ptr %a, ptr @g; store i8 1, ptr %a; call void @f(); ret i32 0",
      "%a = alloca i8; store ptr %a, ptr @g; store i8 2, ptr %a; call void @f(); ret i32 0",
    ],
    [
      "if @fill writes memory, %p[0] is",
      "ptr %p, i32 %x",
      "store i32 0, ptr %p; call void @fill(ptr %p, i32 %x); ret i32 0",
      "call void @fill(ptr %p, i32 %x); store i32 0, ptr %p; ret i32 0",
    ],
    [
      "if @peek reads all the memory that it may, result is",
      "ptr %p",
      "%q = getelementptr i8, ptr %p, i64 90; store i8 1, ptr %q; %r = call i32 @peek(ptr %p); ret i32 %r",
      "%q = getelementptr i8, ptr %p, i64 90; %r = call i32 @peek(ptr %p); store i8 1, ptr %q; ret i32 %r",
    ],
    [
      "if @take writes memory, %p[0] is",
      "ptr %p",
      "call void @take(ptr %p); ret i32 0",
      "call void @take(ptr readonly %p); ret i32 0",
    ],
    [
      "if @find returns a pointer that it was given, result is 1",
      "ptr %p",
      "%q = call ptr @find(ptr %p); %c = icmp eq ptr %p, %q; %r = zext i1 %c to i32; ret i32 %r",
      "%q = call ptr @find(ptr %p); ret i32 0",
    ],
    [
      "in call 1, of a function that was passed in, the callee is %p in the first, but %q in the second",
      "ptr %p, ptr %q",
      "call void %p(); call void %q(); ret i32 0",
      "call void %q(); call void %p(); ret i32 0",
    ],
    [
      'side effect 2 is "volatile load of 4 bytes" in the first, but absent in the second',
      "ptr %p",
      "%a = load volatile i32, ptr %p; %b = load volatile i32, ptr %p; ret i32 %b",
      "%a = load volatile i32, ptr %p; ret i32 %a",
    ],
    [
      "in side effect 1, a volatile store, the value is 1 in the first, but 3 in the second",
      "ptr %p",
      "store volatile i32 1, ptr %p; store volatile i32 2, ptr %p; ret i32 0",
      "store volatile i32 3, ptr %p; store volatile i32 2, ptr %p; ret i32 0",
    ],
  ])("shows that %s", (text, params, first, second) => {
    expect(compare(source(params, first, second)).difference?.text).toContain(text);
  });

  it("may take memrefs", () => {
    const calling = (name, first, second) =>
      `func.func @${name}(%m: memref<?xi32>, %i: index, %x: i32) {\n${first}\n${second}\nreturn\n}\n`;
    const [store, call] = ["memref.store %x, %m[%i] : memref<?xi32>", "call @use(%m) : (memref<?xi32>) -> ()"];
    const text = (...second) =>
      `func.func private @use(memref<?xi32>)\n${calling("src", store, call)}${calling("tgt", ...second)}`;
    expect([compare(text(store, call)).verdict, compare(text(call, store)).verdict]).toEqual(["agree", "differ"]);
  });

  it("is named in the summary", () => {
    const body = "call void @use(i32 %x); ret i32 0";
    expect(compare(source("i32 %x", body, body)).summary).toContain("with a stub for @use");
  });

  it("does in a run of the counterexample what it did in the comparison", async () => {
    const passing = (op: string): string =>
      `%a = call i32 @get(); %r = ${op} i32 %a, 2; call void @use(i32 %r); ret i32 0`;
    const text = source("", passing("add"), passing("mul"));
    const { counterexample } = compare(text);
    expect((await runOn(text, "src", counterexample!)).stdout).toBe("@get() returns 0\n@use(i32 2)\n");
    expect((await runOn(text, "tgt", counterexample!)).stdout).toBe("@get() returns 0\n@use(i32 0)\n");
    const compiled = await handle({ command: "run", source: text, function: "src", engine: "wasm", ...counterexample });
    expect(compiled.status).toBe("unsupported");
    const shown = commands.viewRun({ source: text, function: "src", ...counterexample });
    expect([shown.status, shown.engine]).toEqual(["ok", "interpreter"]);
  });

  it.each([
    ['declare i32 @make(ptr) allockind("alloc")', "make", "its attributes tell passes what it does"],
    ["declare i32 @fileno(ptr)", "fileno", "passes may know it as a library function"],
  ])("is unsupported as in %s", (declaration, name, reason) => {
    const body = `%r = call i32 @${name}(ptr %p)\nret i32 %r`;
    const { status, diagnostics } = compare(pair("i32 (ptr %p)", body, body, declaration));
    expect([status, diagnostics[0]!.line]).toEqual(["unsupported", 2]);
    expect(diagnostics[0]!.message).toContain(reason);
  });
});
