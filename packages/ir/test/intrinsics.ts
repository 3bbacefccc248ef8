// Runs one call of an intrinsic, written briefly.
import { expect } from "vitest";
import { run } from "../../interpreter/test/run.ts";

export const NAN = "0x7FF8000000000000";

/** `<i8 1 2*2>` is short for `<3 x i8> <i8 1, i8 2, i8 2>`. */
export function spellOut(text: string): string {
  return text.replace(/<([a-z]\w*) ([^<>]+)>/g, (_, type: string, lanes: string) => {
    const typed = lanes.split(" ").flatMap((repeated) => {
      const [lane, count = 1] = repeated.split("*");
      return Array.from({ length: Number(count) }, () => `${type} ${lane}`);
    });
    return `<${typed.length} x ${type}> <${typed.join(", ")}>`;
  });
}

const CELLS = "@cells = global [4 x i8] [i8 1, i8 2, i8 3, i8 4], align 4";

export function bytesOf(type: string, body: string) {
  const { fault, returned } = run(`${CELLS}\ndefine ${type} @main() {\n${body}\n}`);
  if (fault) throw fault;
  const { bytes, poison } = returned!;
  return Array.from(bytes, (byte, index) => (poison?.[index] ? "poison" : byte));
}

export function expectCallToGive(call: string, result: string) {
  const expected = spellOut(result);
  const type = /^(<.*?>|\{.*?\}|\w+)/.exec(expected)![0];
  const actual = bytesOf(type, `%r = call ${type} @llvm.${spellOut(call)}\nret ${type} %r`);
  expect(actual).toEqual(bytesOf(type, `ret ${expected}`));
}
