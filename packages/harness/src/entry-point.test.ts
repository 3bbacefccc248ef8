import { expect, test } from "vitest";
import { handle } from "../../engine/src/index.ts";

const SIZE = "%end = getelementptr {i8, i64}, ptr null, i32 1\n%r = ptrtoint ptr %end to i32";
const MEMORY = "%cell = alloca i32\nstore i32 7, ptr %cell\n%r = load i32, ptr %cell";

const run = (triple: string, body: string): ReturnType<typeof handle> =>
  handle({ command: "run", source: `target triple = "${triple}"\ndefine i32 @f() {\n${body}\nret i32 %r\n}` });

test.each([
  ["i686-pc-windows-msvc", 16],
  ["unknown-unknown-unknown", 12],
  ["avr", 9],
])("sizes follow the triple %s", async (triple, size) => {
  expect(await run(triple, SIZE)).toMatchObject({ status: "ok", returns: [size] });
});

test.each([
  ["z80-unknown-none", SIZE, "the triple 'z80-unknown-none'"],
  ["avr", MEMORY, "pointers of 16 bits"],
])("a run for %s is refused by name", async (triple, body, named) => {
  const { status, diagnostics } = await run(triple, body);
  expect([status, diagnostics[0]?.message]).toEqual(["unsupported", expect.stringContaining(named)]);
});
