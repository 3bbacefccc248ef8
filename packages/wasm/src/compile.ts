// The back end's driver. Each function that the roots reach goes through these stages, and is then put into a module:
//
//   expand/         elementary functions and 16-bit floats to plain IR
//   legalise/       IR to a graph of WebAssembly instructions
//   structure.ts    that graph to nested `block`s and `loop`s
//   stackify.ts     values with one use to expression trees
//   locals.ts       the other values to locals
//   encode/         all that to bytes
import { alignUp, CONSTRUCTORS, DESTRUCTORS, Fault, loopsOf, OWN_PREFIX } from "@phiddle/ir";
import type { IrFunction, Module } from "@phiddle/ir";
import { LIMITS } from "@phiddle/runtime";
import { isSameSignature, signatureOf } from "./abi.ts";
import { BodyEncoder, type OriginTrail } from "./encode/body.ts";
import { encodeModule, PAGE_BYTES } from "./encode/module.ts";
import type { DefinedFunction, ImportedFunction, ModuleExport, ModuleParts } from "./encode/module.ts";
import { packSegments } from "./encode/segments.ts";
import { IS_WARMING, WARM_UP, WARM_UP_FUNCTION, warmUpCaller, withWarmUpExit } from "./warm-up-calls.ts";
import { expandOperations } from "./expand/index.ts";
import { adapter } from "./legalise/adapter.ts";
import { STACK_BYTES } from "./legalise/frame.ts";
import { legalise } from "./legalise/function.ts";
import { assignLocals } from "./locals.ts";
import type { MachineFunction } from "./machine/graph.ts";
import type { WasmSignature } from "./machine/opcodes.ts";
import { stackify } from "./stackify.ts";
import { blocksOf, structure } from "./structure.ts";
import { externalGlobal, HEAP_BASE, isHostFunction, SITE, STACK_LIMIT, STACK_POINTER, Symbols } from "./symbols.ts";

/** The limits that WebAssembly engines put on one function. */
const MOST = { locals: 50_000, parameters: 1000, bytes: 7_654_321 } as const;

interface ExportedSignature {
  readonly name: string;
  readonly params: readonly string[];
  readonly results: readonly string[];
}

export interface Compiled {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Of the roots. */
  readonly signatures: readonly ExportedSignature[];
  readonly usesSimd: boolean;
  readonly symbols: Symbols;
}

/** A function or variable is exported under its own name, with a dot in front if the module needs that name itself. */
export const exportName = (name: string): string =>
  /^\.*(memory|__heap_base|__stack_pointer|__site|__warm_up)$/.test(name) ? `.${name}` : name;

type FunctionName = Pick<IrFunction, "name" | "origin">;

function checkSize(fn: FunctionName, what: keyof typeof MOST, count: number): void {
  if (count <= MOST[what]) return;
  throw new Fault("limit", `'@${fn.name}' needs ${count} ${what}, and WebAssembly allows ${MOST[what]}`, fn.origin);
}

/** `usesSimd` is known once the body has been encoded. */
type EncodableFunction = DefinedFunction & { usesSimd: boolean };

function compileFunction(fn: FunctionName, machine: MachineFunction, trail?: OriginTrail): EncodableFunction {
  const { signature, params, entry } = machine;
  const steps = structure(entry);
  stackify(blocksOf(steps));
  const locals = assignLocals(params, steps);
  checkSize(fn, "parameters", params.length);
  checkSize(fn, "locals", locals.length);
  const compiled: EncodableFunction = {
    name: fn.name,
    signature,
    usesSimd: false,
    encodeBody(indices) {
      const { out, usesSimd } = new BodyEncoder(locals.slice(params.length), steps, indices, trail);
      checkSize(fn, "bytes", out.length);
      compiled.usesSimd = usesSimd;
      return out.bytes;
    },
  };
  return compiled;
}

function layOutMemory(symbols: Symbols, externals: readonly string[]): Pick<ModuleParts, "globals" | "memoryBytes"> {
  const stackLimit = alignUp(symbols.dataEnd, 16);
  const stackBytes = STACK_BYTES + Math.min(symbols.frameBytes, LIMITS.memoryBytes - symbols.definedBytes);
  const memoryBytes = alignUp(stackLimit + stackBytes, PAGE_BYTES);
  const globals = [
    { name: STACK_POINTER, value: memoryBytes, isMutable: true },
    { name: STACK_LIMIT, value: stackLimit, isMutable: false },
    { name: HEAP_BASE, value: memoryBytes, isMutable: false },
    { name: SITE, value: 0, isMutable: true },
    { name: IS_WARMING, value: 0, isMutable: true },
    ...externals.map((name) => ({ name: externalGlobal(name), value: symbols.addressOf(name), isMutable: true })),
  ];
  return { globals, memoryBytes };
}

interface Needed {
  readonly imports: ImportedFunction[];
  readonly functions: EncodableFunction[];
  /** The functions with loops, which get warm-up calls. */
  readonly looping: Map<string, WasmSignature>;
}

/** The set of needed functions grows as it is walked. */
function compileNeeded(symbols: Symbols, trail: OriginTrail | undefined): Needed {
  const needed: Needed = { imports: [], functions: [], looping: new Map() };
  for (const fn of symbols.functions) {
    if (isHostFunction(fn)) {
      needed.imports.push({ name: fn.name, field: symbols.importName(fn), signature: signatureOf(fn.type) });
    } else {
      const machine = legalise(fn, symbols);
      const hasLoops = fn.hasBody && loopsOf(fn).innermostFirst.length > 0;
      if (hasLoops) needed.looping.set(fn.name, machine.signature);
      needed.functions.push(compileFunction(fn, hasLoops ? withWarmUpExit(machine) : machine, trail));
    }
    symbols.writeData();
  }
  return needed;
}

function exportedSignature({ name, type }: IrFunction): ExportedSignature {
  const { params, result } = signatureOf(type);
  return { name: exportName(name), params, results: result ? [result] : [] };
}

/** The module is left as it is. */
export function compile(prepared: Module, roots: readonly string[], trail?: OriginTrail): Compiled {
  const module = expandOperations(prepared);
  const exported = [...new Set([...roots, CONSTRUCTORS, DESTRUCTORS])].flatMap(
    (name) => module.functions.get(name) ?? [],
  );
  const symbols = new Symbols(module, exported);
  const externals = [...module.variables.keys()].filter((name) => symbols.isExternal(name));
  for (const name of externals) symbols.addressOf(name);

  const { imports, functions, looping } = compileNeeded(symbols, trail);

  /** The name of a function that does what `fn` does, and has pointers of the width that is asked for. */
  const adapted = (fn: IrFunction, hasWholePointers: boolean): string => {
    const signature = signatureOf(fn.type, hasWholePointers);
    if (isSameSignature(signature, symbols.signature(fn))) return fn.name;
    const name = `${OWN_PREFIX}adapter.${fn.name}`;
    functions.push({ ...compileFunction(fn, adapter(fn, signature, symbols)), name });
    return name;
  };

  const exports: ModuleExport[] = [
    { name: "memory", kind: "memory", symbol: "" },
    ...[HEAP_BASE, STACK_POINTER, SITE].map((name): ModuleExport => ({ name, kind: "global", symbol: name })),
    ...externals.map((name): ModuleExport => ({
      name: exportName(name),
      kind: "global",
      symbol: externalGlobal(name),
    })),
    ...exported.map((fn): ModuleExport => ({
      name: exportName(fn.name),
      kind: "function",
      symbol: adapted(fn, false),
    })),
  ];
  if (looping.size > 0) {
    functions.push(compileFunction({ name: WARM_UP_FUNCTION, origin: undefined }, warmUpCaller(looping)));
    exports.push({ name: WARM_UP, kind: "function", symbol: WARM_UP_FUNCTION });
  }
  const segments = packSegments(symbols.segments);
  const table = [...symbols.slots.keys()].map((name) => adapted(module.functions.get(name)!, symbols.hasLongPointers));
  const bytes = encodeModule({ imports, functions, table, segments, exports, ...layOutMemory(symbols, externals) });
  const usesSimd = functions.some((fn) => fn.usesSimd);
  return { bytes, signatures: exported.map(exportedSignature), usesSimd, symbols };
}
