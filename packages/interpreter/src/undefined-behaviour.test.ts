import { describe, expect, test } from "vitest";
import { lineAt, resultOf, run } from "../test/run.ts";

const DECLARATIONS = `
@constant = constant i32 7
@table = global [4 x i32] zeroinitializer
declare ptr @malloc(i64)
declare void @free(ptr)
declare i64 @strlen(ptr)
declare void @elsewhere()
define void @strict(i32 noundef %x) { ret void }
define void @needs8(ptr dereferenceable(8) %p) { ret void }
define ptr @identity(ptr readonly %p) { ret ptr %p }
define ptr @local() {
  %slot = alloca i32
  ret ptr %slot
}
define void @scribble(ptr readonly %p) {
  store i32 1, ptr %p
  ret void
}`;

/** Instructions are parted by `|` or by line breaks. */
const moduleOf = (body: string) => `${DECLARATIONS}\ndefine i32 @main() {\n${body.replaceAll("|", "\n")}\n}`;
const BRANCH = "br i1 %c, label %end, label %end|end:";

describe("undefined behaviour stops at its instruction, and says why", () => {
  test.each([
    [
      "%p = getelementptr i32, ptr @table, i64 4|store i32 0, ptr %p",
      "store",
      "out of bounds: write of 4 bytes at offset 16 of the global '@table' (16 bytes)",
    ],
    [
      "%p = getelementptr inbounds i32, ptr @table, i64 -2|%v = load i32, ptr %p",
      "load",
      "out of bounds: read of 4 bytes at offset -8",
    ],
    [
      `%p = getelementptr inbounds i8, ptr @table, i64 20
       %q = getelementptr i8, ptr %p, i64 -20
       %v = load i8, ptr %q`,
      "load",
      "poison: 'getelementptr inbounds' went out of bounds",
    ],
    ["%v = load i32, ptr null", "load", "null pointer dereference"],
    [
      "%p = call ptr @malloc(i64 4)|call void @free(ptr %p)|%q = call ptr @malloc(i64 4)|store i32 0, ptr %p",
      "store",
      "use after free",
    ],
    ["%p = call ptr @malloc(i64 4)|call void @free(ptr %p)|call void @free(ptr %p)", "@free", "double free"],
    ["call void @free(ptr @table)", "@free", "invalid free: the global '@table' is not on the heap"],
    [
      "%p = call ptr @local()|store i32 0, ptr %p",
      "store",
      "use after return: write of 4 bytes at offset 0 of the stack allocation '%slot'",
    ],
    [
      `%p = alloca i32
       call void @llvm.lifetime.start.p0(ptr %p)
       call void @llvm.lifetime.end.p0(ptr %p)
       store i32 0, ptr %p`,
      "store",
      "use after 'llvm.lifetime.end'",
    ],
    ["%p = getelementptr i8, ptr @table, i64 2|%v = load i32, ptr %p, align 4", "load", "misaligned for 'align 4'"],
    ["store i32 0, ptr @constant", "store", "write to read-only memory"],
    ["call void @scribble(ptr @table)", "store", "against 'readonly'"],
    [
      `%p = getelementptr i8, ptr @table, i64 4
       call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @table, i64 8, i1 false)`,
      "memcpy",
      "overlapping",
    ],
    [
      `%x = add nsw i8 127, 1|%y = mul i8 %x, 0|%c = icmp eq i8 %y, 0|${BRANCH}`,
      "br",
      "branch on poison: 'add nsw' overflowed",
    ],
    [
      `%p = alloca i1|%c = load i1, ptr %p|${BRANCH}`,
      "br",
      "branch on undef: uninitialised memory of the stack allocation '%p'",
    ],
    ["switch i32 undef, label %end []|end:", "switch", "switch on undef"],
    ["%v = udiv i32 1, 0", "udiv", "division by zero"],
    ["%v = srem i8 -128, -1", "srem", "division overflow"],
    ["%v = urem <2 x i8> zeroinitializer, <i8 1, i8 poison>", "urem", "divides by poison"],
    ["unreachable|rest:", "unreachable", "'unreachable' was reached"],
    ["call void @llvm.assume(i1 false)", "assume", "is false"],
    ["call void @strict(i32 undef)", "@strict", "argument 1 of '@strict' is 'noundef', but is undef"],
    ["call void @strict(i32 range(i32 0, 4) 4)", "@strict", "was outside its 'range'"],
    ["call void @needs8(ptr @constant)", "@needs8", "'dereferenceable(8)'"],
    ["call void @table()", "@table", "not to a function"],
    ["call void @strict(i64 1)", "@strict", "wrong signature"],
    ["%p = alloca i8|store i8 65, ptr %p|%n = call i64 @strlen(ptr %p)", "@strlen", "out of bounds: read of 2 bytes"],
    [`%x = call i8 @llvm.sshl.sat.i8(i8 1, i8 9)|%c = trunc i8 %x to i1|${BRANCH}`, "br", "branch on poison"],
  ])("%s", (body, line, message) => {
    const text = moduleOf(`${body}|ret i32 0`);
    const { fault } = run(text);
    expect(fault?.status).toBe("ub");
    expect(fault!.message).toContain(message);
    expect(lineAt(text, fault!.origin)).toContain(line);
  });
});

test("notes show where a block was allocated and freed, and where poison was born", () => {
  const notesOf = (body: string) => {
    const text = moduleOf(`${body}|ret i32 0`);
    return run(text).fault!.notes.map(({ origin }) => lineAt(text, origin));
  };
  const [allocate, free] = ["%p = call ptr @malloc(i64 4)", "call void @free(ptr %p)"];
  expect(notesOf(`${allocate}|${free}|store i8 0, ptr %p`)).toEqual([allocate, free]);
  const shift = "%x = lshr exact i32 3, 1";
  expect(notesOf(`${shift}|store i32 %x, ptr @table|%c = load i1, ptr @table|${BRANCH}`)).toEqual([shift]);
});

describe("what is well defined runs", () => {
  test.each([
    [
      "a bitfield in fresh memory",
      `%p = alloca i32
       %a = load i32, ptr %p
       %b = and i32 %a, -241
       %c = or i32 %b, 80
       store i32 %c, ptr %p
       %d = load i32, ptr %p
       %e = shl i32 %d, 24
       %r = ashr i32 %e, 28`,
      5n,
    ],
    [
      "a comparison that undef bits cannot sway",
      "%a = and i32 undef, 3|%b = icmp ult i32 %a, 4|%r = zext i1 %b to i32",
      1n,
    ],
    ["poison that is not chosen", "%r = select i1 true, i32 3, i32 poison", 3n],
    ["frozen poison", "%a = sub nuw i32 1, 2|%r = freeze i32 %a", 0n],
    [
      "poison stays in its lane",
      `%a = bitcast <4 x i16> <i16 poison, i16 1, i16 2, i16 0> to <2 x i32>
       %r = extractelement <2 x i32> %a, i32 1`,
      2n,
    ],
    [
      "the bits of a signalling NaN",
      "%a = bitcast i32 2139095041 to float|%b = fneg float %a|store float %b, ptr @table|%r = load i32, ptr @table",
      0xff800001n,
    ],
    [
      "a pointer through an integer",
      `%p = alloca i32
       store i32 9, ptr %p
       %a = ptrtoint ptr %p to i64
       %q = inttoptr i64 %a to ptr
       %r = load i32, ptr %q`,
      9n,
    ],
    [
      "a pointer copied as an integer",
      `%p = alloca i32
       %s = alloca ptr
       store i32 9, ptr %p
       store ptr %p, ptr %s
       %a = load i64, ptr %s
       store i64 %a, ptr @table
       %q = load ptr, ptr @table, align 4
       %r = load i32, ptr %q`,
      9n,
    ],
    [
      "a write through what a readonly parameter returned",
      "%p = call ptr @identity(ptr @table)|store i32 6, ptr %p|%r = load i32, ptr @table",
      6n,
    ],
    [
      "packed booleans",
      "store <8 x i1> <i1 1, i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0>, ptr @table|%r = load i32, ptr @table",
      5n,
    ],
    ["wide integers", "%a = shl i200 5, 190|%b = lshr i200 %a, 189|%r = trunc i200 %b to i32", 10n],
    ["returned poison", "%r = fptoui float -1.0 to i32", "poison"],
    ["returned undef", "%r = add i32 undef, 1", "undef"],
  ])("%s", (_, body, result) => {
    expect(resultOf(run(moduleOf(`${body}|ret i32 %r`)))).toBe(result);
  });
});

test("a function that is only declared is unsupported, by name", () => {
  const { fault } = run(moduleOf("call void @elsewhere()|ret i32 0"));
  expect(fault).toMatchObject({ status: "unsupported", message: expect.stringContaining("'@elsewhere'") });
});
