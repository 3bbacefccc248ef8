// Runs `@f` of a text on both engines.
import { interpret } from "@phiddle/interpreter";
import { parseLlvm } from "@phiddle/llvm";
import { link, type Datum, type Invocation, type Outcome } from "@phiddle/runtime";
import { expect } from "vitest";
import { compile, execute, type Compiled } from "../src/index.ts";
import { legalise } from "../src/legalise/function.ts";
import type { MachineNode } from "../src/machine/graph.ts";
import { stackify } from "../src/stackify.ts";
import { blocksOf, structure } from "../src/structure.ts";
import { Symbols } from "../src/symbols.ts";

export function compileText(text: string, entry = "f"): Compiled {
  const { modules, diagnostics } = parseLlvm(text);
  expect(
    diagnostics.filter(({ severity }) => severity === "error"),
    text,
  ).toEqual([]);
  return compile(link(modules[0]!, [entry]), [entry]);
}

/** Each buffer is passed as a pointer. */
function invocationOf(contents: readonly Uint8Array[]): Invocation {
  const pointerTo = (buffer: number): Datum => ({
    bytes: new Uint8Array(8),
    links: [{ at: 0, target: buffer, offset: 0 }],
  });
  return {
    args: contents.map((_, index) => pointerTo(index)),
    buffers: contents.map((bytes, index) => ({ name: `%${index}`, bytes, links: [] })),
    globals: new Map(),
  };
}

export function runWasm(text: string, buffers: readonly Uint8Array[] = [], entry = "f"): Outcome {
  return execute(compileText(text, entry), entry, invocationOf(buffers));
}

export function returnedInt({ returned, fault }: Outcome): bigint {
  expect(fault).toBeUndefined();
  const { bytes } = returned!;
  return BigInt.asIntN(
    bytes.length * 8,
    bytes.reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n),
  );
}

/** The engines must print the same, and leave the same bits wherever the interpreter's are defined. */
export function expectAgreement(text: string, buffers: readonly Uint8Array[]): void {
  const compiled = compileText(text);
  const invocation = invocationOf(buffers);
  const expected = interpret({ module: compiled.symbols.module, entry: "f" }, invocation);
  const actual = execute(compiled, "f", invocation);
  expect([expected.fault, actual.fault, actual.stdout], text).toEqual([undefined, undefined, expected.stdout]);
  expected.buffers.forEach(({ bytes, poison, undef }, index) => {
    const isWrong = (byte: number, at: number) =>
      ((byte ^ bytes[at]!) & ~(poison?.[at] ?? 0) & ~(undef?.[at] ?? 0)) !== 0;
    expect(actual.buffers[index]!.bytes.findIndex(isWrong), text).toBe(-1);
  });
}

/** The instructions that `@f` becomes. */
export function selectedOps(text: string): string[] {
  const { module } = compileText(text).symbols;
  const fn = module.functions.get("f")!;
  const blocks = blocksOf(structure(legalise(fn, new Symbols(module, [fn])).entry));
  stackify(blocks);
  const opsOf = (node: MachineNode): string[] => [node.op, ...node.args.filter((arg) => arg.isInlined).flatMap(opsOf)];
  return blocks.flatMap((block) => block.statements.flatMap(opsOf));
}
