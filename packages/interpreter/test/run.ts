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
  if (!origin) return undefined;
  const [line] = text.slice(text.lastIndexOf("\n", origin.start) + 1).split("\n");
  return line!.trim();
}

/** The bytes of an integer of up to 128 bits. */
function datumOf(bits: bigint): Datum {
  return {
    bytes: Uint8Array.from({ length: 16 }, (_, index) => Number((bits >> BigInt(8 * index)) & 255n)),
    links: [],
  };
}

export function invocationOf(...args: bigint[]): Invocation {
  return { args: args.map(datumOf), buffers: [], globals: new Map() };
}

/** The last argument points at a buffer of those bytes, which is named `%p`. */
export function invocationWithBuffer(bytes: Uint8Array, ...args: bigint[]): Invocation {
  const pointer = { bytes: new Uint8Array(8), links: [{ at: 0, target: 0, offset: 0 }] };
  return { args: [...args.map(datumOf), pointer], buffers: [{ name: "%p", bytes, links: [] }], globals: new Map() };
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
