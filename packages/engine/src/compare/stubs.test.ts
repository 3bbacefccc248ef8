import { describe, expect, it } from "vitest";
import { compare, pair, runOn } from "../../test/compare.ts";
import { handle, workbench } from "../index.ts";

const DECLARED = `
  declare void @use(i32)
  declare void @take(ptr)
  declare void @f()
  declare i32 @get()
  declare i32 @pure(i32, i32) memory(none) willreturn nounwind
  declare i32 @peek(ptr) #0
  declare void @fail() noreturn
  declare void @safe() willreturn nounwind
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
  ])("shows that %s", (text, params, first, second) => {
    expect(compare(source(params, first, second)).difference?.text).toContain(text);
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
    const shown = workbench.run({ source: text, function: "src", ...counterexample });
    expect([shown.status, shown.engine]).toEqual(["ok", "interpreter"]);
  });

  it.each([
    [
      "declare i32 @fill(ptr) memory(argmem: readwrite)",
      "fill",
      "it writes memory, yet passes may drop or move its calls",
    ],
    ["declare i32 @fileno(ptr)", "fileno", "passes may know it as a library function"],
  ])("is unsupported as in %s", (declaration, name, reason) => {
    const body = `%r = call i32 @${name}(ptr %p)\nret i32 %r`;
    const { status, diagnostics } = compare(pair("i32 (ptr %p)", body, body, declaration));
    expect([status, diagnostics[0]!.line]).toEqual(["unsupported", 2]);
    expect(diagnostics[0]!.message).toContain(reason);
  });
});
