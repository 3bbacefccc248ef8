// Each attribute is violated once and kept once, by programs that differ as little as possible.
import { describe, expect, test } from "vitest";
import { withoutFastPaths } from "../../test/general.ts";
import { invocationOf, lineAt, programOf, resultOf, run } from "../../test/run.ts";
import { History } from "../history/history.ts";
import { interpret } from "../interpret.ts";

/** `main` has two slots, `%a` holding 1 and `%b` holding 2. */
const program = (rest, body) => `${rest}
  declare ptr @malloc(i64)
  declare void @free(ptr)
  declare i32 @putchar(i32)
  declare void @exit(i32)
  @g = global i32 5
  @kept = global ptr null
  define i32 @main() {
    %a = alloca i32
    %b = alloca i32
    store i32 1, ptr %a
    store i32 2, ptr %b
    ${body}
  }`;

const f = (head, body) => `define i32 @f${head} {\n${body}\n}`;
const call = (args) => `%r = call i32 @f(${args})\nret i32 %r`;
const callThenLoad = (args, from = "%a") => `call i32 @f(${args})\n%r = load i32, ptr ${from}\nret i32 %r`;
const STORE_BOTH = "store i32 3, ptr %p\nstore i32 4, ptr %q\n%v = load i32, ptr %p\nret i32 %v";
const LOAD = "%v = load i32, ptr %p\nret i32 %v";
const STORE = "store i32 3, ptr %p\nret i32 0";
const SPILL = "%s = alloca ptr\nstore ptr %p, ptr %s\n%c = load ptr, ptr %s\n";
const SCOPES = `!0 = distinct !{!0}\n!1 = distinct !{!1, !0}\n!2 = !{!1}`;
const TBAA = `!0 = !{!"root"}\n!1 = !{!"char", !0, i64 0}\n!2 = !{!"int", !1, i64 0}\n!3 = !{!"float", !1, i64 0}
  !4 = !{!2, !2, i64 0}\n!5 = !{!3, !3, i64 0}\n!6 = !{!1, !1, i64 0}`;
const assume = (bundle) => `call void @llvm.assume(i1 true) [${bundle}]\nret i32 0`;

/** Twice round a loop, which stores to `%q` and then loads from `%p`. */
const loop = (start, storeTo, loadFrom, marks = ["", "", ""]) => `br label %loop
  loop:
    %i = phi i1 [false, %0], [true, %loop]
    ${start}
    %p = select i1 %i, ptr %a, ptr %b
    %q = select i1 %i, ptr %b, ptr %a
    store i32 7, ptr ${storeTo}${marks[0]}
    %v = load i32, ptr ${loadFrom}${marks[1]}
    br i1 %i, label %end, label %loop${marks[2] ?? ""}
  end:
    ret i32 %v`;
const APART = [", !noalias !2", ", !alias.scope !2"];
const PARALLEL = `!0 = distinct !{}\n!1 = distinct !{!1, !2}\n!2 = !{!"llvm.loop.parallel_accesses", !0}`;
const GROUPED = [", !llvm.access.group !0", ", !llvm.access.group !0", ", !llvm.loop !1"];

const CASES = {
  "noalias, with one slot twice": [
    f("(ptr noalias %p, ptr %q)", STORE_BOTH),
    call("ptr %a, ptr %a"),
    /'%p' of '@f' is 'noalias'/,
  ],
  "noalias, with two slots": [f("(ptr noalias %p, ptr %q)", STORE_BOTH), call("ptr %a, ptr %b"), 3n],
  "noalias on the call": [f("(ptr %p, ptr %q)", STORE_BOTH), call("ptr noalias %a, ptr %a"), /noalias/],
  "noalias, only read": [f("(ptr noalias %p, ptr %q)", `load i32, ptr %q\n${LOAD}`), call("ptr %a, ptr %a"), 1n],
  "noalias, on bytes that are apart": [
    f("(ptr noalias %p, ptr %q)", "store i8 3, ptr %p\nstore i8 1, ptr %q\nret i32 0"),
    `%h = getelementptr i8, ptr %a, i64 1\n${callThenLoad("ptr %a, ptr %h")}`,
    0x103n,
  ],
  "noalias, with a global": [f("(ptr noalias %p)", "load i32, ptr @g\n" + STORE), call("ptr @g"), /noalias/],
  "noalias, with a pointer from memory": [
    f("(ptr noalias %p)", `%q = load ptr, ptr @kept\n${STORE_BOTH}`),
    `store ptr %a, ptr @kept\n${call("ptr %a")}`,
    /noalias/,
  ],
  "noalias, with its own copy from memory": [
    f("(ptr noalias %p)", `${SPILL}store i32 9, ptr %c\n${LOAD}`),
    `store ptr %a, ptr @kept\n${call("ptr %a")}`,
    9n,
  ],
  "noalias, with its own address as an integer": [
    f("(ptr noalias %p)", `%n = ptrtoint ptr %p to i64\n%q = inttoptr i64 %n to ptr\n${STORE_BOTH}`),
    call("ptr @g"),
    4n,
  ],
  "noalias, after the call": [
    f("(ptr noalias %p)", `load i32, ptr @g\nstore ptr %p, ptr @kept\n${STORE}`),
    `store ptr %a, ptr @kept\ncall i32 @f(ptr %a)\n%k = load ptr, ptr @kept\nstore i32 8, ptr %k\n%r = load i32, ptr %a\nret i32 %r`,
    8n,
  ],

  readonly: [f("(ptr readonly %p)", STORE), call("ptr %a"), /write through '%p' of '@f', against 'readonly'/],
  "readonly, through a copy": [
    f("(ptr readonly %p)", `${SPILL}store i32 3, ptr %c\nret i32 0`),
    call("ptr %a"),
    /readonly/,
  ],
  "readonly, with a write by another way": [
    f("(ptr readonly %p, ptr %q)", `${SPILL}store i32 4, ptr %q\n${LOAD}`),
    call("ptr %a, ptr %a"),
    4n,
  ],
  readnone: [f("(ptr readnone %p)", LOAD), call("ptr %a"), /read through '%p' of '@f', against 'readnone'/],
  "writeonly, read first": [f("(ptr writeonly %p)", LOAD), call("ptr %a"), "poison"],
  "writeonly, written first": [f("(ptr writeonly %p)", `store i32 3, ptr %p\n${LOAD}`), call("ptr %a"), 3n],
  "writeonly, which leaves the memory as it was": [f("(ptr writeonly %p)", LOAD), callThenLoad("ptr %a"), 1n],
  "initializes, read first": [f("(ptr initializes((0, 4)) %p)", LOAD), call("ptr %a"), "poison"],
  "initializes, left out": [
    f("(ptr initializes((0, 4)) %p)", "store i8 3, ptr %p\nret i32 0"),
    callThenLoad("ptr %a"),
    "undef",
  ],
  "initializes, kept": [f("(ptr initializes((0, 1)) %p)", "store i8 3, ptr %p\nret i32 0"), callThenLoad("ptr %a"), 3n],
  "dead_on_return, written": [f("(ptr dead_on_return %p)", STORE), callThenLoad("ptr %a"), "poison"],
  "dead_on_return, only read": [f("(ptr dead_on_return %p)", LOAD), callThenLoad("ptr %a"), 1n],
  "captures(none), used later": [
    f("(ptr captures(none) %p)", "store ptr %p, ptr @kept\nret i32 0"),
    "call i32 @f(ptr %a)\n%p = load ptr, ptr @kept\n" + LOAD,
    /not to be captured/,
  ],
  "captures(read_provenance), read later": [
    f("(ptr captures(address, read_provenance) %p)", "store ptr %p, ptr @kept\nret i32 0"),
    "call i32 @f(ptr %a)\n%p = load ptr, ptr @kept\n" + LOAD,
    1n,
  ],
  "captures(read_provenance), written later": [
    f("(ptr captures(address, read_provenance) %p)", "store ptr %p, ptr @kept\nret i32 0"),
    "call i32 @f(ptr %a)\n%p = load ptr, ptr @kept\n" + STORE,
    /not to be captured/,
  ],
  "nocapture, returned": [
    "define ptr @f(ptr nocapture %p) { ret ptr %p }",
    "%p = call ptr @f(ptr %a)\n" + LOAD,
    /captured/,
  ],
  "captures(ret), returned": [
    `define ptr @f(ptr captures(ret: address, provenance) %p) {\n${SPILL}ret ptr %c }`,
    "%p = call ptr @f(ptr %a)\n" + LOAD,
    1n,
  ],
  "!captures": [
    '!0 = !{!"address"}',
    "store ptr %a, ptr @kept, !captures !0\n%p = load ptr, ptr @kept\n" + LOAD,
    /captured/,
  ],
  "nofree on a parameter": [
    f("(ptr nofree %p)", "call void @free(ptr %p)\nret i32 0"),
    `%h = call ptr @malloc(i64 4)\n${call("ptr %h")}`,
    /nofree/,
  ],
  "nofree, with its own block": [
    f("() nofree", "%h = call ptr @malloc(i64 4)\ncall void @free(ptr %h)\nret i32 6"),
    call(""),
    6n,
  ],
  "nofree, with another's": [
    f("() nofree", "%h = load ptr, ptr @kept\ncall void @free(ptr %h)\nret i32 6"),
    `%h = call ptr @malloc(i64 4)\nstore ptr %h, ptr @kept\n${call("")}`,
    /nofree/,
  ],
  writable: [`@c = constant i32 1\n${f("(ptr writable dereferenceable(4) %p)", LOAD)}`, call("ptr @c"), /writable/],
  byref: [f("(ptr byref(i64) %p)", LOAD), call("ptr byref(i64) %a"), /dereferenceable\(8\)/],

  "memory(none), writing an argument": [f("(ptr %p) memory(none)", STORE), call("ptr %a"), /memory effects/],
  "memory(none), reading a global": [f("() memory(none)", "%v = load i32, ptr @g\nret i32 %v"), call(""), "poison"],
  "memory(none), with its own stack": [
    f("() memory(none)", `%p = alloca i32\n${SPILL}store i32 3, ptr %c\n${LOAD}`),
    call(""),
    3n,
  ],
  "memory(none), printing": [f("() memory(none)", "call i32 @putchar(i32 65)\nret i32 0"), call(""), /prints/],
  "memory(read), writing a global": [
    f("() memory(read)", "store i32 1, ptr @g\nret i32 0"),
    call(""),
    /memory effects/,
  ],
  "memory(read) on the call": [
    f("()", "store i32 1, ptr @g\nret i32 0"),
    "%r = call i32 @f() memory(read)\nret i32 %r",
    /memory effects/,
  ],
  "argmemonly, with a global as the argument": [
    f("(ptr %p) argmemonly", `${SPILL}store i32 3, ptr %c\nret i32 0`),
    callThenLoad("ptr @g", "@g"),
    3n,
  ],
  "argmemonly, with the same global by name": [
    f("(ptr %p) argmemonly", "store i32 1, ptr @g\nret i32 0"),
    call("ptr @g"),
    /memory effects/,
  ],
  "memory(read), broken by a callee": [
    `define void @h() { store i32 1, ptr @g\nret void }\n${f("() memory(read)", "call void @h()\nret i32 0")}`,
    call(""),
    /memory effects of '@f'/,
  ],

  noreturn: [f("() noreturn", "ret i32 0"), call(""), /returns, but is 'noreturn'/],
  "noreturn on a call of the library": ["", "%r = call i32 @putchar(i32 65) noreturn\nret i32 %r", /noreturn/],
  returned: [f("(i32 returned %x)", "%y = add i32 %x, 1\nret i32 %y"), call("i32 1"), /'returned'/],
  "returned, kept": [f("(i32 returned %x)", "%y = add i32 %x, 0\nret i32 %y"), call("i32 4"), 4n],
  "willreturn, exiting": [
    f("() willreturn", "call void @exit(i32 0)\nunreachable"),
    call(""),
    /'willreturn', but the program exits/,
  ],
  "willreturn, trapping": [f("() willreturn", "call void @llvm.trap()\nunreachable"), call(""), /willreturn/],
  norecurse: [
    f("(i1 %again) norecurse", "br i1 %again, label %x, label %y\nx: call i32 @f(i1 false)\nbr label %y\ny: ret i32 3"),
    call("i1 true"),
    /norecurse/,
  ],
  nocreateundeforpoison: [
    f("(i32 %x) nocreateundeforpoison", "%y = shl i32 1, %x\nret i32 %y"),
    call("i32 40"),
    /nocreateundef/,
  ],
  allocsize: [
    "define ptr @f(i64 %n) allocsize(0) { %p = call ptr @malloc(i64 4)\nret ptr %p }",
    "call ptr @f(i64 8)\nret i32 0",
    /allocsize/,
  ],
  "tail, with the caller's slot": [f("(ptr %p)", LOAD), "%r = tail call i32 @f(ptr %a)\nret i32 %r", /'tail'/],
  "tail, with a copy of it": [
    f("(ptr byval(i32) %p)", LOAD),
    "%r = tail call i32 @f(ptr byval(i32) %a)\nret i32 %r",
    1n,
  ],
  "tail, on memset": ["", "tail call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 4, i1 false)\nret i32 0", /'tail'/],
  "another calling convention": [
    "define fastcc i32 @f() { ret i32 3 }",
    call(""),
    /'@f' is fastcc, but is called as ccc/,
  ],
  "the same one, by number": ["define fastcc i32 @f() { ret i32 3 }", "%r = call cc 8 i32 @f()\nret i32 %r", 3n],
  "!callees": [
    `${f("()", "ret i32 3")}\n!0 = !{ptr @main}`,
    "%t = freeze ptr @f\n%r = call i32 %t(), !callees !0\nret i32 %r",
    /!callees/,
  ],

  "the bundle nonnull": ["", assume('"nonnull"(ptr null)'), /"nonnull" bundle/],
  "the bundle align": ["", assume('"align"(ptr %a, i64 4, i64 2)'), /"align" bundle/],
  "the bundle dereferenceable": ["", assume('"dereferenceable"(ptr %a, i64 5)'), /dereferenceable\(5\)/],
  "the bundle noundef": ["", assume('"noundef"(i32 undef)'), /noundef/],
  "the bundle separate_storage": ["", assume('"separate_storage"(ptr %a, ptr %a)'), /separate_storage/],
  "bundles that hold": [
    "",
    assume(
      '"cold"(), "align"(ptr %a, i32 4), "dereferenceable_or_null"(ptr null, i64 4), "separate_storage"(ptr %a, ptr %b)',
    ),
    0n,
  ],
  "an unknown bundle": ["", assume('"nofree"(ptr %a)'), "unsupported"],

  "alias scopes": [SCOPES, loop("", "%p", "%p", APART), /alias scopes overlap/],
  "alias scopes, across iterations": [SCOPES, loop("", "%q", "%p", APART), /alias scopes overlap/],
  "alias scopes that each iteration declares": [
    SCOPES,
    loop("call void @llvm.experimental.noalias.scope.decl(metadata !2)", "%q", "%p", APART),
    7n,
  ],
  "alias scopes on a call": [
    `${SCOPES}\n${f("(ptr %p)", STORE)}`,
    "call i32 @f(ptr %a), !noalias !2\n%v = load i32, ptr %a, !alias.scope !2\nret i32 %v",
    /alias scopes overlap/,
  ],
  "a parallel loop with a dependence": [PARALLEL, loop("", "%q", "%p", GROUPED), /data race/],
  "a parallel loop in the older form": [
    PARALLEL,
    loop(
      "",
      "%q",
      "%p",
      GROUPED.map((tag) => tag.replace("access.group !0", "mem.parallel_loop_access !1")),
    ),
    /data race/,
  ],
  "a parallel loop without": [PARALLEL, loop("", "%p", "%p", GROUPED), 7n],
  "a loop that lists only some accesses": [PARALLEL, loop("", "%q", "%p", GROUPED.with(0, "")), 7n],
  "!invariant.load": ["", "%v = load i32, ptr %a, !invariant.load !{}\nstore i32 2, ptr %a\nret i32 %v", /invariant/],
  "!invariant.load, with the same value stored": [
    "",
    "%v = load i32, ptr %a, !invariant.load !{}\nstore i32 1, ptr %a\nret i32 %v",
    1n,
  ],
  "invariant.start": [
    "",
    "call ptr @llvm.invariant.start.p0(i64 4, ptr %a)\nstore i32 2, ptr %a\nret i32 0",
    /invariant/,
  ],
  "invariant.end": [
    "",
    "%p = call ptr @llvm.invariant.start.p0(i64 4, ptr %a)\ncall void @llvm.invariant.end.p0(ptr %p, i64 4, ptr %a)\nstore i32 2, ptr %a\nret i32 0",
    0n,
  ],
  "!invariant.group": ["", "%v = load i32, ptr %a, !invariant.group !{}\nret i32 %v", "unsupported"],
  "!tbaa, with another type": [
    TBAA,
    "store float 0.0, ptr %a, !tbaa !5\n%v = load i32, ptr %a, !tbaa !4\nret i32 %v",
    /stored as 'float' is loaded as 'int'/,
  ],
  "!tbaa, as char": [TBAA, "store float 0.0, ptr %a, !tbaa !5\n%v = load i32, ptr %a, !tbaa !6\nret i32 %v", 0n],
  "!tbaa, through memcpy": [
    TBAA,
    "store float 0.0, ptr %b, !tbaa !5\ncall void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %b, i64 4, i1 false)\n%v = load i32, ptr %a, !tbaa !4\nret i32 %v",
    0n,
  ],
  null_pointer_is_valid: [f("(ptr %p) null_pointer_is_valid", LOAD), call("ptr null"), "unsupported"],
};

describe.each([
  ["as compiled", (made) => made],
  ["on the general path", withoutFastPaths],
])("%s", (_, prepare) => {
  test.each(Object.entries(CASES))("%s", (_name, [rest, body, expected]) => {
    const made = prepare(programOf(program(rest, body)));
    // The first run compiles each callee, so only the second can take the fast way into one.
    for (const outcome of [interpret(made, invocationOf()), interpret(made, invocationOf())]) {
      const { fault } = outcome;
      if (expected instanceof RegExp)
        expect([fault?.status, fault?.message]).toEqual(["ub", expect.stringMatching(expected)]);
      else expect(resultOf(outcome), fault?.message).toBe(expected);
    }
  });
});

test("a conflict points at both accesses", () => {
  const text = program(...CASES["noalias, with one slot twice"].slice(0, 2));
  const { fault } = run(text);
  expect([fault, fault.notes[0]].map(({ origin }) => lineAt(text, origin))).toEqual([
    "store i32 4, ptr %q",
    "store i32 3, ptr %p",
  ]);
});

test.each(Object.entries(CASES))("going back in time does not change the outcome: %s", (_, [rest, body]) => {
  const made = programOf(program(rest, body));
  const history = new History(made, invocationOf(), { spacing: 1 });
  history.explore(Infinity);
  const expected = interpret(made, invocationOf());
  for (let step = history.total - 1; step >= 0; step--) {
    history.seek(step);
    history.machine.run();
    const outcome = history.machine.outcome();
    expect([resultOf(outcome), outcome.fault?.message]).toEqual([resultOf(expected), expected.fault?.message]);
  }
});

describe("a loop that never ends", () => {
  const spin = (attributes, body = "", mark = "") => `define i32 @main() ${attributes} {
      br label %loop
    loop:
      %i = phi i8 [0, %0], [%next, %loop]
      %next = add i8 %i, 1
      ${body}
      br label %loop${mark}
    }
    @g = global i64 0
    !0 = distinct !{!0, !1}
    !1 = !{!"llvm.loop.mustprogress"}`;
  const endOf = (text) => {
    const { status, message } = run(text, { maxSteps: 1000, longestCycle: 4096 }).fault;
    return `${status}: ${message}`;
  };
  const COUNT = "%n = load i64, ptr @g\n%m = add i64 %n, 1\nstore i64 %m, ptr @g";

  test("is known by a state that comes back", () => expect(endOf(spin(""))).toMatch(/^limit: .* never will/));
  test("is not assumed while memory changes", () =>
    expect(endOf(spin("mustprogress", COUNT))).toMatch(/^limit: .* steps$/));
  test("breaks willreturn", () =>
    expect(endOf(spin("willreturn", "load volatile i64, ptr @g"))).toMatch(/^ub: .*willreturn/));
  test("breaks mustprogress", () => expect(endOf(spin("mustprogress"))).toMatch(/^ub: .*mustprogress/));
  test("breaks its own mustprogress", () =>
    expect(endOf(spin("", "", ", !llvm.loop !0"))).toMatch(/^ub: .*mustprogress/));
  test("makes progress by a volatile access", () =>
    expect(endOf(spin("mustprogress", "load volatile i64, ptr @g"))).toMatch(/^limit/));
});
