// The two functions of a comparison, linked so that they take the same inputs and show the same memory.
import { interpret, type InterpreterOutcome, type InterpretOptions } from "@phiddle/interpreter";
import { Fault, type IrFunction } from "@phiddle/ir";
import type { Program } from "@phiddle/runtime";
import type { FunctionRequest, Inputs } from "../protocol/index.ts";
import { chooseSubject, Subject } from "../subject.ts";
import { encodeInputs, type EncodedInputs } from "../values/encode.ts";
import { externalsOf } from "../values/ports.ts";
import { checkSignatures, haveSameStructure } from "./signatures.ts";

export interface Run {
  readonly side: Side;
  readonly encoded: EncodedInputs;
  readonly outcome: InterpreterOutcome;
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

  constructor(
    request: FunctionRequest,
    { document, fn }: Subject,
    signature: IrFunction,
    variables: readonly string[],
  ) {
    this.request = request;
    this.subject = new Subject(document, fn, variables);
    this.signature = signature;
    this.variables = variables;
  }

  get program(): Program {
    return this.subject.program;
  }

  encode(inputs: Inputs): EncodedInputs {
    return encodeInputs({ fn: this.signature, program: this.program }, inputs);
  }

  run(encoded: EncodedInputs, options: InterpretOptions, program = this.program): Run {
    return { side: this, encoded, outcome: interpret(program, encoded, options) };
  }

  /** Whether the other side's encoding of any inputs serves this one too. */
  encodesAs(other: Side): boolean {
    const key = ({ signature, subject }: Side): string => {
      const params = signature.source?.params.map(({ text }) => text);
      const externals = externalsOf(subject).map(({ name, text }) => name + text);
      return JSON.stringify([signature.type.id, params, externals.toSorted(), signature.module.layout.text]);
    };
    return key(this) === key(other);
  }
}

export type Sides = readonly [Side, Side];

/** The writable variables that either function reaches, and that both texts have. */
function sharedVariables(first: Subject, second: Subject): string[] {
  const reached = [first.program, inSecond(() => second.program)].flatMap(({ module }) => [...module.variables.keys()]);
  return [...new Set(reached)].filter((name) => {
    const [a, b] = [first, second].map(({ fn }) => fn.module.variables.get(name));
    return a && b && !a.isConstant && haveSameStructure(a.type, b.type) && !a.initializer === !b.initializer;
  });
}

export function openSides([firstRequest, secondRequest]: readonly [FunctionRequest, FunctionRequest]): Sides {
  const first = chooseSubject(firstRequest);
  const second = inSecond(() => chooseSubject(secondRequest));
  const isLowered = first.fn.source && !second.fn.source && first.fn.type === second.fn.type;
  const signature = isLowered ? first.fn : second.fn;
  inSecond(() => checkSignatures(first.fn, signature));
  const variables = sharedVariables(first, second);
  return [new Side(firstRequest, first, first.fn, variables), new Side(secondRequest, second, signature, variables)];
}
