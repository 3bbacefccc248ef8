// The two functions of a comparison, linked so that they take the same inputs and show the same memory.
import { interpret, type Call, type InterpreterOutcome, type InterpretOptions } from "@phiddle/interpreter";
import { Fault, FnAttr, nameText, type IrFunction, type Value } from "@phiddle/ir";
import { stubsOf, type Program, type Stub } from "@phiddle/runtime";
import type { FunctionRequest, Inputs } from "../protocol/index.ts";
import { observe, type Observation } from "../refinement/observe.ts";
import type { Setup } from "../refinement/variants.ts";
import { ResultTree } from "../results/tree.ts";
import { chooseSubject, Subject, weakSymbols } from "../subject.ts";
import { encodeInputs, type EncodedInputs } from "../values/encode.ts";
import { externalsOf, resultsOf, stubNamesOf } from "../values/ports.ts";
import { descriptorResults, spreadArguments, takesDescriptors } from "./descriptors.ts";
import { checkSignatures, haveSameStructure } from "./signatures.ts";

export interface Run {
  readonly side: Side;
  readonly encoded: EncodedInputs;
  readonly outcome: InterpreterOutcome;
  readonly tree: ResultTree;
  /** Of the stubs that are not pure, in order. */
  readonly calls: readonly Call[];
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

export class Side {
  readonly request: FunctionRequest;
  readonly subject: Subject;
  /** The function whose types say what the values mean. LLVM IR that was lowered from MLIR borrows the MLIR's. */
  readonly signature: IrFunction;
  /** The global variables whose final contents are compared. */
  readonly variables: readonly string[];
  /** It spreads each memref of the signature over several parameters. */
  readonly hasDescriptors: boolean;

  constructor(
    request: FunctionRequest,
    { document, fn }: Subject,
    signature: IrFunction,
    variables: readonly string[],
    opened: readonly string[],
  ) {
    this.request = request;
    this.subject = new Subject(document, fn, variables, [...opened, ...weakSymbols(fn.module)]);
    this.signature = signature;
    this.variables = variables;
    this.hasDescriptors = signature.type !== fn.type;
  }

  get program(): Program {
    return this.subject.program;
  }

  get testsForNull(): boolean {
    const isNull = ({ kind, type }: Value): boolean => kind === "zero" && type.kind === "ptr";
    return this.program.module.instructions().some(({ op, operands }) => op === "icmp" && operands.some(isNull));
  }

  encode(inputs: Inputs): EncodedInputs {
    return encodeInputs(this, inputs);
  }

  run(encoded: EncodedInputs, options: InterpretOptions, { program, gap }: Setup = this): Run {
    const calls: Call[] = [];
    const onCall = (call: Call): void => void calls.push(call);
    const args = this.hasDescriptors ? spreadArguments(this.signature, encoded.args) : encoded.args;
    const outcome = interpret(program, { ...encoded, args, gaps: { afterBuffers: gap } }, { ...options, onCall });
    return {
      side: this,
      encoded,
      calls,
      outcome,
      tree: new ResultTree(this.signature, this.program.module, encoded, outcome),
    };
  }

  /** `first` lends its names to the buffers. */
  observe({ tree, outcome, calls }: Run, first: Run): Observation {
    const { signature, subject, program } = this;
    const { returned } = outcome;
    const results = this.hasDescriptors
      ? descriptorResults(signature, subject.fn, returned)
      : resultsOf(signature, returned);
    const variables = (outcome.fault ? [] : this.variables).flatMap((symbol) => {
      const { type, initializer } = program.module.variables.get(symbol)!;
      return initializer ? [[`@${nameText(symbol)}`, tree.value(type, outcome.variable(symbol))] as const] : [];
    });
    return observe(tree, { results, variables, calls }, first.tree);
  }

  /** Whether the other side's encoding of any inputs serves this one too. */
  encodesAs(other: Side): boolean {
    const key = ({ signature, subject }: Side): string => {
      const params = signature.source?.params.map(({ text }) => text);
      const externals = externalsOf(subject).map(({ name, text }) => name + text);
      const globals = [...externals, ...stubNamesOf(subject)].toSorted();
      return JSON.stringify([signature.type.id, params, globals, signature.module.layout.text]);
    };
    return key(this) === key(other);
  }
}

export type Sides = readonly [Side, Side];

/** The writable or external variables that either function reaches, and that both texts have. */
function sharedVariables(first: Subject, second: Subject): string[] {
  const reached = [first.program, inSecond(() => second.program)].flatMap(({ module }) => [...module.variables.keys()]);
  return [...new Set(reached)].filter((name) => {
    const [a, b] = [first, second].map(({ fn }) => fn.module.variables.get(name));
    if (!a || !b || (a.isConstant && a.initializer)) return false;
    return haveSameStructure(a.type, b.type) && !a.initializer === !b.initializer;
  });
}

function behaveAlike(a: Stub, b: Stub): boolean {
  const telling = FnAttr.noReturn | (a.isPure ? FnAttr.noArgumentRead | FnAttr.noInaccessibleRead : 0);
  return a.isPure === b.isPure && a.fn.type === b.fn.type && !((a.fnAttrs ^ b.fnAttrs) & telling);
}

/** One stub must serve both. */
function checkStubs(first: Subject, second: Subject): void {
  for (const [name, stub] of stubsOf(first.program.module)) {
    const other = stubsOf(second.program.module).get(name);
    if (!other || behaveAlike(stub, other)) continue;
    const message = `'@${name}' is only declared, and can have no stub: the two sides give it different types or attributes`;
    throw new Fault("unsupported", message, stub.fn.origin);
  }
}

/** Of the variables that `opened` names, the inputs take the place of the initialisers. */
export function openSides(
  [firstRequest, secondRequest]: readonly [FunctionRequest, FunctionRequest],
  opened: readonly string[],
): Sides {
  const first = chooseSubject(firstRequest);
  const second = inSecond(() => chooseSubject(secondRequest));
  const isLowered = first.fn.source && !second.fn.source && first.fn.type === second.fn.type;
  const signature = isLowered || takesDescriptors(first.fn, second.fn) ? first.fn : second.fn;
  inSecond(() => checkSignatures(first.fn, signature));
  const variables = sharedVariables(first, second);
  checkStubs(first, second);
  return [
    new Side(firstRequest, first, first.fn, variables, opened),
    new Side(secondRequest, second, signature, variables, opened),
  ];
}
