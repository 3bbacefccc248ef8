// Programs in LLVM IR of about `size` blocks, accesses, functions or globals. Each is `@main(i32, ptr to 64 i32)`.
import { repeat, type Piece, type ProgramGenerator } from "./text.ts";

const main = (body: string, result: string): string => `define i32 @main(i32 %v0, ptr %p) {
entry:
${body}
  ret i32 ${result}
}`;

/** Blocks `b0` to `b<count>`, where each piece leads from one to the next and makes the next `%v`. */
function row(count: number, piece: Piece): string {
  const pieces = repeat(count, (i) => piece(i, i + 1));
  return main(`  br label %b0\nb0:\n${pieces}`, `%v${Math.ceil(count)}`);
}

const link = (i: number, next: number): string => `  %m${i} = mul i32 %v${i}, %v0
  %v${next} = xor i32 %m${i}, ${next}
  br label %b${next}
b${next}:`;

/** Every other diamond has a store in one arm, and so stays a branch. */
const diamond = (i: number, next: number): string => `  %c${i} = icmp slt i32 %v${i}, ${i}
  br i1 %c${i}, label %then${i}, label %else${i}
then${i}:
  %t${i} = mul i32 %v${i}, 3
  ${i % 2 ? `store i32 %t${i}, ptr %p` : ""}
  br label %b${next}
else${i}:
  %e${i} = xor i32 %v${i}, %v0
  br label %b${next}
b${next}:
  %v${next} = phi i32 [ %t${i}, %then${i} ], [ %e${i}, %else${i} ]`;

const loop = (i: number, next: number): string => `  br label %head${i}
head${i}:
  %i${i} = phi i32 [ 0, %b${i} ], [ %j${i}, %body${i} ]
  %v${next} = phi i32 [ %v${i}, %b${i} ], [ %sum${i}, %body${i} ]
  %more${i} = icmp slt i32 %i${i}, ${4 + (i % 16)}
  br i1 %more${i}, label %body${i}, label %b${next}
body${i}:
  %at${i} = getelementptr inbounds i32, ptr %p, i32 %i${i}
  %x${i} = load i32, ptr %at${i}
  %sum${i} = add i32 %v${next}, %x${i}
  %j${i} = add nsw i32 %i${i}, 1
  br label %head${i}
b${next}:`;

const guard = (i: number): string => `  %v${i + 1} = mul i32 %v${i}, %v0
  %c${i} = icmp eq i32 %v${i + 1}, ${i + 1000}
  br i1 %c${i}, label %join, label %b${i + 1}
b${i + 1}:`;

function exits(size: number): string {
  const entries = repeat(size, (i) => `[ %v${i}, %b${i} ]`, ", ");
  const join = `  br label %join\njoin:\n  %result = phi i32 ${entries}, [ 0, %b${size} ]`;
  return main(`  br label %b0\nb0:\n${repeat(size, guard)}\n${join}`, "%result");
}

/** Every other case is empty. */
function wideSwitch(size: number): string {
  const arm = (i: number): string => `case${i}:\n  ${i % 2 ? `%x${i} = mul i32 %v0, ${i}` : ""}\n  br label %join`;
  const entry = (i: number): string => `[ ${i % 2 ? `%x${i}` : i}, %case${i} ]`;
  const body = `  switch i32 %v0, label %join [
${repeat(size, (i) => `    i32 ${i}, label %case${i}`)}
  ]
${repeat(size, arm)}
join:
  %result = phi i32 [ 0, %entry ], ${repeat(size, entry, ", ")}`;
  return main(body, "%result");
}

function straightLine(size: number): string {
  const update = (i: number): string => `  %from${i} = getelementptr inbounds i32, ptr @from, i32 ${i}
  %to${i} = getelementptr inbounds i32, ptr @to, i32 ${i}
  %x${i} = load i32, ptr %from${i}
  %y${i} = add i32 %x${i}, %v0
  store i32 %y${i}, ptr %to${i}
  %v${i + 1} = add i32 %v${i}, %x${i}`;
  const arrays = ["from", "to"].map((name) => `@${name} = global [${size} x i32] zeroinitializer`);
  return [...arrays, main(repeat(size, update), `%v${size}`)].join("\n");
}

/** As clang writes them at -O0: a variable for each `if`, which is read after it. */
function allocas(size: number): string {
  const count = size / 2;
  const use = (i: number): string => `  store i32 %v${i}, ptr %slot${i}
  %c${i} = icmp slt i32 %v${i}, ${i}
  br i1 %c${i}, label %then${i}, label %b${i}
then${i}:
  %old${i} = load i32, ptr %slot${i}
  %new${i} = mul i32 %old${i}, 3
  store i32 %new${i}, ptr %slot${i}
  store i32 %new${i}, ptr %p
  br label %b${i}
b${i}:
  %v${i + 1} = load i32, ptr %slot${i}`;
  return main(`${repeat(count, (i) => `  %slot${i} = alloca i32`)}\n${repeat(count, use)}`, `%v${count}`);
}

/** Each loop is within the last, and runs once. */
function nest(size: number): string {
  const count = size / 2;
  const head = (i: number): string => `  br label %head${i}\nhead${i}:\n  store volatile i32 ${i}, ptr %p`;
  const tail = (i: number): string => `  %x${i} = load volatile i32, ptr %p
  %again${i} = icmp slt i32 %x${i}, 0
  br i1 %again${i}, label %head${count - 1 - i}, label %b${i}
b${i}:`;
  return main(`${repeat(count, head)}\n${repeat(count, tail)}`, "%v0");
}

/** Each function may call the next, and the last the first. */
function ring(size: number): string {
  const define = (i: number): string => `define i32 @f${i}(i32 %x) {
  %isDone = icmp sle i32 %x, 0
  br i1 %isDone, label %done, label %more
done:
  ret i32 ${i}
more:
  %less = lshr i32 %x, 1
  %result = call i32 @f${(i + 1) % size}(i32 %less)
  ret i32 %result
}`;
  return `${repeat(size, define)}\n${main("  %result = call i32 @f0(i32 %v0)", "%result")}`;
}

/** A binary tree of calls. */
function functions(size: number): string {
  const call = (callee: number, argument: string): string =>
    callee < size ? `call i32 @f${callee}(i32 ${argument})` : `mul i32 ${argument}, 3`;
  const define = (i: number): string => `define i32 @f${i}(i32 %x) {
  %left = ${call(2 * i + 1, "%x")}
  %right = ${call(2 * i + 2, "%left")}
  %result = xor i32 %right, ${i}
  ret i32 %result
}`;
  return `${repeat(size, define)}\n${main("  %result = call i32 @f0(i32 %v0)", "%result")}`;
}

function globals(size: number): string {
  const update = (i: number): string => `  %x${i} = load i32, ptr @g${i}
  %v${i + 1} = add i32 %v${i}, %x${i}
  store i32 %v${i + 1}, ptr @g${i}`;
  return `${repeat(size, (i) => `@g${i} = global i32 ${i}`)}\n${main(repeat(size, update), `%v${size}`)}`;
}

export const LLVM_GENERATORS: Record<string, ProgramGenerator> = {
  chain: (size) => row(size, link),
  diamonds: (size) => row(size / 3, diamond),
  loops: (size) => row(size / 3, loop),
  nest,
  exits,
  switch: wideSwitch,
  straight: straightLine,
  allocas,
  functions,
  ring,
  globals,
};
