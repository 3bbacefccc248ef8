import { expect, test } from "vitest";
import { LIMITS } from "./limits.ts";
import { OutputStreams, withoutNanSigns } from "./output.ts";

test("a character may be printed byte by byte, and a mark can be gone back to", () => {
  const output = new OutputStreams();
  for (const byte of new TextEncoder().encode("é".repeat(300))) output.print("stdout", Uint8Array.of(byte));
  const mark = output.mark();
  output.print("stdout", Uint8Array.of(33));
  output.restore(mark);
  expect(output.text("stdout")).toBe("é".repeat(300));
});

test("the limit is on both streams together", () => {
  const output = new OutputStreams();
  output.print("stderr", new Uint8Array(LIMITS.outputBytes));
  expect(() => output.print("stdout", Uint8Array.of(0))).toThrow("16 MB of output");
});

test("outputs that differ only in the signs of NaNs compare alike", () => {
  expect(withoutNanSigns("  -nan|-NAN |-1")).toBe("nan|NAN|-1");
  expect(withoutNanSigns("   nan|NAN  |-1")).toBe("nan|NAN|-1");
});
