// Rust's allocator, its panics and the helpers that its slices and strings call, under both of its manglings.
import type { HostFunction } from "../host.ts";
import { decodeText, type HostFunctions, nextSize, nothing, pointerBits, trap } from "./c-data.ts";
import { allocate, allocateZeroed, reallocate } from "./c/heap.ts";

export const RUST: HostFunctions = {
  __rust_alloc: (host, args) => allocate(host, nextSize(host, args), nextSize(host, args)),
  __rust_alloc_zeroed: (host, args) => allocateZeroed(host, nextSize(host, args), nextSize(host, args)),
  __rust_dealloc: (host, args) => host.free(args.pointer()),
  __rust_realloc(host, args) {
    const [old, , align, size] = [args.pointer(), args.int(), nextSize(host, args), nextSize(host, args)];
    return reallocate(host, old, size, align);
  },
  __rust_no_alloc_shim_is_unstable_v2: nothing,
};

const panic = (message: string): never => trap(`panicked: ${message}`);

const withMessage: HostFunction = (host, args) => panic(decodeText(host.read(args.pointer(), nextSize(host, args))));

function saying(message: string): HostFunction {
  return () => panic(message);
}

const ARITHMETIC_PANICS: Readonly<Record<string, string>> = {
  add_overflow: "add with overflow",
  sub_overflow: "subtract with overflow",
  mul_overflow: "multiply with overflow",
  div_overflow: "divide with overflow",
  rem_overflow: "calculate the remainder with overflow",
  neg_overflow: "negate with overflow",
  shl_overflow: "shift left with overflow",
  shr_overflow: "shift right with overflow",
  div_by_zero: "divide by zero",
  rem_by_zero: "calculate the remainder with a divisor of zero",
};

const isContinuationByte = (byte: number): boolean => byte >> 6 === 0b10;

const countCharacters: HostFunction = (host, args) =>
  BigInt(host.read(args.pointer(), nextSize(host, args)).filter((byte) => !isContinuationByte(byte)).length);

/** One step of Newton's method from a power of two. A stable sort chooses the length of its runs by it. */
const roughSquareRoot: HostFunction = (host, args) => {
  const number = BigInt(nextSize(host, args));
  const shift = BigInt((number | 1n).toString(2).length >> 1);
  return ((1n << shift) + (number >> shift)) / 2n;
};

/** By a part of the mangled path, which both manglings spell alike. The first match counts. */
const BY_PATH: readonly (readonly [RegExp, HostFunction])[] = [
  [/4core3str5count(14do_count_chars|23char_count_general_case)/, countCharacters],
  [/4core5slice4sort6stable5drift11sqrt_approx/, roughSquareRoot],
  [/4core(9panicking(5panic|14panic_nounwind)|6option13expect_failed|6result13unwrap_failed)/, withMessage],
  [
    /4core9panicking18panic_bounds_check/,
    (host, args) => {
      const [index, length] = [args.int(), args.int()].map((value) => BigInt.asUintN(pointerBits(host), value));
      panic(`index out of bounds: the len is ${length} but the index is ${index}`);
    },
  ],
  ...Object.entries(ARITHMETIC_PANICS).map(
    ([kind, text]) => [new RegExp(`4core9panicking.*panic_const_${kind}`), saying(`attempt to ${text}`)] as const,
  ),
  [/4core9panicking\d+assert_failed/, saying("an assertion failed")],
  [/4core6option13unwrap_failed/, saying("called `Option::unwrap()` on a `None` value")],
  [/4core(5slice|3str).*\d+(slice_\w+_fail|len_mismatch_fail)/, saying("a slice's range or length is wrong")],
  [
    /5alloc(7raw_vec(12handle_error|17capacity_overflow)|5alloc18handle_alloc_error)/,
    saying("an allocation is too large"),
  ],
  [/4core9panicking|(4core|3std).*\dpanic_|3std9panicking11begin_panic/, () => trap("the program panicked")],
];

export function findRustFunction(name: string): HostFunction | undefined {
  if (!/^_(R|ZN)/.test(name)) return undefined;
  const shim = /___rustc\d+_(__rust_\w+)$/.exec(name)?.[1];
  return shim ? RUST[shim] : BY_PATH.find(([pattern]) => pattern.test(name))?.[1];
}
