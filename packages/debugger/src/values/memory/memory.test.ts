import { readFileSync } from "node:fs";
import type { MemoryRow } from "@phiddle/protocol";
import { describe, expect, test } from "vitest";
import { Debugger, forward } from "../../../test/debugger.ts";

const LIST = readFileSync(new URL("../../../test/list.ll", import.meta.url), "utf8");
const BARE_LIST = LIST.replaceAll(/^!.*\n/gm, "");

/** Paused before the first line that has some text. */
function pausedAt(source: string, text: string, args?: number[]): Debugger {
  const line = source.split("\n").findIndex((each) => !each.startsWith(";") && each.includes(text)) + 1;
  return new Debugger({ source, args }).runTo(line);
}

const atEnd = (source: string, args?: number[]): Debugger => new Debugger({ source, args }).move({ kind: "end" });
const rowOf = ({ moment }: Debugger, name: string): MemoryRow => moment.memory.findLast((row) => row.name === name)!;

/** Heap blocks are numbered among all allocations, so their numbers are left out. */
function texts({ moment }: Debugger, level = 1): string[] {
  const rows = moment.memory.filter((row) => row.level === level);
  return rows.map(({ name, text }) => `${name} = ${text}`.replaceAll(/ #\d+/g, ""));
}

function opened(session: Debugger, ...names: string[]): Debugger {
  const open: Record<string, boolean> = {};
  for (const name of names) {
    open[rowOf(session, name).key] = true;
    session.move({ kind: "stay" }, { open });
  }
  return session;
}

describe("unoptimised C", () => {
  const built = (): Debugger => pausedAt(LIST, "load ptr, ptr @title");
  const node = (key: number, next: string): string => `{key: ${key}, next: ${next}, c: GREEN, flag: undef, small: -2}`;

  test("shows the variables in scope, the globals and the heap by their source types", () => {
    expect(texts(built()).toSorted()).toEqual([
      "grid = [[0, 0, 0], [0, 1, 2]]",
      `head = heap block → ${node(20, "heap block")}`,
      `heap block = ${node(0, "null")}`,
      `heap block = ${node(10, "heap block")}`,
      `heap block = ${node(20, "heap block")}`,
      "sum = undef",
      'title = @.str → "list"',
      "total = 0",
    ]);
    expect(rowOf(built(), "head")).toMatchObject({ type: "node *", line: 6 });
    expect(rowOf(built(), "sum").flaw?.kind).toBe("undef");
    expect(built().moment.frames[0]!.sourceLine).toBe("list.c:12");
  });

  test("follows pointers to the end of a list", () => {
    const session = opened(built(), "head", "next", "next");
    expect(texts(session, 4)).toEqual(["key = 0", "next = null", "c = GREEN", "flag = undef", "small = -2"]);
  });

  test("marks only what the last step wrote, and names an alloca's variable", () => {
    const session = pausedAt(LIST, "store i32 0, ptr %2").move(forward("step"));
    expect(session.moment.memory.filter(({ isChanged }) => isChanged).map(({ name }) => name)).toEqual(["i"]);
    expect(session.value("%2")).toBe("&i, holds 0");
  });

  test("a member leads to the store that wrote it", () => {
    const session = opened(built(), "head", "next");
    const { name, bytes } = rowOf(session, "key");
    session.move({ kind: "write", name, bytes: bytes!, before: session.moment.step });
    expect(rowOf(session, "i").text).toBe("1");
    expect(rowOf(session, "n")).toMatchObject({
      text: expect.stringContaining("{key: 10, next: undef"),
      isChanged: true,
    });
  });

  test("does not follow a pointer to a freed block", () => {
    const { text, isOpen } = rowOf(pausedAt(BARE_LIST, "call void @free").move(forward("step")), "%5");
    expect([text, isOpen]).toEqual([expect.stringMatching(/\(dangling\)$/), undefined]);
  });

  test("reads calls of llvm.dbg.declare as it does records", () => {
    const calls = LIST.replaceAll(
      /#dbg_declare\((.*), (!\d+), (.*), (!\d+)\)/g,
      "call void @llvm.dbg.declare(metadata $1, metadata $2, metadata $3), !dbg $4",
    );
    expect(calls).not.toBe(LIST);
    expect(texts(pausedAt(calls, "load ptr, ptr @title"))).toEqual(texts(built()));
  });

  test("falls back to the IR's types when the metadata is cut off", () => {
    const session = pausedAt(BARE_LIST, "load ptr, ptr @title");
    expect(session.moment.memory.at(-1)!.type).toBe("%struct.node");
    expect(session.value("%2")).toBe("holds 3");
  });
});

describe("records of optimised code", () => {
  const INT = `!DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)`;
  const member = (name: string, offset: number, more = ""): string =>
    `!DIDerivedType(tag: DW_TAG_member, name: "${name}", baseType: ${INT}, offset: ${offset}${more})`;
  const struct = (...elements: string[]): string =>
    `!DICompositeType(tag: DW_TAG_structure_type, size: 64, elements: !{${elements.join()}})`;
  const value = (operand: string, expression = ""): string =>
    `#dbg_value(${operand}, !2, !DIExpression(${expression}), !1)`;
  const program = (body: string, type = INT): string => `define void @f(i32 %n) !dbg !0 {
    ${body}
    ret void, !dbg !1
  }
  !0 = distinct !DISubprogram(name: "f")
  !1 = !DILocation(line: 3, scope: !0)
  !2 = !DILocalVariable(name: "x", scope: !0, type: ${type})
  !3 = distinct !DIAssignID()
  !4 = distinct !DIAssignID()
  !5 = !DIDerivedType(tag: DW_TAG_typedef, name: "loop", baseType: !5)`;
  const shown = (body: string, type?: string): string => rowOf(atEnd(program(body, type), [-7]), "x").text;
  const assigned = (store: string): string => `%p = alloca i32, !DIAssignID !3
    #dbg_assign(i1 poison, !2, !DIExpression(), !3, ptr %p, !DIExpression(), !1)
    store i32 1, ptr %p${store}
    #dbg_assign(i32 1, !2, !DIExpression(), !4, ptr %p, !DIExpression(), !1)`;
  const branching = (left: string, right: string): string => `%c = icmp slt i32 %n, 0
    br i1 %c, label %a, label %b
    a: ${left} br label %end
    b: ${right} br label %end
    end:`;

  test.each([
    ["-7", value("i32 %n")],
    ["-9", value("i32 %n", "DW_OP_constu, 2, DW_OP_minus, DW_OP_stack_value")],
    ["15", value("i32 %n", "DW_OP_constu, 28, DW_OP_shr, DW_OP_stack_value")],
    ["49", value("!DIArgList(i32 %n)", "DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 0, DW_OP_mul, DW_OP_stack_value")],
    [
      "-1",
      value("i8 255", "DW_OP_LLVM_convert, 8, DW_ATE_signed, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value"),
    ],
    ["5", `%p = alloca i32 ${value("ptr %p", "DW_OP_deref")} store i32 5, ptr %p`],
    ["4", branching(value("i32 4"), value("i32 4"))],
    ["1", assigned(", !DIAssignID !4")],
    ["1", value("i32 9", "DW_OP_consts, 3, DW_OP_gt, DW_OP_stack_value")],
    ["not evaluated: DW_OP_gt", value("i32 %n", "DW_OP_consts, 3, DW_OP_gt, DW_OP_stack_value")],
    ["optimised out", assigned("")],
    ["optimised out", value("i32 %n") + value("i32 poison")],
    ["optimised out", value("i8 1")],
    ["optimised out", `${value("i32 %later")} %later = add i32 %n, 1`],
    ["no current value", branching(value("i32 4"), value("i32 5"))],
    ["no current value", branching(value("i32 4"), "")],
    ["not evaluated: DW_OP_mod", value("i32 %n", "DW_OP_constu, 2, DW_OP_mod, DW_OP_stack_value")],
  ])("shows %s for %s", (expected, body) => expect(shown(body)).toBe(expected));

  test("a value of the last iteration is not current once its register is reused", () => {
    const source = program(`br label %loop
      loop: %i = phi i32 [ 0, %0 ], [ %next, %loop ]
      %next = add i32 %i, 1, !dbg !1
      ${value("i32 %i")}
      %more = icmp slt i32 %next, 3, !dbg !1
      br i1 %more, label %loop, label %end
      end:`);
    const session = pausedAt(source, "%more =");
    expect(rowOf(session, "x")).toMatchObject({ text: "0", isChanged: true });
    expect(rowOf(session.move(forward("block")), "x")).toMatchObject({ text: "no current value", isAbsent: true });
  });

  test("fragments make up a struct, and a later record ends those that it overlaps", () => {
    const pair = struct(member("a", 0), member("b", 32));
    const high = value("i32 %n", "DW_OP_LLVM_fragment, 32, 32");
    expect(shown(value("i32 1", "DW_OP_LLVM_fragment, 0, 32") + high, pair)).toBe("{a: 1, b: -7}");
    expect(shown(value("i64 1") + high, pair)).toBe("{a: optimised out, b: -7}");
  });

  test("a discriminant chooses a variant", () => {
    const variants = [member("Left", 32, ", extraData: i32 1"), member("Other", 32)];
    const part = `!DICompositeType(tag: DW_TAG_variant_part, discriminator: ${member("", 0)}, elements: !{${variants.join()}})`;
    expect([2 ** 33 + 1, 2 ** 33].map((bits) => shown(value(`i64 ${bits}`), struct(part)))).toEqual([
      "Left 2",
      "Other 2",
    ]);
  });

  test("a type that is defined by itself is unknown", () => {
    expect(shown(value("i32 %n"), "!5")).toBe("of unknown layout");
  });
});

describe("without debug information", () => {
  const allocating = (size: number, body: string): string =>
    `define void @f() {\n%p = call ptr @malloc(i64 ${size})\n${body}\nret void\n}\ndeclare ptr @malloc(i64)`;

  test.each([
    ["[1.5, undef]", 8, "store float 1.5, ptr %p"],
    ["[poison, undef]", 8, "store i32 poison, ptr %p"],
    ["[0x07, 0x07]", 2, "call void @llvm.memset.p0.i64(ptr %p, i8 7, i64 2, i1 false)"],
    ["{+0: 3, +4: 0.5}", 8, "store i32 3, ptr %p\n%q = getelementptr i8, ptr %p, i64 4\nstore float 0.5, ptr %q"],
  ])("a heap block is typed by its accesses: %s", (expected, size, body) => {
    expect(texts(atEnd(allocating(size, body)))).toEqual([`heap block = ${expected}`]);
  });

  test("a long array opens by ranges", () => {
    const session = atEnd(`@a = global [1000000 x i16] zeroinitializer
      define void @f() { store i16 9, ptr getelementptr (i16, ptr @a, i64 999999) ret void }`);
    opened(session, "@a", "[990000…999999]", "[999900…999999]");
    expect(session.moment.memory).toHaveLength(302);
    expect(texts(session, 4).at(-1)).toBe("[999999] = 9");
  });

  test("a memref shows its elements through its strides", () => {
    const session = atEnd(`func.func @f() {
      %m = memref.alloca() : memref<2x2xi32>
      %c = arith.constant 5 : i32
      affine.store %c, %m[1, 0] : memref<2x2xi32>
      %t = memref.transpose %m (i, j) -> (j, i) : memref<2x2xi32> to memref<2x2xi32, strided<[1, 2]>>
      return
    }`);
    expect(texts(session)).toEqual(["%m = [[undef, undef], [5, undef]]", "%t = [[undef, 5], [undef, undef]]"]);
  });
});
