import { afterEach, expect, test, vi } from "vitest";
import { compileText } from "../../test/engines.ts";
import { batchTimer } from "../index.ts";

afterEach(() => vi.restoreAllMocks());

/** Each would pass a limit, or trap, if a call found what the one before it left behind. */
const PROGRAMS = {
  allocates: `declare ptr @malloc(i64)
    define ptr @f() {
      %block = call ptr @malloc(i64 1000000)
      ret ptr %block
    }`,
  prints: `@format = constant [8 x i8] c"%50000d\\00"
    declare i32 @printf(ptr, ...)
    define void @f() {
      call i32 (ptr, ...) @printf(ptr @format, i32 1)
      ret void
    }`,
  "draws a random number": `declare i32 @rand()
    define i32 @f() {
      %drawn = call i32 @rand()
      %isFirst = icmp eq i32 %drawn, 1804289383
      %divisor = zext i1 %isFirst to i32
      %quotient = udiv i32 1, %divisor
      ret i32 %quotient
    }`,
  exits: `declare void @exit(i32)
    declare i32 @puts(ptr)
    define void @f() {
      %frame = alloca [1000000 x i8]
      store i8 0, ptr %frame
      call i32 @puts(ptr %frame)
      call void @exit(i32 0)
      unreachable
    }`,
};

test.each(Object.entries(PROGRAMS))("a function that %s is timed on one instance, restored each time", (_, text) => {
  const timeBatch = batchTimer(compileText(text), "f", { args: [], buffers: [], globals: new Map() });
  const instantiations = vi.spyOn(WebAssembly, "Instance");
  expect(() => timeBatch(2000)).not.toThrow();
  expect(instantiations).not.toHaveBeenCalled();
});
