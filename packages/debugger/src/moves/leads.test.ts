import { expect, test } from "vitest";
import { Debugger } from "../../test/debugger.ts";

/** Takes each lead in turn, by its text, and returns what was said on the way. */
function follow(run: Debugger, ...texts: string[]): (string | undefined)[] {
  return texts.map((wanted) => {
    const lead = run.moment.leads?.find(({ text }) => text === wanted);
    expect(lead, `${wanted} after "${run.moment.remark}"`).toBeDefined();
    return run.move(lead!.move).moment.remark;
  });
}

const ask = (run: Debugger, tensor: string, index: number): Debugger => run.move({ kind: "writer", tensor, index });
const words = (length: number) => ({ dtype: "i32", shape: [length] }) as const;

test("the trail runs through a copy, stores, a call and loads, to an input", () => {
  const source = `define void @f(ptr %out, ptr %in) {
    %t = alloca [2 x i32]
    %p = getelementptr i32, ptr %in, i64 2
    %x = load i32, ptr %p
    %y = call i32 @twice(i32 7, i32 %x)
    %second = getelementptr i32, ptr %t, i64 1
    store i32 %y, ptr %second
    store i32 0, ptr %t
    call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %t, i64 8, i1 false)
    ret void
  }
  define i32 @twice(i32 %unused, i32 %v) {
    %slot = alloca i32
    store i32 %v, ptr %slot
    %w = load i32, ptr %slot
    %r = add i32 %w, %w
    ret i32 %r
  }`;
  const run = ask(new Debugger({ source, args: [words(2), words(4)] }), "%out", 1);
  expect(follow(run, "%t + 4 bytes", "%y", "return", "%r", "%w", "store", "%v", "%x", "store")).toEqual([
    "%t + 4 bytes was written at line 7",
    "%y was computed at line 5",
    "%y is returned at line 17",
    "%r was computed at line 16",
    "%w was computed at line 15",
    "%slot was written at line 14",
    "%v is passed by the call at line 5",
    "%x was computed at line 4",
    "%in[2] is an input of the run",
  ]);
});

test("a load is not blamed on an earlier owner of its address, nor on one of several stores", () => {
  const source = `@table = constant i32 5
  define void @f() {
    call void @g(i1 true)
    call void @g(i1 false)
    %pair = alloca i64
    %high = getelementptr i8, ptr %pair, i64 4
    store i32 1, ptr %high
    store i32 2, ptr %pair
    %both = load i64, ptr %pair
    %five = load i32, ptr @table
    ret void
  }
  define void @g(i1 %sets) {
    %slot = alloca i32
    br i1 %sets, label %set, label %get
  set:
    store i32 1, ptr %slot
    ret void
  get:
    %blank = load i32, ptr %slot
    ret void
  }`;
  const sourceOf = (line: number, value: string) =>
    new Debugger({ source }).runTo(line).move({ kind: "source", value });
  expect(sourceOf(21, "%blank").moment.remark).toBe("%slot had not been written since it was allocated");
  expect(sourceOf(11, "%five").moment.remark).toBe("@table holds its initial value");
  const run = sourceOf(11, "%both");
  expect(run.moment.remark).toBe("%pair was partly written at line 8");
  expect(follow(run, "the rest, at %pair + 4 bytes")).toEqual(["%pair + 4 bytes was written at line 7"]);
});

test("an element leads through linalg.generic and linalg.matmul to the elements that it was made of", () => {
  const source = `func.func @f(%A: tensor<2x2xf32>, %B: tensor<2x2xf32>, %C: tensor<2x2xf32>) -> tensor<2x2xf32> {
    %m = linalg.matmul ins(%A, %B : tensor<2x2xf32>, tensor<2x2xf32>) outs(%C : tensor<2x2xf32>) -> tensor<2x2xf32>
    %e = tensor.empty() : tensor<2x2xf32>
    %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%m : tensor<2x2xf32>) outs(%e : tensor<2x2xf32>) {
    ^bb0(%x: f32, %o: f32):
      %w = arith.addf %x, %x : f32
      linalg.yield %w : f32
    } -> tensor<2x2xf32>
    return %r : tensor<2x2xf32>
  }`;
  const run = ask(new Debugger({ source }), "result", 1);
  expect([run.lines, run.value("d0"), run.value("d1")]).toEqual([[7], "0", "1"]);
  expect(follow(run, "%w", "%x", "store").at(-1)).toBe("%m + 8 bytes was written at line 2");
  const reads = ["%C[1, 0]", "%A[1, 0]", "%B[0, 0]", "%A[1, 1]", "%B[1, 0]"];
  expect(run.moment.leads!.map(({ text }) => text)).toEqual([...reads, "%A", "%B", "%C"]);
});

test("a phi that is fed by a phi of its block leads to the iteration before", () => {
  const source = `define void @f() {
  entry:
    br label %loop
  loop:
    %a = phi i32 [ 0, %entry ], [ %b, %loop ]
    %b = phi i32 [ 1, %entry ], [ %sum, %loop ]
    %sum = add i32 %a, %b
    %more = icmp ult i32 %sum, 100
    br i1 %more, label %loop, label %exit
  exit:
    ret void
  }`;
  const run = new Debugger({ source }).move(
    { kind: "continue", direction: "forward" },
    { breakpoints: [{ line: 7, hit: 6 }] },
  );
  const { text, lead } = run.moment.values.find(({ name }) => name === "%a")!;
  expect([text, lead?.text]).toEqual(["5", "previous %b"]);
  expect(run.move(lead!.move).moment.remark).toMatch(/^%b took its value .* in iteration 5$/);
  expect(run.value("%b")).toBe("5");
  expect([follow(run, "%sum"), run.value("%sum")]).toEqual([["%sum was computed at line 7, in iteration 4"], "5"]);
});
