import { expect, test } from "vitest";
import { formatFirstCall, formatRatio, formatTime } from "./times.ts";

test("a time takes the unit that suits it", () => {
  expect([0.000042, 0.001254, 12, 2500].map(formatTime)).toEqual(["42 ns", "1.25 µs", "12 ms", "2.5 s"]);
});

test("a first call claims no more than the clock knows", () => {
  expect([0, 0.0999, 1234].map(formatFirstCall)).toEqual(["< 0.1 ms", "0.1 ms", "1.23 s"]);
});

test("a ratio has two digits", () => {
  expect([1, 3.94, 1234].map(formatRatio)).toEqual(["1×", "3.9×", "1,200×"]);
});
