// The two sides of a comparison: each function, linked so that both take the same inputs and expose the same memory.
import {
  chooseEntryPoint,
  type EncodedInputs,
  encodeInputs,
  EntryPoint,
  externalsOf,
  isOverridable,
  type Observation,
  observe,
  resultsOf,
  ResultTree,
  type RunSetup,
  stubInputsOf,
  weakSymbols,
} from "@phiddle/harness";
import { interpret, type InterpreterOutcome, type InterpretOptions, type SideEffect } from "@phiddle/interpreter";
import {
  Builder,
  CONSTRUCTORS,
  Fault,
  Flag,
  type Instruction,
  type IrFunction,
  nameText,
  type Type,
  type Value,
  VOID,
} from "@phiddle/ir";
import { addPolling, optimize } from "@phiddle/optimizer";
import type { FunctionRequest, Inputs } from "@phiddle/protocol";
import { callbackStubOf, type Invocation, type Outcome, type Program, stubsOf } from "@phiddle/runtime";
import { compile, type Compiled, execute } from "@phiddle/wasm";
import { descriptorResults, spreadArguments, takesDescriptors } from "./descriptors.ts";
import { checkSignatures, haveSameStructure } from "./signatures.ts";

/** So many bytes of memory count as a step. */
const BYTES_PER_STEP = 64;

/** How many frozen lanes of a run are recorded. */
const MAX_FROZEN = 16;

/** What both sides keep of their modules, whether they reach it or not. */
interface SharedSymbols {
  /** The global variables whose final contents are compared. */
  readonly variables: readonly string[];
  /** The declared functions that a function-pointer argument may point to. */
  readonly functions: readonly string[];
}

export interface SideRun {
  readonly side: CompareSide;
  readonly encoded: EncodedInputs;
  readonly outcome: Outcome;
  /** Whether the outcome is WebAssembly's, as the run was too long for the interpreter. */
  readonly isCompiled: boolean;
  readonly interpreted: InterpreterOutcome;
  /** The interpreter's work, in steps. */
  readonly work: number;
  readonly tree: ResultTree;
  readonly effects: readonly SideEffect[];
  /**
   * By stub, the decisions that it took from the program, such as from an attribute or an object's size, and not from
   * its inputs.
   */
  readonly stubChoices: ReadonlyMap<string, ReadonlySet<string>>;
  /** The width of each lane that a `freeze` chose a value for. */
  readonly frozenWidths: readonly number[];
}

/** A fault whose positions are in the second text. */
export class SecondFault extends Fault {}

export function inSecond<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Fault ? new SecondFault(error.status, error.message, error.origin, error.notes) : error;
  }
}

export class CompareSide implements SharedSymbols {
  readonly request: FunctionRequest;
  readonly entryPoint: EntryPoint;
  /** The function whose types say what the values mean. LLVM IR that was lowered from MLIR borrows the MLIR's. */
  readonly signature: IrFunction;
  readonly variables: readonly string[];
  readonly functions: readonly string[];
  /** Whether it takes each memref of the signature as the several parameters of a descriptor. */
  readonly hasDescriptors: boolean;
  #compiled: Compiled | undefined;

  constructor(
    request: FunctionRequest,
    { document, fn }: EntryPoint,
    signature: IrFunction,
    { variables, functions }: SharedSymbols,
    overridden: readonly string[],
  ) {
    this.request = request;
    this.entryPoint = new EntryPoint(
      document,
      fn,
      [...variables, ...functions],
      [...overridden, ...weakSymbols(fn.module)],
    );
    this.signature = signature;
    this.variables = variables;
    this.functions = functions;
    this.hasDescriptors = signature.type !== fn.type;
  }

  get program(): Program {
    return this.entryPoint.program;
  }

  get testsForNull(): boolean {
    const isNull = ({ kind, type }: Value): boolean => kind === "zero" && type.kind === "ptr";
    return this.program.module.instructions().some(({ op, operands }) => op === "icmp" && operands.some(isNull));
  }

  encode(inputs: Inputs): EncodedInputs {
    return encodeInputs(this, inputs);
  }

  /** Interprets the function, or the variant in `setup`, whose `freeze` values then replace those of the inputs. */
  run(encoded: EncodedInputs, options: InterpretOptions & { maxSteps: number }, setup?: RunSetup): SideRun {
    const [effects, frozenWidths, stubChoices] = [[] as SideEffect[], [] as number[], new Map<string, Set<string>>()];
    const invocation = {
      ...this.#invocation(encoded),
      ...(setup && { frozen: setup.frozen, gaps: { afterBuffers: setup.gap } }),
    };
    const outcome = interpret(setup?.program ?? this.program, invocation, {
      ...options,
      largestAllocation: BYTES_PER_STEP * options.maxSteps,
      onEffect: (effect) => void effects.push(effect),
      onStubChoice: (stub, what) => void stubChoices.set(stub, (stubChoices.get(stub) ?? new Set<string>()).add(what)),
      onFreeze(width) {
        if (frozenWidths.length < MAX_FROZEN) frozenWidths.push(width);
      },
    });
    const work = outcome.work + Math.floor(outcome.allocatedBytes / BYTES_PER_STEP);
    const tree = new ResultTree(this.signature, this.program.module, encoded, outcome);
    return {
      side: this,
      encoded,
      outcome,
      isCompiled: false,
      interpreted: outcome,
      work,
      tree,
      effects,
      stubChoices,
      frozenWidths,
    };
  }

  /** Repeats an unfinished run in WebAssembly, until the deadline at most. */
  finish(run: SideRun, deadline: number): SideRun {
    const { module, entry } = this.program;
    if (!this.#compiled) {
      const optimized = optimize(module, { roots: [entry] }).module;
      addPolling(optimized);
      this.#compiled = compile(optimized, [entry]);
    }
    const outcome = execute(this.#compiled, entry, this.#invocation(run.encoded), { deadline });
    return { ...run, outcome, isCompiled: true, tree: new ResultTree(this.signature, module, run.encoded, outcome) };
  }

  #invocation(encoded: EncodedInputs): Invocation {
    return this.hasDescriptors ? { ...encoded, args: spreadArguments(this.signature, encoded.args) } : encoded;
  }

  /** Buffers are named as in `first`, so that the two observations line up. */
  observe({ tree, outcome, effects }: SideRun, first: SideRun): Observation {
    const { signature, entryPoint, program } = this;
    const { returned } = outcome;
    const results = this.hasDescriptors
      ? descriptorResults(signature, entryPoint.fn, returned)
      : resultsOf(signature, returned);
    const variables = (outcome.fault ? [] : this.variables).flatMap((symbol) => {
      const { type, initializer } = program.module.variables.get(symbol)!;
      const region = initializer && outcome.symbol(symbol);
      return region ? [[`@${nameText(symbol)}`, tree.value(type, region)] as const] : [];
    });
    return observe(tree, { results, variables, effects }, first.tree);
  }

  /** Whether the two sides encode any inputs to the same bytes, so that one encoding serves both. */
  encodesAs(other: CompareSide): boolean {
    const key = ({ signature, entryPoint }: CompareSide): string => {
      const params = signature.source?.params.map(({ text }) => text);
      const externals = externalsOf(entryPoint).map(({ name, text }) => name + text);
      const globals = [...externals, ...stubInputsOf(entryPoint)].toSorted();
      return JSON.stringify([signature.type.id, params, globals, signature.module.layout.text]);
    };
    return key(this) === key(other);
  }
}

export type CompareSides = readonly [CompareSide, CompareSide];

/** The writable or external variables that either function reaches, and that both texts have. */
function sharedVariables(first: EntryPoint, second: EntryPoint): string[] {
  const reached = [first.program, inSecond(() => second.program)].flatMap(({ module }) => [...module.variables.keys()]);
  return [...new Set(reached)].filter((name) => {
    const [a, b] = [first, second].map(({ fn }) => fn.module.variables.get(name));
    if (!a || !b || (a.isConstant && a.initializer && !a.isInterposable)) return false;
    return haveSameStructure(a.type, b.type) && !a.initializer === !b.initializer;
  });
}

/** If the first calls a pointer: the functions whose addresses either side takes, and that a caller could pass. */
function sharedFunctions(first: EntryPoint, second: EntryPoint): string[] {
  if (!callbackStubOf(first.program.module)) return [];
  const operands = [first, second].flatMap(({ program }) =>
    program.module.instructions().flatMap((inst) => inst.operands),
  );
  const names = new Set(operands.flatMap((operand) => (operand.kind === "symbol" ? [operand.name] : [])));
  const isStub = (name: string): boolean => [first, second].some(({ program }) => stubsOf(program.module).has(name));
  return [...names].filter(
    (name) => isStub(name) && [first, second].every(({ fn }) => fn.module.functions.get(name)?.hasBody === false),
  );
}

/** Both sides share each stub, so they must declare it with the same type. */
function checkStubs(first: EntryPoint, second: EntryPoint): void {
  for (const [name, { fn }] of stubsOf(first.program.module)) {
    if ((stubsOf(second.program.module).get(name)?.fn ?? fn).type === fn.type) continue;
    throw new Fault(
      "unsupported",
      `'@${name}' is only declared, and can have no stub: the two sides give it different types`,
      fn.origin,
    );
  }
}

/**
 * Makes each volatile load and store a side effect. With a volatile `memcpy` none is, as passes may split that into any
 * number of them.
 */
function markVolatile(sides: CompareSides): void {
  const accesses = sides.flatMap(({ program }) =>
    program.module.instructions().filter((inst) => inst.has(Flag.volatile)),
  );
  const isPlain = ({ op }: Instruction): boolean => op === "load" || op === "store";
  for (const access of accesses.every(isPlain) ? accesses : []) Builder.before(access.next!).emit("volatile", VOID, []);
}

/** `overridden` names the variables whose initialisers the inputs replace. */
export function openSides(
  [firstRequest, secondRequest]: readonly [FunctionRequest, FunctionRequest],
  overridden: readonly string[],
): CompareSides {
  const first = chooseEntryPoint(firstRequest);
  const second = inSecond(() => chooseEntryPoint(secondRequest));
  const isLowered = first.fn.source && !second.fn.source && first.fn.type === second.fn.type;
  const signature = isLowered || takesDescriptors(first.fn, second.fn) ? first.fn : second.fn;
  inSecond(() => checkSignatures(first.fn, signature));
  const shared = { variables: sharedVariables(first, second), functions: sharedFunctions(first, second) };
  checkStubs(first, second);
  const sides = [
    new CompareSide(firstRequest, first, first.fn, shared, overridden),
    new CompareSide(secondRequest, second, signature, shared, overridden),
  ] as const;
  markVolatile(sides);
  return sides;
}

const MAX_VARIABLE_BYTES = 4 << 20;

function holdsPointers(type: Type): boolean {
  if (type.kind === "struct") return type.fields.some(holdsPointers);
  return type.kind === "array" || type.kind === "vector" ? holdsPointers(type.element) : type.kind === "ptr";
}

function isChangeable({ program: { module } }: CompareSide, name: string): boolean {
  const variable = module.variables.get(name);
  if (!variable || !isOverridable(variable)) return false;
  return !holdsPointers(variable.type) && module.layout.allocSize(variable.type) <= MAX_VARIABLE_BYTES;
}

/**
 * The variables that a caller may have changed, so that a function must not rely on their initialisers. Empty for
 * `main`, before which nothing runs, and for a module with constructors, which a pass may fold into the initialisers.
 */
export function changeableVariables(sides: CompareSides): string[] {
  const [{ program, variables }] = sides;
  if (program.entry === "main" || program.module.functions.has(CONSTRUCTORS)) return [];
  return variables.filter((name) => sides.every((side) => isChangeable(side, name)));
}
