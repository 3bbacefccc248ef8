// Runs LLVM text, for tests.
import type { Origin } from "@phiddle/ir";
import { parseLlvm } from "@phiddle/llvm";
import { link, type Datum, type Invocation, type Program } from "@phiddle/runtime";
import { interpret, type InterpreterOutcome, type InterpretOptions } from "../src/index.ts";

export function programOf(text: string, entry = "main"): Program {
  const { modules, diagnostics } = parseLlvm(text);
  const error = diagnostics.find(({ severity }) => severity === "error");
  if (error) throw new Error(`${error.message}, at: ${lineAt(text, error.origin)}`);
  return { module: link(modules[0]!, [entry]), entry };
}

export function lineAt(text: string, origin: Origin | undefined): string | undefined {
  return (
    origin &&
    text
      .slice(text.lastIndexOf("\n", origin.start) + 1)
      .split("\n")[0]!
      .trim()
  );
}

/** The bytes of an integer of up to 128 bits. */
export function datumOf(bits: bigint): Datum {
  return {
    bytes: Uint8Array.from({ length: 16 }, (_, index) => Number((bits >> BigInt(8 * index)) & 255n)),
    links: [],
  };
}

export function invocationOf(...args: bigint[]): Invocation {
  return { args: args.map(datumOf), buffers: [], globals: new Map() };
}

export function run(text: string, options?: InterpretOptions): InterpreterOutcome {
  return interpret(programOf(text), invocationOf(), options);
}

/** The unsigned bits that were returned, or "poison", "undef", or the status of the fault. */
export function resultOf({ fault, returned }: InterpreterOutcome): bigint | string {
  if (fault) return fault.status;
  if (returned!.poison) return "poison";
  if (returned!.undef) return "undef";
  return returned!.bytes.reduceRight((bits, byte) => (bits << 8n) | BigInt(byte), 0n);
}
