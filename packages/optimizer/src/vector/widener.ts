// Widening: emits a scalar instruction again for several iterations at once, one in each lane. It serves whatever runs
// iterations side by side, along any loop of a nest.
//
//   %x = load float, ptr %p         %x = load <4 x float>, ptr %p
//   %y = fmul float %x, %k     =>   %y = fmul <4 x float> %x, splat(%k)
//
// A widened value is *uniform*, the same in all lanes, and then stays a scalar; or *varying*, and then a vector. A *mask*
// is a widened `i1`, never poison, that tells which lanes of a load or store run. The others change no memory and cannot
// fault. The caller must know that the lanes are independent. Vectors may have any length, as the
// back end splits them.
import {
  alignAt,
  type Block,
  type Builder,
  callIntrinsic,
  concatenate,
  Flag,
  type Instruction,
  intType,
  laneBits,
  NO_ATTRS,
  numberOf,
  sequence,
  slice,
  tabulate,
  type Type,
  type Value,
  vectorType,
  VOID,
} from "@phiddle/ir";
import { accessedSize, accessedType, layoutOf } from "../analysis/accesses.ts";
import {
  constant,
  constantOf,
  constantTermOf,
  type Polynomial,
  polynomialKey,
  withoutConstantTerm,
} from "../analysis/polynomial.ts";
import { type AddRecurrence, valueAt } from "../analysis/scalar-evolution.ts";
import { createSlot } from "../cfg/ssa-construction.ts";
import { offsetPointer } from "../emit/addresses.ts";
import { Expander } from "../emit/expander.ts";
import { type AccessPattern, accessPatternOf, laneWiseBodyOf, VECTOR_BITS } from "../target.ts";

const isVarying = (widened: Value): boolean => widened.type.kind === "vector";

/** A load or store in lanes. */
export interface LaneAccess {
  readonly inst: Instruction;
  /** Lane `k` is at `start + k * step`; or, for a gather or a scatter, at the `k`th pointer. */
  readonly address: AddRecurrence | Value[];
  readonly mask?: Value;
  /** Whether the lanes that the program does not run lie in memory too, and may be loaded, or stored unchanged. */
  readonly isDereferenceable?: boolean;
}

export type StridedLanes = LaneAccess & { readonly address: AddRecurrence };

const strideOf = ({ inst, address }: LaneAccess): bigint | undefined =>
  Array.isArray(address) ? undefined : constantOf(address.step, layoutOf(inst).indexBits());

function patternOf(access: LaneAccess): AccessPattern {
  const pattern = accessPatternOf(access.inst, strideOf(access));
  const mayTouchAll = pattern === "uniform" ? access.inst.op === "load" : access.isDereferenceable;
  return !access.mask || mayTouchAll ? pattern : "scattered";
}

/** What the program says of an access, such as its alignment, holds only for the lanes that it runs. */
const isCertain = ({ mask, isDereferenceable }: LaneAccess): boolean => !mask && !isDereferenceable;
const alignOf = (access: LaneAccess): number => (isCertain(access) ? access.inst.align : 1);

export class Widener {
  readonly builder: Builder;
  readonly lanes: number;
  /** Addresses that differ by a constant share a pointer, within one block. */
  #pointers = { block: undefined as Block | undefined, byKey: new Map<string, Value>() };

  /** One lane gives scalar code. The builder may move on between calls, but never back within a block. */
  constructor(builder: Builder, lanes: number) {
    this.builder = builder;
    this.lanes = lanes;
  }

  /** The type of a varying value. */
  typeOf(scalar: Type): Type {
    return this.lanes === 1 ? scalar : vectorType(this.lanes, scalar);
  }

  /** A widened value as a varying one. */
  vectorOf(widened: Value): Value {
    return isVarying(widened) || this.lanes === 1 ? widened : this.builder.splat(widened, this.lanes);
  }

  laneOf(widened: Value, lane: number): Value {
    return isVarying(widened) ? this.builder.extractElement(widened, lane) : widened;
  }

  /** An integer with a bit for each lane of a mask. */
  bitsOf(mask: Value): Value {
    return this.builder.cast("bitcast", this.vectorOf(mask), intType(this.lanes));
  }

  anyOf(mask: Value): Value {
    return isVarying(mask) ? this.builder.compare("ne", this.bitsOf(mask), numberOf(intType(this.lanes), 0)) : mask;
  }

  /** Widens an instruction for which `isLaneWise` holds, given its operands. It is uniform if they all are. */
  compute(inst: Instruction, operands: readonly Value[]): Value {
    const { op, type, flags, predicate, name, elementType, indices } = inst;
    const details = { flags, predicate, name, elementType, indices };
    if (!operands.some(isVarying)) return this.builder.emit(op, type, operands, details);
    if (op === "call") return this.#call(inst, operands.slice(1));
    const vectors = operands.map((operand) => this.vectorOf(operand));
    return this.builder.emit(op, this.typeOf(type), vectors, details);
  }

  /** The result is uniform if the address is. `inst` may be a store, whose place is then loaded. */
  load(access: LaneAccess): Value {
    const type = accessedType(access.inst);
    const pattern = this.#patternOf(access);
    if (pattern === "uniform")
      return this.#read(
        access,
        type,
        this.#guarded(access, 0, () => this.anyOf(access.mask!)),
      );
    if (pattern === "dense") return this.#loadDense(access);
    if (pattern === "scattered") return this.#pack(this.loadLanes(access));
    return this.#reorder(pattern, this.#read(access, this.typeOf(type), this.#lowestPointer(access, pattern)));
  }

  /** A scalar for each lane. */
  loadLanes(access: LaneAccess): Value[] {
    return tabulate(this.lanes, (lane) => this.#read(access, accessedType(access.inst), this.#guarded(access, lane)));
  }

  /** Where lanes share an address, the last one wins. Returns the stores that it made. */
  store(access: LaneAccess, widened: Value): Instruction[] {
    const pattern = this.#patternOf(access);
    if (pattern === "uniform" || pattern === "scattered") {
      const lanes = pattern === "uniform" ? [this.lanes - 1] : sequence(this.lanes);
      return lanes.map((lane) => this.#write(access, this.laneOf(widened, lane), this.#guarded(access, lane)));
    }
    const [vector, pointer] = [this.#reorder(pattern, this.vectorOf(widened)), this.#lowestPointer(access, pattern)];
    if (!access.mask) return [this.#write(access, vector, pointer)];
    // With all its bytes dereferenceable, the back end can load, blend and store, as no memory is read-only there.
    const mask = this.#reorder(pattern, this.vectorOf(access.mask));
    const call = callIntrinsic(this.builder, "masked.store", VOID, [vector, pointer, mask]);
    call.argAttrs = [NO_ATTRS, { dereferenceable: layoutOf(call).storeSize(vector.type) }, NO_ATTRS];
    return [call];
  }

  /** An interleave group: each lane has a record of `count` fields, from its address on. Returns each field. */
  loadInterleaved(first: StridedLanes, count: number): Value[] {
    const type = vectorType(this.lanes * count, first.inst.type);
    const records = this.builder.load(type, this.#pointerTo(first, 0), alignOf(first));
    return tabulate(count, (field) => slice(this.builder, records, field, this.lanes, count));
  }

  /** All lanes must be on. */
  storeInterleaved(first: StridedLanes, fields: readonly Value[]): void {
    const { builder, lanes } = this;
    const vectors = fields.map((field) => this.vectorOf(field));
    const picks = sequence(lanes).flatMap((lane) => fields.map((_, field) => field * lanes + lane));
    const records = builder.shuffle(concatenate(builder, vectors), undefined, picks);
    builder.store(records, this.#pointerTo(first, 0), first.inst.align);
  }

  /** A square: each lane has a row of as many elements as there are lanes, from its address on. Returns the columns. */
  loadTransposed(first: StridedLanes): readonly Value[] {
    const type = this.typeOf(first.inst.type);
    return this.#transpose(tabulate(this.lanes, (lane) => this.#read(first, type, this.#pointerTo(first, lane))));
  }

  /** All lanes must be on. */
  storeTransposed(first: StridedLanes, columns: readonly Value[]): void {
    const rows = this.#transpose(columns.map((column) => this.vectorOf(column)));
    rows.forEach((row, lane) => this.#write(first, row, this.#pointerTo(first, lane)));
  }

  #call(call: Instruction, args: readonly Value[]): Value {
    const [callee, body] = [call.callee!, laneWiseBodyOf(call)];
    if (!body) {
      const argsOf = (lane: number): Value[] => args.map((arg) => this.laneOf(arg, lane));
      return this.#pack(tabulate(this.lanes, (lane) => this.builder.call(callee, argsOf(lane), call.flags)));
    }
    const widened = new Map<Value, Value>(callee.params.map((param, index) => [param, args[index]!]));
    const operandsOf = ({ operands }: Instruction): Value[] => operands.map((value) => widened.get(value) ?? value);
    for (const inst of body) widened.set(inst, this.compute(inst, operandsOf(inst)));
    return operandsOf(callee.entry.terminator)[0]!;
  }

  #patternOf(access: LaneAccess): AccessPattern {
    return this.lanes === 1 ? "scattered" : patternOf(access);
  }

  #pack(scalars: readonly Value[]): Value {
    return this.lanes === 1 ? scalars[0]! : this.builder.pack(scalars);
  }

  /** From the order of the lanes to that of memory, or back. */
  #reorder(pattern: AccessPattern, vector: Value): Value {
    return pattern === "reversed" ? slice(this.builder, vector, this.lanes - 1, this.lanes, -1) : vector;
  }

  /** Loads whole vectors, and picks the lanes from them. Nothing past the last lane is read. */
  #loadDense(access: LaneAccess): Value {
    const { builder, lanes } = this;
    const { type } = access.inst;
    const size = accessedSize(access.inst);
    const gap = Number(strideOf(access)) / size;
    const length = Math.min(lanes, VECTOR_BITS / laneBits(type));
    const lastStart = (lanes - 1) * gap + 1 - length;
    const starts = tabulate(Math.ceil(lastStart / length) + 1, (index) => Math.min(index * length, lastStart));
    const [pointer, align] = [this.#pointerTo(access, 0), alignAt(alignOf(access), size)];
    const parts = starts.map((start) =>
      builder.load(vectorType(length, type), offsetPointer(builder, pointer, start * size), align),
    );
    const padding = (starts.length - 1) * length - lastStart;
    const picks = tabulate(lanes, (lane) => (lane * gap < lastStart ? lane * gap : lane * gap + padding));
    return builder.shuffle(concatenate(builder, parts), undefined, picks);
  }

  /** Zipping the first half of the rows with the second, once for each bit of their number, turns them into columns. */
  #transpose(rows: readonly Value[]): readonly Value[] {
    const half = rows.length / 2;
    const zip = (from: number): number[] => sequence(half).flatMap((lane) => [from + lane, rows.length + from + lane]);
    let zipped = rows;
    for (let rest = rows.length; rest > 1; rest /= 2) {
      const last = zipped;
      zipped = sequence(half).flatMap((row) =>
        [0, half].map((from) => this.builder.shuffle(last[row]!, last[row + half], zip(from))),
      );
    }
    return zipped;
  }

  #lowestPointer(access: LaneAccess, pattern: AccessPattern): Value {
    return this.#pointerTo(access, pattern === "reversed" ? this.lanes - 1 : 0);
  }

  /** A lane that is off goes to a dummy slot, which costs less than a branch. */
  #guarded(access: LaneAccess, lane: number, isOn = () => this.laneOf(access.mask!, lane)): Value {
    const { builder } = this;
    const pointer = this.#pointerTo(access, lane);
    if (!access.mask || (access.isDereferenceable && access.inst.op === "load")) return pointer;
    const slot = createSlot(builder.fn, accessedType(access.inst));
    const dummy = slot.type === pointer.type ? slot : builder.cast("addrspacecast", slot, pointer.type);
    return builder.select(isOn(), pointer, dummy);
  }

  #pointerTo({ address }: LaneAccess, lane: number): Value {
    return Array.isArray(address) ? address[lane]! : this.#expand(valueAt(address, constant(lane)));
  }

  #expand(address: Polynomial): Value {
    const { builder } = this;
    if (this.#pointers.block !== builder.block) this.#pointers = { block: builder.block, byKey: new Map() };
    const shared = withoutConstantTerm(address);
    const [{ byKey }, key] = [this.#pointers, polynomialKey(shared)];
    if (!byKey.has(key)) byKey.set(key, new Expander(builder).pointer(shared));
    return offsetPointer(builder, byKey.get(key)!, constantTermOf(address));
  }

  #read(access: LaneAccess, type: Type, pointer: Value): Value {
    const { name, scopes, flags } = access.inst;
    const facts = isCertain(access) ? { scopes, flags: flags & Flag.invariant } : {};
    return this.builder.emit("load", type, [pointer], { name, align: alignOf(access), ...facts });
  }

  #write(access: LaneAccess, value: Value, pointer: Value): Instruction {
    const scopes = isCertain(access) ? access.inst.scopes : undefined;
    return this.builder.emit("store", VOID, [value, pointer], { align: alignOf(access), scopes });
  }
}
