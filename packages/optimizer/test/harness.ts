// Optimises LLVM text and verifies the result of every pass. `@f` as it was, interpreted, is then the reference for
// the optimised `@f`, interpreted or run as WebAssembly.
import { interpret } from "@phiddle/interpreter";
import { verifyFunction, type Module } from "@phiddle/ir";
import { parseLlvm, printFunction } from "@phiddle/llvm";
import { link, type Contents, type Invocation, type Outcome } from "@phiddle/runtime";
import { compile, execute } from "@phiddle/wasm";
import { expect } from "vitest";
import { optimize, type OptimizeOptions } from "../src/index.ts";
import { buffersFor, withCanonicalNaNs, type Argument } from "./buffers.ts";

export { pointer, type Argument } from "./buffers.ts";

function invocationOf(module: Module, args: readonly Argument[]) {
  const fn = module.functions.get("f")!;
  const data = args.map((arg, index) => {
    const whole = BigInt64Array.of(BigInt(typeof arg === "number" ? arg : 0));
    const bytes = new Uint8Array(whole.buffer).slice(0, module.layout.storeSize(fn.type.params[index]!));
    return { bytes, links: typeof arg === "number" ? [] : [{ at: 0, target: arg.buffer, offset: arg.offset }] };
  });
  return { args: data, buffers: buffersFor(fn, args), globals: new Map() };
}

/** The first byte that does not refine the source's: where that is defined, it must be defined and the same. */
function firstWrongByte(source: Contents, target: Contents): number {
  if (!target.poison && !target.undef && Buffer.compare(source.bytes, target.bytes) === 0) return -1;
  const undefinedBits = ({ poison, undef }: Contents, at: number) => (poison?.[at] ?? 0) | (undef?.[at] ?? 0);
  return source.bytes.findIndex(
    (byte, at) => (((byte ^ target.bytes[at]!) | undefinedBits(target, at)) & ~undefinedBits(source, at)) !== 0,
  );
}

function expectSameRun(before: Module, run: (invocation: Invocation) => Outcome, args: readonly Argument[]): void {
  const invocation = invocationOf(before, args);
  const [expected, actual] = [interpret({ module: before, entry: "f" }, invocation), run(invocation)];
  const label = JSON.stringify(args);
  expect(expected.fault?.message, `the source on ${label}`).toBeUndefined();
  expect(actual.fault?.message, label).toBeUndefined();
  if (expected.returned) expect(firstWrongByte(expected.returned, actual.returned!), `the result on ${label}`).toBe(-1);
  invocation.buffers.forEach(({ element }, index) => {
    const [source, target] = [expected, actual].map(({ buffers }) => withCanonicalNaNs(buffers[index]!, element));
    expect(firstWrongByte(source!, target!), `buffer ${index} on ${label}`).toBe(-1);
  });
}

export function optimized(text: string, passes?: readonly string[], options: Partial<OptimizeOptions> = {}) {
  const { modules, diagnostics } = parseLlvm(text);
  expect(diagnostics).toEqual([]);
  const before = link(modules[0]!, ["f"]);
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
    runsCleanlyOn: (args: readonly Argument[]): boolean =>
      !interpret({ module: before, entry: "f" }, invocationOf(before, args)).fault,
    /** The original must run cleanly on each list of arguments. */
    expectSameOn(...runs: (readonly Argument[])[]) {
      for (const args of runs) expectSameRun(before, (inputs) => interpret({ module, entry: "f" }, inputs), args);
    },
    /** Each run takes a fresh instance, which is far slower than the interpreter on such small inputs. */
    expectSameInWasmOn(...runs: (readonly Argument[])[]) {
      const compiled = compile(module, ["f"]);
      for (const args of runs) expectSameRun(before, (inputs) => execute(compiled, "f", inputs), args);
    },
  };
}

export const countOf = (text: string, part: string): number => text.split(part).length - 1;
