// Runs a compiled function on a fresh instance.
import {
  alignUp,
  checkMessage,
  CONSTRUCTORS,
  DESTRUCTORS,
  Fault,
  lastAtOrBefore,
  type FunctionType,
} from "@phiddle/ir";
import {
  type Contents,
  type Invocation,
  type MemoryRegion,
  type Outcome,
  type PrintListener,
  ProgramExit,
  readInt,
} from "@phiddle/runtime";
import { returnsByPointer } from "../abi.ts";
import { exportName, type Compiled } from "../compile.ts";
import { isHostFunction, SITE, type Symbols } from "../symbols.ts";
import { hostImport, pointerTo, WasmHost, type WasmValue } from "./host.ts";
import { directBytes, type InputAddresses, place } from "./inputs.ts";
import { moduleOf } from "./warm-up.ts";

/** Firefox has an error of its own for a stack that overflows. */
const isOverflow = (error: unknown): boolean =>
  error instanceof Error && /call stack|too much recursion/i.test(error.message);

class WasmRun {
  readonly #symbols: Symbols;
  readonly #exports: WebAssembly.Exports;
  readonly #host: WasmHost;
  readonly #placement: InputAddresses;
  readonly #invocation: Invocation;
  readonly #type: FunctionType;
  readonly #inputsEnd: number;
  #ending: Pick<Outcome, "fault" | "returned" | "exitCode"> = {};

  constructor(module: WebAssembly.Module, symbols: Symbols, type: FunctionType, invocation: Invocation) {
    const needed = [...symbols.functions].filter(isHostFunction);
    const env = Object.fromEntries(needed.map((fn) => [symbols.importName(fn), hostImport(fn, () => this.#host)]));
    this.#exports = new WebAssembly.Instance(module, { env }).exports;
    this.#symbols = symbols;
    this.#type = type;
    this.#invocation = invocation;
    this.#host = new WasmHost(symbols.module.layout, this.#exports.memory as WebAssembly.Memory);
    this.#host.heap.charge(symbols.definedBytes);
    this.#placement = place(this.#host, type, invocation);
    this.#bindExternals();
    this.#inputsEnd = this.#host.bytes.length;
    // The first growth takes longer than many a kernel, so it is kept out of the call.
    if (needed.some(({ name }) => name.includes("alloc"))) this.#host.heap.grow();
  }

  /** For repeating a call without the overhead of `run`. */
  get instance(): { exports: WebAssembly.Exports; args: readonly WasmValue[]; host: WasmHost; inputsEnd: number } {
    return { exports: this.#exports, args: this.#placement.args, host: this.#host, inputsEnd: this.#inputsEnd };
  }

  #global(name: string): { value: number } {
    return this.#exports[name] as WebAssembly.Global;
  }

  #addressOf(name: string): number {
    return this.#placement.bufferAddresses[this.#invocation.globals.get(name) ?? -1] ?? this.#symbols.addressOf(name);
  }

  #bindExternals(): void {
    for (const name of this.#invocation.globals.keys()) {
      if (this.#symbols.isExternal(name)) this.#global(exportName(name)).value = this.#addressOf(name);
    }
    for (const { at, symbol } of this.#symbols.relocations) {
      const slot = this.#host.view(at, 4);
      slot.setUint32(0, slot.getUint32(0, true) - this.#symbols.addressOf(symbol) + this.#addressOf(symbol), true);
    }
  }

  /** Does nothing if the module has no such function. */
  #call(name: string, args: readonly WasmValue[] = []): WasmValue | undefined {
    return (this.#exports[exportName(name)] as ((...values: WasmValue[]) => WasmValue) | undefined)?.(...args);
  }

  #returned(value: WasmValue | undefined): Contents | undefined {
    const { returns } = this.#type;
    const size = this.#host.layout.storeSize(returns);
    if (returnsByPointer(this.#type)) {
      return { bytes: this.#host.read(pointerTo(this.#placement.resultAddress), size).slice() };
    }
    return value === undefined ? undefined : { bytes: directBytes(returns, value, size) };
  }

  #attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#ending = error instanceof ProgramExit ? { exitCode: error.code } : { fault: this.#faultOf(error) };
    }
  }

  #faultOf(error: unknown): Fault {
    const { status, message, origin, quoted = [] } = this.#symbols.sites[this.#global(SITE).value]!;
    if (error instanceof Fault) {
      error.origin ??= origin;
      return error;
    }
    if (isOverflow(error)) return new Fault("limit", "the calls went deeper than the stack of WebAssembly allows");
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    if (!status) return new Fault("trap", `WebAssembly trapped: ${error.message}`);
    const numbers = quoted.map(({ address, bits }) =>
      BigInt.asIntN(bits, readInt(this.#host, pointerTo(address), alignUp(bits, 8))),
    );
    return new Fault(status, checkMessage(message!, numbers), origin);
  }

  run(entry: string): Fault | undefined {
    this.#attempt(() => {
      this.#call(CONSTRUCTORS);
      this.#ending = { returned: this.#returned(this.#call(entry, this.#placement.args)) };
    });
    const { fault, exitCode } = this.#ending;
    if (!fault && (entry === "main" || exitCode !== undefined)) this.#attempt(() => this.#call(DESTRUCTORS));
    return this.#ending.fault;
  }

  #region(kind: MemoryRegion["kind"], name: string, address: number, size: number): MemoryRegion {
    return { kind, name, address, bytes: this.#host.read(pointerTo(address), size) };
  }

  outcome(): Outcome {
    const { output, heap } = this.#host;
    const buffers = this.#invocation.buffers.map(({ name, bytes }, index) =>
      this.#region("buffer", name, this.#placement.bufferAddresses[index]!, bytes.length),
    );
    let regions: MemoryRegion[] | undefined;
    const regionAt = (address: number): MemoryRegion | undefined => {
      regions ??= [
        ...buffers,
        ...[...this.#symbols.variables].map(([name, extent]) =>
          this.#region(
            this.#symbols.module.variables.get(name)!.isConstant ? "constant" : "variable",
            `@${name}`,
            extent.address,
            extent.size,
          ),
        ),
        ...[...heap.blocks].map(([start, size]) => this.#region("heap", "a heap block", start, size)),
      ].toSorted((a, b) => a.address - b.address);
      const region = lastAtOrBefore(regions, address, (each) => each.address);
      return region && address <= region.address + region.bytes.length ? region : undefined;
    };
    const symbol = (name: string): MemoryRegion | undefined =>
      this.#symbols.variables.has(name) ? regionAt(this.#addressOf(name)) : undefined;
    return { ...this.#ending, stdout: output.text("stdout"), stderr: output.text("stderr"), buffers, regionAt, symbol };
  }
}

export function instantiate(compiled: Compiled, entry: string, invocation: Invocation): WasmRun {
  const { symbols } = compiled;
  return new WasmRun(moduleOf(compiled), symbols, symbols.module.functions.get(entry)!.type, invocation);
}

interface ExecuteOptions {
  readonly onPrint?: PrintListener;
  /** A value of `performance.now()`. Only code that polls keeps to it. */
  readonly deadline?: number;
}

export function execute(
  compiled: Compiled,
  entry: string,
  invocation: Invocation,
  { onPrint, deadline = Infinity }: ExecuteOptions = {},
): Outcome & { milliseconds: number } {
  const run = instantiate(compiled, entry, invocation);
  run.instance.host.output.onPrint = onPrint;
  run.instance.host.deadline = deadline;
  const start = performance.now();
  run.run(entry);
  const milliseconds = performance.now() - start;
  return { ...run.outcome(), milliseconds };
}
