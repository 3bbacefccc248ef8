import type { Block, Value } from "@phiddle/ir";
import { dominatorsOf, reversePostorder } from "@phiddle/ir";
import { parseLlvm } from "@phiddle/llvm";
import { parseMlir } from "@phiddle/mlir";
import fc from "fast-check";
import { expect, test } from "vitest";
import { analyseBlock } from "./analyse.ts";
import { describeGraph } from "./describe.ts";
import { liveValues } from "./liveness.ts";

function analyse(text: string, language: "llvm" | "mlir", line: string) {
  const fn = (language === "llvm" ? parseLlvm : parseMlir)(text).modules[0]!.functions.get("f")!;
  const { blocks } = describeGraph(fn, { text, language });
  const chosen = blocks.find(({ lines }) => lines.some((each) => each.text.includes(line)))!;
  const found = analyseBlock(
    fn.blocks.find(({ id }) => id === chosen.id)!,
    { text, language },
  )!;
  const names = (ids: readonly number[]) => ids.map((id) => blocks.find((block) => block.id === id)!.name).join(" ");
  return {
    dominated: names(found.dominated),
    frontier: names(found.frontier),
    frontierOf: names(found.frontierOf),
    liveIn: found.liveIn.map(({ name }) => name).join(" "),
    liveOut: found.liveOut.map(({ name }) => name).join(" "),
  };
}

test("a loop's header is in its own frontier, and a phi's operand is live only on its edge", () => {
  const text = `define i32 @f(i32 %n, i32 %0) {
  entry: br label %head
  head:
    %i = phi i32 [ %0, %entry ], [ %next, %body ]
    %more = icmp ult i32 %i, %n
    br i1 %more, label %body, label %exit
  body:
    %next = add i32 %i, 1
    br label %head
  exit: ret i32 %i
  }`;
  const head = { frontier: "head", frontierOf: "head body", liveIn: "%n", liveOut: "%n %i" };
  expect(analyse(text, "llvm", "icmp")).toMatchObject(head);
  const body = { dominated: "", frontier: "head", frontierOf: "", liveIn: "%n %i", liveOut: "%n %next" };
  expect(analyse(text, "llvm", "add")).toEqual(body);
  expect(analyse(text, "llvm", "br label").liveOut).toBe("%n %0");
});

test("MLIR's values go by their own names, and a loop's first value is dead within it", () => {
  const text = `func.func @f(%in: memref<8xf32>, %first: f32) -> f32 {
    %total = affine.for %j = 0 to 8 iter_args(%sum = %first) -> f32 {
      %x = affine.load %in[%j] : memref<8xf32>
      %next = arith.addf %sum, %x : f32
      affine.yield %next : f32
    }
    return %total : f32
  }`;
  expect(analyse(text, "mlir", "addf").liveIn).toBe("%in %j %sum");
});

/** By the definition: some path from the block's end meets a use before the value's own block. */
function isLiveOut(value: Value, home: Block, block: Block): boolean {
  const seen = new Set(block.successors);
  for (const at of seen) {
    if (at === home) continue;
    if (at.instructions().some((inst) => inst.operands.includes(value))) return true;
    for (const next of at.successors) seen.add(next);
  }
  return false;
}

test("in any graph, the live values are those from which a path leads to a use", () => {
  const shapes = fc.array(fc.tuple(fc.array(fc.nat(7), { maxLength: 3 }), fc.nat(7)), { minLength: 8, maxLength: 8 });
  const property = fc.property(shapes, (blocks) => {
    const parse = (operandOf: (index: number) => string) => {
      const bodies = blocks.map(([[first, ...others]], index) => {
        const cases = others.map((target, value) => `i32 ${value}, label %b${target}`).join(" ");
        const end = first === undefined ? "ret void" : `switch i32 0, label %b${first} [${cases}]`;
        return `b${index}: %v${index} = add i32 ${operandOf(index)}, 1\n${end}`;
      });
      return parseLlvm(`define void @f() {\nbr label %b0\n${bodies.join("\n")}\n}`).modules[0]!.functions.get("f")!;
    };
    const plain = parse(() => "0");
    const fn = parse((index) => {
      const from = blocks[index]![1];
      const isAbove =
        from !== index && dominatorsOf(plain).dominates(plain.blocks[from + 1]!, plain.blocks[index + 1]!);
      return isAbove ? `%v${from}` : "0";
    });
    const order = reversePostorder(fn);
    for (const block of order) {
      const expected = order.slice(1).filter((home) => isLiveOut(home.first!, home, block));
      expect(liveValues(block).liveOut).toEqual(expected.map((home) => home.first));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
