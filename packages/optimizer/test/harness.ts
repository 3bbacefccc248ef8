// Optimises LLVM text, verifies the result of every pass, and runs `@f` before and after in the interpreter.
import { interpret } from "@phiddle/interpreter";
import { prepare, verifyFunction, type Module } from "@phiddle/ir";
import { parseLlvm, printFunction } from "@phiddle/llvm";
import { expect } from "vitest";
import { optimize, type OptimizeOptions } from "../src/index.ts";

const BUFFER_BYTES = 4096;

/** An integer, or a byte offset into one of three buffers. */
export type Argument = number | { readonly buffer: number; readonly offset: number };

export const pointer = (buffer: number, offset = 0): Argument => ({ buffer, offset });

/** Small whole floats, so that sums are exact in any order; read as integers, they vary in their upper bits. */
function filledBuffer(seed: number): Uint8Array {
  const values = Float32Array.from({ length: BUFFER_BYTES / 4 }, (_, index) => ((index * 37 + seed * 11) % 23) - 9);
  return new Uint8Array(values.buffer);
}

const FILLED = [0, 1, 2].map((seed) => ({ name: `%${seed}`, bytes: filledBuffer(seed), links: [] }));

function observe(module: Module, args: readonly Argument[]) {
  const { params } = module.functions.get("f")!.type;
  const data = args.map((arg, index) => {
    const whole = BigInt64Array.of(BigInt(typeof arg === "number" ? arg : 0));
    const bytes = new Uint8Array(whole.buffer).slice(0, module.layout.storeSize(params[index]!));
    return { bytes, links: typeof arg === "number" ? [] : [{ at: 0, target: arg.buffer, offset: arg.offset }] };
  });
  const outcome = interpret({ module, entry: "f" }, { args: data, buffers: FILLED, globals: new Map() });
  const contents = [outcome.returned, ...outcome.buffers].map((part) =>
    [part?.bytes, part?.poison, part?.undef].map((bytes) => bytes && Buffer.from(bytes).toString("base64")).join(),
  );
  return { fault: outcome.fault?.message, contents };
}

export function optimized(text: string, passes?: readonly string[], options: Partial<OptimizeOptions> = {}) {
  const { modules, diagnostics } = parseLlvm(text);
  expect(diagnostics).toEqual([]);
  const before = prepare(modules[0]!, ["f"]);
  const { module, remarks } = optimize(before, {
    roots: ["f"],
    passes,
    onChange: (pass, fn) => expect(verifyFunction(fn), `after ${pass}`).toEqual([]),
    ...options,
  });
  return {
    module,
    text: printFunction(module.functions.get("f")!),
    remarks: remarks.map((remark) => remark.message),
    /** The original must run cleanly on each list of arguments. */
    expectSameOn(...runs: (readonly Argument[])[]) {
      for (const args of runs) {
        const expected = observe(before, args);
        expect(expected.fault).toBeUndefined();
        expect(observe(module, args), JSON.stringify(args)).toEqual(expected);
      }
    },
  };
}

export const countOf = (text: string, part: string): number => text.split(part).length - 1;
