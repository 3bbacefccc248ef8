// The entry point of a request: the function that it names, with its linked and compiled forms.
import {
  type Diagnostic,
  Fault,
  type GlobalVariable,
  type IrFunction,
  type Module,
  throwIfInvalid,
  typeText,
} from "@phiddle/ir";
import { optimize } from "@phiddle/optimizer";
import { isReference, membersOf, type PageRun } from "@phiddle/protocol";
import { link, type Program } from "@phiddle/runtime";
import { defaultFunction, openDocument, type SourceDocument } from "@phiddle/source";
import { compile, type Compiled } from "@phiddle/wasm";

const MAX_NAMES_LISTED = 5;

/** Whether there is anything to point at. The engines' addresses need 32 bits. */
function hasAddresses({ variables, functions }: Module): boolean {
  const makesAddresses = (fn: IrFunction): boolean =>
    /\bptr\b/.test(typeText(fn.type)) || fn.instructions().some(({ op }) => op === "alloca");
  return variables.size > 0 || [...functions.values()].some(makesAddresses);
}

/** What the roots reach, ready for an engine. */
export function linkRoots(module: Module, roots: readonly string[], given?: readonly string[]): Module {
  const { isBigEndian, isUnknown, triple, pointerSize } = module.layout;
  if (isUnknown) {
    throw new Fault("unsupported", `the data layout of the triple '${triple}' is not known: add a 'target datalayout'`);
  }
  if (isBigEndian) throw new Fault("unsupported", "a big-endian data layout is not supported");
  const linked = link(module, roots, given);
  if (pointerSize < 4 && hasAddresses(linked)) {
    throw new Fault("unsupported", `memory with pointers of ${8 * pointerSize} bits is not supported`);
  }
  return linked;
}

export function compileRoots(linked: Module, roots: readonly string[], reassociate = false): Compiled {
  return compile(optimize(linked, { roots, reassociate }).module, roots);
}

export class EntryPoint {
  readonly document: SourceDocument;
  /** As its front end gave it, before `link` and `prepare`. An MLIR function is already lowered to IR. */
  readonly fn: IrFunction;
  /** Variables and functions that the program keeps although it may not reach them. */
  readonly #kept: readonly string[];
  /** Variables whose contents are inputs, as if they had no initialiser, and weak symbols that are not null. */
  readonly overridden: readonly string[];
  /** For a stage of the optimiser, the entry point that it was made from, whose inputs it takes. */
  readonly original: EntryPoint | undefined;
  /** The value of `performance.now()` by which trial runs must end. Compare sets it, to leave time for its search. */
  deadline = Infinity;
  #program: Program | undefined;
  readonly #compiled = new Map<boolean, Compiled>();

  constructor(
    document: SourceDocument,
    fn: IrFunction,
    kept: readonly string[] = [],
    overridden: readonly string[] = [],
    original?: EntryPoint,
  ) {
    this.document = document;
    this.#kept = kept;
    this.overridden = overridden;
    this.fn = fn;
    this.original = original;
  }

  /** The function whose types say what the inputs and results mean. A stage made from MLIR thus keeps its memrefs. */
  get signature(): IrFunction {
    return (this.original ?? this).fn;
  }

  /** The diagnostics that every reply includes, whether it fails or not. */
  get warnings(): Diagnostic[] {
    return this.document.diagnostics.filter(({ severity }) => severity !== "error");
  }

  get program(): Program {
    return (this.#program ??= { module: this.#link(this.fn.module), entry: this.fn.name });
  }

  /** What the optimiser starts from, which may lack values that the debugger shows. */
  get optimizerInput(): Module {
    const source = this.fn.module.lowerForSpeed?.() ?? this.fn.module;
    return source === this.fn.module ? this.program.module : this.#link(source);
  }

  #link(source: Module): Module {
    const module = linkRoots(source, [this.fn.name, ...this.#kept], this.overridden);
    for (const name of this.overridden) {
      const variable = module.variables.get(name);
      if (variable) module.variables.set(name, { ...variable, initializer: undefined });
    }
    return module;
  }

  compiled(reassociate = false): Compiled {
    const compiled = this.#compiled.get(reassociate) ?? compileRoots(this.optimizerInput, [this.fn.name], reassociate);
    this.#compiled.set(reassociate, compiled);
    return compiled;
  }
}

function missingFunction({ functions }: SourceDocument, name = ""): Fault {
  if (functions.length === 0) return new Fault("invalid", "there is no function with a body");
  // A mangled name holds the words of the name in the source.
  const words = name.split("::");
  const likeness = (fn: IrFunction): number => Number(words.every((word) => fn.name.includes(word)));
  const likeliest = functions.toSorted((a, b) => likeness(b) - likeness(a));
  const names = likeliest.slice(0, MAX_NAMES_LISTED).map((fn) => `'${fn.name}'`);
  const more = functions.length > names.length ? ` and ${functions.length - names.length} more` : "";
  return new Fault("invalid", `no function with a body is named '${name}'; the source has ${names.join(", ")}${more}`);
}

/**
 * A function that could not be lowered is a single `unsupported` op, perhaps with another signature. Throws that fault.
 */
/** An MLIR function that cannot be lowered becomes one `unsupported` instruction, perhaps with another signature. */
export function throwIfUnlowered({ entry: { first } }: IrFunction): void {
  if (first?.op === "unsupported") throw new Fault("unsupported", first.text, first.origin);
}

/** A cache, keyed by the symbols that are overridden and kept. */
const entryPoints = new WeakMap<IrFunction, Map<string, EntryPoint>>();

/** Whether other modules may have written to it or defined it, so that inputs can take the place of its initialiser. */
export function isOverridable(variable: GlobalVariable | undefined): boolean {
  return (
    variable?.initializer !== undefined &&
    !variable.isInternal &&
    (!variable.isConstant || variable.isInterposable === true)
  );
}

export function weakSymbols({ functions, variables }: Module): string[] {
  return [...functions.values(), ...variables.values()].flatMap(({ name, isWeak }) => (isWeak ? [name] : []));
}

/** The globals that the inputs point to. */
function symbolsIn({ args = [], globals = {} }: Pick<PageRun, "args" | "globals">): string[] {
  const values = [...args, ...Object.values(globals)];
  for (const value of values)
    for (const member of membersOf(value)) if (typeof member === "object") values.push(member);
  return values.flatMap((value) => (isReference(value) && "global" in value ? [value.global] : []));
}

/** Throws if the function is missing or invalid. One that is unsupported is returned: see `throwIfUnlowered`. */
export function chooseEntryPoint(request: PageRun): EntryPoint {
  const document = openDocument(request);
  throwIfInvalid(document.error);
  if (document.functions.length === 0) {
    throwIfInvalid(document.diagnostics.find(({ severity }) => severity === "error"));
  }
  const name = request.function;
  const fn = name === undefined ? defaultFunction(document) : document.functions.find((other) => other.name === name);
  if (!fn) throw missingFunction(document, name);
  throwIfInvalid(fn.error);
  const weak = weakSymbols(fn.module);
  const overridden = Object.keys(request.globals ?? {}).filter(
    (symbol) => isOverridable(fn.module.variables.get(symbol)) || weak.includes(symbol),
  );
  const original = request.original && chooseEntryPoint({ ...request.original, globals: request.globals });
  if (original && original.fn.type !== fn.type) {
    const message = `'${fn.name}' runs on the inputs of the function that it is a stage of, so it must keep its type`;
    throw new Fault("invalid", message, fn.origin);
  }
  const known = entryPoints.get(fn) ?? new Map<string, EntryPoint>();
  const kept = symbolsIn(request).filter(
    (symbol) => fn.module.variables.has(symbol) || fn.module.functions.has(symbol),
  );
  const key = JSON.stringify([overridden, kept]);
  const last = known.get(key);
  const entryPoint =
    last && last.original === original ? last : new EntryPoint(document, fn, kept, overridden, original);
  entryPoints.set(fn, known.set(key, entryPoint));
  return entryPoint;
}
