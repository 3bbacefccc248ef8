// The command as a user meets it: built once, then spawned.
import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { cpSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scalarsOf, writeNpy } from "@phiddle/protocol/files";
import { decodeFragment } from "@phiddle/protocol";
import { beforeAll, expect, test } from "vitest";
import { bin } from "../../../package.json";
import { buildPackage } from "../test/package.ts";

const folder = buildPackage();

const SOURCE = `@text = constant [3 x i8] c"hi\\00"
declare i32 @puts(ptr)
declare void @llvm.trap()
define i32 @divide(i32 %a, i32 %b) {
  %q = sdiv i32 %a, %b
  ret i32 %q
}
define void @twice(ptr %p) {
  %v = load <2 x float>, ptr %p, align 4
  %w = fadd <2 x float> %v, %v
  store <2 x float> %w, ptr %p, align 4
  call i32 @puts(ptr @text)
  ret void
}
define void @spin() {
entry:
  br label %loop
loop:
  br label %loop
}
define void @stop() {
  call void @llvm.trap()
  unreachable
}
define void @exotic() {
  call void asm sideeffect "nop", ""()
  ret void
}
`;

beforeAll(() => writeFileSync(join(folder, "k.ll"), SOURCE));

const utf16 = (text: string): Buffer => Buffer.from(`\ufeff${text}`, "utf16le");

function phiddle(words: string, input: string | Buffer = ""): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [bin.phiddle, ...words.split(" ")], { cwd: folder, input, encoding: "utf8" });
}

const replyTo = (words: string, input?: string) => JSON.parse(phiddle(`${words} --json`, input).stdout);

test("run prints the program's output, then its buffers", () => {
  writeFileSync(join(folder, "p.json"), '{"dtype": "f32", "shape": [2], "data": [0.1, -3]}');
  expect(phiddle("run k.ll -f @twice --arg @p.json")).toMatchObject({
    status: 0,
    stdout:
      "hi\n@twice after a run on wasm, checked by the interpreter\n%p before the run = f32[2]\n  0.1  -3\n%p = f32[2]\n  0.2  -6\n",
    stderr: "",
  });
});

test.each([
  ["p.npy", writeNpy({ dtype: "f32", shape: [2], isColumnMajor: false, elements: [1.5, -3] })],
  ["p.CSV", "\ufeffx\r\n1.5\r\n-3\r\n"],
  ["f64.npy", writeNpy({ dtype: "f64", shape: [2], isColumnMajor: false, elements: [1.5, -3] })],
  ["utf16.json", utf16('{"dtype": "f32", "shape": [2], "data": [1.5, -3]}\r\n')],
  ["p.txt", "1.5e+00\n-3.0e+00\n"],
  ["p.bin", new Uint8Array(Float32Array.of(1.5, -3).buffer)],
  ["bom.json", '\ufeff{"dtype": "f32", "shape": [2], "data": [1.5, -3]}\r\n'],
])("an argument comes from %s", (name, contents) => {
  writeFileSync(join(folder, name), contents);
  expect(phiddle(`run k.ll -f twice -a @${name}`).stdout).toContain("%p = f32[2]\n  3  -6\n");
});

test("a file's rounded values are told of", () => {
  writeFileSync(
    join(folder, "r.npy"),
    writeNpy({ dtype: "f64", shape: [2], isColumnMajor: false, elements: [0.1, 1] }),
  );
  expect(replyTo("run k.ll -f twice -a @r.npy").diagnostics).toMatchObject([
    { severity: "warning", message: expect.stringContaining("'r.npy' for %p: 1 of 2 values is rounded to f32") },
  ]);
});

test("a source, a saved file and a batch may be in UTF-16", () => {
  writeFileSync(join(folder, "wide.phiddle"), utf16(JSON.stringify({ phiddle: 1, source: SOURCE })));
  expect(replyTo("run wide.phiddle -a 6 -a 2").returns).toEqual([3]);
  expect(phiddle("check -", utf16(SOURCE)).stdout).toContain("@divide: 1 block");
  const request = `${JSON.stringify({ command: "run", source: SOURCE, args: [6, 2] })}\r\n`;
  expect(phiddle("batch", utf16(request.repeat(2))).stdout.match(/"returns":\[3]/g)).toHaveLength(2);
});

test.each([
  ["run huge.ll", 5, 64],
  ["compare k.ll huge.ll", 5, 64],
  ["run k.ll -f twice -a @huge.csv", 1, 8],
  ["run k.ll -f twice -a @huge.npy", 1, 32],
  ["run k.ll -f twice -a @huge.json", 1, 500],
])("%j is refused by the file's size", (words, status, limit) => {
  const path = join(folder, /huge\.\w+/.exec(words)![0]);
  writeFileSync(path, "");
  truncateSync(path, 3 * 2 ** 30);
  expect(phiddle(words)).toMatchObject({ status, stderr: expect.stringContaining(`over the limit of ${limit} MB`) });
});

test("standard input is read only up to its limit", () => {
  const { status, stderr } = phiddle("check -", Buffer.alloc(65 * 2 ** 20, " "));
  expect([status, stderr]).toEqual([5, "<stdin>: error: The file is over the limit of 64 MB.\n"]);
});

test("a file's numbers go into a link, and stay fixed in a comparison", () => {
  writeFileSync(join(folder, "q.csv"), "4,5");
  expect(phiddle("run -", phiddle("link k.ll -f twice -a @q.csv").stdout).stdout).toContain("  8  10\n");
  const tripled = SOURCE.replace("fadd <2 x float> %v, %v", "fmul <2 x float> %v, splat (float 3.0)");
  const { counterexample } = replyTo("compare k.ll - -f twice -a @q.csv", tripled);
  expect(counterexample.args.map(scalarsOf)).toEqual([[4, 5]]);
});

test("run reads standard input, and --json prints the reply", () => {
  const { stdout } = phiddle("run - --json --arg -84 --arg 2", SOURCE);
  expect(JSON.parse(stdout)).toMatchObject({ status: "ok", returns: [-42] });
});

test.each([
  ["run missing.ll", 1, "missing.ll: error: cannot read the file: no such file"],
  ["run \x1b[2J.ll", 1, " [2J.ll: error:"],
  ["run k.ll --\x1b[2J", 1, "unknown option '-- [2J'"],
  ["link .", 1, "it is a directory"],
  ["run k.ll -f twice -a @missing.npy", 1, "cannot read 'missing.npy' for %p: no such file"],
  ["run k.ll -a @a.csv -a 1", 1, "this i32 is not a buffer"],
  ["run k.ll --seconds soon", 1, "number of seconds"],
  ["run k.ll -f exotic", 2, "inline assembly"],
  ["run k.ll -e interpreter -a 1 -a 0", 3, "  %q = sdiv i32 %a, %b\n  ^~~"],
  ["run k.ll -f stop", 4, "error:"],
  ["emit k.ll -f divide --to wat -o nowhere/k.wat", 1, "cannot write"],
])("%j exits with %i", (words, status, message) => {
  expect(phiddle(words)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});

test("check lists the functions, or points at the error in the text as pasted", () => {
  expect(phiddle("check k.ll").stdout).toContain("@twice: 1 block\n@spin: 2 blocks\n");
  const { status, stderr } = phiddle("check -", "> define i32 @f() {\n>   ret i32 %gone\n> }");
  expect(status).toBe(1);
  expect(stderr).toMatch(/^<stdin>:2:13: error: .*\n> {3}ret i32 %gone\n {12}\^~~~~\n/);
});

test("emit writes a module that runs alone", async () => {
  expect(phiddle("emit k.ll -f divide --to wasm -o k.wasm").status).toBe(0);
  const { instance } = await WebAssembly.instantiate(readFileSync(join(folder, "k.wasm")));
  expect((instance.exports.divide as (a: number, b: number) => number)(9, 3)).toBe(3);
});

test("batch answers every line in order, whatever came before", () => {
  const spin = JSON.stringify({ command: "run", source: SOURCE, function: "spin", engine: "wasm", seconds: 0.5 });
  const divide = JSON.stringify({ command: "run", source: `; \u2028\n${SOURCE}`, args: [6, 3] });
  const { status, stdout } = phiddle("batch", ["{", "", "null", spin, divide].join("\n"));
  const replies = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(status).toBe(0);
  expect(replies.map((reply) => reply.status)).toEqual(["invalid", "invalid", "invalid", "limit", "ok"]);
  expect(replies[4].returns).toEqual([2]);
});

test.each([
  ["", /^<stdin>:7:\d+: error: the run did not end within the time limit of 0.5 s, and never will/],
  ["-e wasm", /^<stdin>: error: the run did not end within the time limit of 0.5 s/],
])("a time limit keeps what was printed: %j", (flags, error) => {
  const source = `declare i32 @putchar(i32)
define void @f() {
  call i32 @putchar(i32 65)
  br label %loop

loop:
  br label %loop
}`;
  const { status, stdout, stderr } = phiddle(`run - --seconds 0.5 ${flags}`.trim(), source);
  expect([status, stdout, stderr]).toEqual([5, "A", expect.stringMatching(error)]);
});

test("run accepts what link prints, and flags have the last word", () => {
  const link = phiddle("link k.ll --arg 84 --arg 2 -e interpreter --base https://example.org/p/#old").stdout.trim();
  expect(link).toMatch(/^https:\/\/example\.org\/p\/#v1\.\d+\.[\w-]+$/);
  expect(replyTo(`run ${link}`)).toMatchObject({ engine: "interpreter", returns: [42] });
  expect(replyTo("run - --arg 9 --arg 3", link)).toMatchObject({ returns: [3] });
  expect(phiddle(`run ${link.slice(0, -9)}`)).toMatchObject({ status: 1, stderr: expect.stringContaining("cut off") });
});

test("a link holds the inputs that were inferred", () => {
  const { inputs, args } = replyTo("run k.ll -f twice");
  const again = replyTo("run -", phiddle("link k.ll -f twice").stdout);
  expect(inputs).toBeDefined();
  expect([again.inputs, again.args]).toEqual([undefined, args]);
});

test("run accepts a file saved from the page", () => {
  const saved = { phiddle: 1, source: SOURCE, function: "divide", edits: { args: [10, 5], globals: {} } };
  expect(replyTo("run -", JSON.stringify(saved))).toMatchObject({ returns: [2] });
});

const halve = (name: string, op: string): string => `define i8 @${name}(i8 %x) {\n  %r = ${op}\n  ret i8 %r\n}\n`;

test("compare prints a verdict for each shared function, and commands that repeat a difference", () => {
  writeFileSync(join(folder, "a.ll"), halve("u", "udiv i8 %x, 2") + halve("s", "sdiv i8 %x, 2"));
  writeFileSync(join(folder, "b.ll"), halve("u", "lshr i8 %x, 1") + halve("s", "ashr i8 %x, 1"));
  const { status, stdout } = phiddle("compare a.ll b.ll");
  expect(status).toBe(6);
  expect(stdout).toMatch(/^agree +@u .*\ndiffer +@s [^]*2 pairs: 1 agree, 1 differ\n$/);
  const [before, after] = stdout.match(/(?<=phiddle )run .*/g)!.map((words) => replyTo(words));
  expect(before.returns[0]).toBe(after.returns[0] + 1);
});

test("compare names the first pass of a log that changes the result", () => {
  const versions = { A: "mul i8 %x, 2", B: "shl i8 %x, 1", C: "shl i8 %x, 2" };
  const log = Object.entries(versions).map(([pass, op]) => `; *** IR Dump After ${pass} on f ***\n${halve("f", op)}`);
  expect(phiddle("compare -", log.join("")).stdout).toContain("The first pass that changes the result: C on @f\n");
});

test.each([
  ["--json -a 4", "sdiv i8 %x, 2", "ashr i8 %x, 1", 0],
  ["--strict", "select i1 true, i8 0, i8 %x", "and i8 %x, 0", 6],
  ["--trials 5", "udiv i8 %x, 0", "add i8 %x, 0", 7],
  ["--prefix AVX", "add i8 %x, 0", "add i8 %x, 0", 1],
])("compare %s of '%s' and '%s' exits with %i", (flags, first, second, status) => {
  expect(phiddle(`compare - ${flags}`, halve("src", first) + halve("tgt", second)).status).toBe(status);
});

test.each([
  ["run k.ll -f divide -a 7 -a 2", { function: "divide", edits: { args: [7, 2] } }],
  [
    "compare k.ll -f spin --against stop",
    { comparison: { basis: "picked", picks: { first: "spin", second: "stop" } } },
  ],
])("an internal error of '%s' is marked, and comes with a link", async (words, snapshot) => {
  const broken = join(folder, "broken");
  cpSync(join(folder, dirname(bin.phiddle)), broken, { recursive: true });
  writeFileSync(join(broken, "worker.js"), 'throw new Error("planted")');
  const command = [join(broken, "phiddle.js"), ...words.split(" "), "--json"];
  const { stdout, stderr } = spawnSync(process.execPath, command, { cwd: folder, encoding: "utf8" });
  expect(JSON.parse(stdout)).toMatchObject({ status: "unsupported", internal: true });
  expect(stdout).toContain("planted. This is Phiddle's fault");
  expect(await decodeFragment(/#v.*/.exec(stderr)![0])).toMatchObject({ source: SOURCE, ...snapshot });
});
