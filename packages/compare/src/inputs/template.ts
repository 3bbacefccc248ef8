// An input template: inputs whose shapes and pointers are fixed, with a slot for each number that may vary. An
// assignment gives numbers to the slots, and so makes one input.
//
//   (ptr %p, i32 %n) inferred as (f32[32], 32)   =>   a slot of 32 floats for %p, and one of an integer for %n
import {
  allowsNull,
  asSourceValue,
  flatten,
  givenArgument,
  givenGlobal,
  type GivenInputs,
  mayOverlap,
  memrefOf,
  parametersOf,
  placeMemref,
  type Port,
} from "@phiddle/harness";
import {
  type Attributes,
  type FloatType,
  I1,
  I32,
  type IntType,
  isRunnableFormat,
  memberCount,
  memberType,
  type Type,
} from "@phiddle/ir";
import {
  type BufferValue,
  elementCount,
  type Inputs,
  isBuffer,
  isReference,
  type JsonValue,
  type Scalar,
} from "@phiddle/protocol";
import {
  bufferBytes,
  floatToJson,
  intToJson,
  isUnsignedDtype,
  isWhole,
  type NumberDtype,
  randomAt,
  signedDtype,
  toUnsigned,
  TYPE_OF_DTYPE,
  unpackElements,
} from "@phiddle/protocol/buffers";
import type { CompareSide, CompareSides } from "../sides/side.ts";
import type { InputRanges, ValueBounds } from "./ranges.ts";

/** The most numbers in one slot. A larger buffer repeats them in a seeded random order. */
const MAX_NUMBERS = 1024;
/** The smallest step budget that a run gets. */
export const MIN_STEP_BUDGET = 20_000;

/** A longer buffer of equal numbers is written as a constant fill. */
export const MAX_LISTED = 16;

export const isUniform = (numbers: readonly Scalar[]): boolean => numbers.every((number) => number === numbers[0]);

export type NumberType = IntType | FloatType;

/** What a request says of the inputs: those that stay fixed, and the ranges of others. */
export interface InputDomain extends GivenInputs {
  readonly ranges: InputRanges;
}

/** A scalar, a vector, the elements of a buffer, the results of a stub, or whether a pointer is null. */
export interface InputSlot {
  readonly name: string;
  readonly type: NumberType;
  readonly kind: "scalar" | "vector" | "buffer" | "results" | "null";
  /** Its numbers in the base inputs. For a large buffer, only the first `MAX_NUMBERS`. */
  readonly initial: readonly Scalar[];
  readonly bounds?: ValueBounds;
}

/** The numbers of each slot of a template. */
export type Assignment = readonly (readonly Scalar[])[];

export interface InputSample {
  readonly template: InputTemplate;
  readonly assignment: Assignment;
}

type Instantiator<T = JsonValue> = (assignment: Assignment) => T;

const isNumberType = (type: Type): type is NumberType =>
  type.kind === "int" || (type.kind === "float" && isRunnableFormat(type.format));

function filledBuffer({ dtype, shape, offset, role }: BufferValue, numbers: readonly Scalar[]): BufferValue {
  const blank = { dtype, shape, ...(offset && { offset }), ...(role && { role }) };
  const count = elementCount(shape);
  if (count > MAX_LISTED && isUniform(numbers)) return { ...blank, fill: { kind: "constant", value: numbers[0]! } };
  if (numbers.length === count) return { ...blank, data: numbers };
  const data: Scalar[] = [];
  for (let index = 0; index < count; index++) data.push(numbers[Math.floor(randomAt(0, index) * numbers.length)]!);
  return { ...blank, data };
}

function anchorsIn(values: readonly JsonValue[], args: Inputs["args"]): JsonValue[] {
  return values.flatMap((value, index) => {
    if (value === "end") return values.slice(index - 1, index);
    if (isReference(value)) return "arg" in value ? args.slice(value.arg, value.arg + 1) : [];
    if (isBuffer(value)) return value.dtype === "ptr" ? anchorsIn(value.data ?? [], args) : [];
    return Array.isArray(value) ? anchorsIn(value, args) : [];
  });
}

/** The buffers that another pointer points into. Replacing one would leave that pointer without a target. */
export function anchorsOf({ args, globals }: Inputs): Set<JsonValue> {
  return new Set(anchorsIn([...args, ...Object.values(globals)], args));
}

export class InputTemplate {
  readonly base: Inputs;
  readonly slots: InputSlot[] = [];
  /** Whether the slots hold all that could vary: there is no pointer, buffer or global that the request left open. */
  isComplete = true;
  /** The step budget for a run of the first function. The search sets it from the template's first run. */
  stepBudget = MIN_STEP_BUDGET;
  /** Whether its runs are too long to interpret, and so use WebAssembly. Also set from the first run. */
  isCompiled = false;
  /** Whether its sizes are so large that only a few inputs are tried. */
  readonly isLong: boolean;
  readonly #side: CompareSide;
  readonly #ranges: InputRanges;
  /** The base inputs' buffers that other pointers point into, which must not become null. */
  readonly #anchors: ReadonlySet<JsonValue>;
  readonly #triesNull: boolean;
  readonly #args: readonly Instantiator[];
  readonly #globals: readonly (readonly [string, Instantiator<BufferValue>])[];

  constructor(sides: CompareSides, base: Inputs, given: InputDomain, isLong = false) {
    const [side] = sides;
    this.base = base;
    this.isLong = isLong;
    this.#ranges = given.ranges;
    this.#anchors = anchorsOf(base);
    this.#side = side;
    this.#triesNull = sides.some(({ testsForNull }) => testsForNull);
    this.#args = parametersOf(side.signature).map((port, index) => {
      const value = base.args[index]!;
      const { attrs } = side.signature.params[index]!;
      return givenArgument(given, index) === undefined ? this.#argument(value, port, attrs) : () => value;
    });
    this.#globals = Object.entries(base.globals).map(([name, value]) => {
      if (givenGlobal(given, name) || elementCount(value.shape) === 0) return [name, () => value];
      const isStub = side.entryPoint.fn.module.functions.has(name);
      return [name, this.#buffer(value, `@${name}`, isStub ? "results" : "buffer")];
    });
  }

  get initial(): Assignment {
    return this.slots.map(({ initial }) => initial);
  }

  /** Moves each number into the range that the request gives its slot. */
  admit(assignment: Assignment): Assignment {
    return assignment.map((numbers, index) => {
      const { bounds } = this.slots[index]!;
      return bounds ? numbers.map(bounds.admit) : numbers;
    });
  }

  admits(assignment: Assignment): boolean {
    return this.admit(assignment).every(
      (numbers, index) => numbers === assignment[index] || String(numbers) === String(assignment[index]),
    );
  }

  fill(assignment: Assignment): Inputs {
    const globals = Object.fromEntries(this.#globals.map(([name, instantiate]) => [name, instantiate(assignment)]));
    return { args: this.#args.map((instantiate) => instantiate(assignment)), globals };
  }

  #slot(slot: InputSlot): Instantiator<readonly Scalar[]> {
    const bounds = this.#ranges.of(slot.name, slot.type);
    const index = this.slots.push(bounds ? { ...slot, bounds, initial: slot.initial.map(bounds.admit) } : slot) - 1;
    return (assignment) => assignment[index]!;
  }

  #argument(value: JsonValue, port: Port, attrs: Attributes): Instantiator {
    const memref = memrefOf(port);
    if (memref && isBuffer(value)) {
      const { window } = placeMemref(memref, value.shape, this.#side.signature.module.layout);
      return this.#buffer(value, port.name, "buffer", mayOverlap(window) ? 1 : MAX_NUMBERS);
    }
    if (port.type.kind === "ptr") return this.#pointer(value, port.name, allowsNull(attrs));
    const flat = this.#value(flatten(value, port), port.type, port.name);
    return (assignment) => asSourceValue(flat(assignment), port);
  }

  #value(value: JsonValue, type: Type, name: string): Instantiator {
    if (isNumberType(type)) {
      const numbers = this.#slot({ name, type, kind: "scalar", initial: [value as Scalar] });
      return (assignment) => numbers(assignment)[0]!;
    }
    if (!Array.isArray(value)) return this.#pointer(value, name);
    if (type.kind === "vector" && isNumberType(type.element)) {
      return this.#slot({ name, type: type.element, kind: "vector", initial: value as Scalar[] });
    }
    const members = Array.from({ length: memberCount(type) }, (_, index) =>
      this.#value(value[index] as JsonValue, memberType(type, index)!, `${name}[${index}]`),
    );
    return (assignment) => members.map((member) => member(assignment));
  }

  #pointer(value: JsonValue, name: string, isNullable = true): Instantiator {
    this.isComplete = false;
    if (isWhole(value)) return this.#fields(BigInt(value as Scalar), name);
    if (!isBuffer(value)) return () => value;
    if (elementCount(value.shape) === 0 && value.role) return () => value;
    const buffer = this.#buffer(value, name, value.role === "function" ? "results" : "buffer");
    if (!isNullable || !this.#triesNull || this.#anchors.has(value)) return buffer;
    const isNull = this.#slot({ name, type: I1, kind: "null", initial: [false] });
    return (assignment) => (isNull(assignment)[0] ? "null" : buffer(assignment));
  }

  /** An integer in a table of pointers may be two 32-bit fields of a struct, so each half gets a slot. */
  #fields(number: bigint, name: string): Instantiator {
    const [low, high] = [number, number >> 32n].map((half) =>
      this.#slot({ name, type: I32, kind: "scalar", initial: [Number(BigInt.asIntN(32, half))] }),
    ) as [Instantiator<readonly Scalar[]>, Instantiator<readonly Scalar[]>];
    return (assignment) =>
      intToJson((BigInt(high(assignment)[0]!) << 32n) | BigInt.asUintN(32, BigInt(low(assignment)[0]!)), 64);
  }

  #buffer(
    buffer: BufferValue,
    name: string,
    kind: InputSlot["kind"],
    mostNumbers = MAX_NUMBERS,
  ): Instantiator<BufferValue> {
    this.isComplete = false;
    const { dtype, data } = buffer;
    if (dtype === "ptr") {
      const items = data?.map((item, index) => this.#pointer(item, `${name}[${index}]`));
      return (assignment) => ({ ...buffer, data: items?.map((item) => item(assignment)) });
    }
    const type = TYPE_OF_DTYPE[dtype] as NumberType;
    const numbers = this.#slot({ name, type, kind, initial: this.#start(buffer, dtype, mostNumbers) });
    if (!isUnsignedDtype(dtype)) return (assignment) => filledBuffer(buffer, numbers(assignment));
    const respell = (number: Scalar): Scalar => toUnsigned(number, type.bits);
    return (assignment) => filledBuffer(buffer, numbers(assignment).map(respell));
  }

  #start(buffer: BufferValue, dtype: NumberDtype, mostNumbers: number): Scalar[] {
    const count = Math.min(elementCount(buffer.shape), mostNumbers);
    const isListed = buffer.data !== undefined || buffer.base64 !== undefined;
    const bytes = bufferBytes(
      isListed ? buffer : { ...buffer, shape: [count] },
      dtype,
      "",
      this.#side.program.module.layout,
    );
    const type = TYPE_OF_DTYPE[dtype];
    return Array.from<number | bigint, Scalar>(
      unpackElements(signedDtype(dtype), bytes).subarray(0, count),
      (element) => (type.kind === "int" ? intToJson(element, type.bits) : floatToJson(Number(element))),
    );
  }
}
