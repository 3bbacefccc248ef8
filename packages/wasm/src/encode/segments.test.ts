import { expect, test } from "vitest";
import { packSegments } from "./segments.ts";

test("too many segments are joined, and each byte keeps its address", () => {
  const close = Array.from({ length: 100_000 }, (_, index) => ({ address: 16 + 2 * index, bytes: Uint8Array.of(7) }));
  const far = { address: 2 ** 24, bytes: Uint8Array.of(9) };
  const [joined, ...rest] = packSegments([far, ...close]);
  expect([joined!.address, joined!.bytes.length, rest]).toEqual([16, 199_999, [far]]);
  expect(joined!.bytes.every((byte, at) => byte === (at % 2 === 0 ? 7 : 0))).toBe(true);
});
