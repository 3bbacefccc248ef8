// Recognises, from the parameters' names and uses, how Numba, rustc, MLIR and XLA pass their arguments. Most of these
// ABIs spread one array over several parameters, whose values must then agree.
//
//   ptr %xs.0, i64 %xs.1   =>   a Rust slice, with data %xs.0 and length %xs.1
//
// Numba arrays and Rust slices are known by name alone, so they are missed once names are stripped.
import { I64, type Instruction, type IrFunction, type Param, type Value } from "@phiddle/ir";
import { gatherFields, loweredParameters, loweredRank } from "../../values/lowered-memrefs.ts";

export interface DescriptorFields {
  readonly allocated: Param;
  readonly offset: Param;
  readonly strides: readonly Param[];
}

const isAddress = (value: Value | undefined): boolean => value?.type.kind === "ptr";
const isCompared = ({ users }: Param): boolean => users.some(({ op }) => op === "icmp");
const startsStruct = ({ op, indices }: Instruction): boolean => op === "insertvalue" && indices[0] === 0;

const hasFieldsFor = (params: readonly Param[], rank: number): boolean =>
  loweredParameters(rank).every((type, at) => (type === I64 ? params[at]?.type === I64 : isAddress(params[at])));

/**
 * The rank comes from the struct that the parameters are inserted into. If that was optimised away, it is the largest
 * rank whose strides no `icmp` uses.
 */
function rankOf(params: readonly Param[]): number | undefined {
  const { users } = params[0]!;
  const struct = users.find(startsStruct);
  if (struct) return loweredRank(struct.type);
  if (users.length > 0) return undefined;
  let rank = 0;
  while (hasFieldsFor(params, rank + 1)) rank++;
  while (rank > 0 && gatherFields(params, rank).strides.some(isCompared)) rank--;
  return rank > 0 ? rank : undefined;
}

/** The memrefs that MLIR has lowered to parameters: the pointer to free, the data, the offset, sizes and strides. */
function spreadMemrefs({ params }: IrFunction): SpreadArray[] {
  return params.flatMap((first, at) => {
    if (!isAddress(first)) return [];
    const rest = params.slice(at);
    const rank = hasFieldsFor(rest, 0) ? rankOf(rest) : undefined;
    if (rank === undefined || !hasFieldsFor(rest, rank)) return [];
    const { allocated, data, offset, sizes, strides } = gatherFields(rest, rank);
    return [
      {
        title: "lowered memref",
        data,
        extents: sizes,
        itemSize: undefined,
        descriptor: { allocated, offset, strides },
      },
    ];
  });
}

/** An array that is spread over several parameters. */
export interface SpreadArray {
  /** `Numba array`, `Rust slice` */
  readonly title: string;
  readonly data: Param;
  readonly extents: readonly Param[];
  /** In bytes, if the text tells. */
  readonly itemSize: number | undefined;
  readonly isColumnMajor?: boolean;
  readonly numba?: NumbaFields;
  readonly descriptor?: DescriptorFields;
}

interface NumbaFields {
  /** The memory manager's record and the Python object. */
  readonly owners: readonly Param[];
  readonly count: Param;
  readonly itemSize: Param;
  readonly strides: readonly Param[];
}

/** In a function's name: an array's element type, rank and order. */
const MANGLED_ARRAY = /5ArrayI(\w+?)Li\d+E1([CFA])/g;
const MANGLED_SIZES: readonly (readonly [RegExp, number])[] = [
  [/^[abh]$/, 1],
  [/^[st]$/, 2],
  [/^[fij]$/, 4],
  [/^(?:[dlmxy]|9complex64)$/, 8],
  [/^10complex128$/, 16],
];

export const isNumbaKernel = ({ params: [result, exception] }: IrFunction): boolean =>
  result?.name === "retptr" && exception?.name === "excinfo" && exception.type.kind === "ptr";

/** C's `main`, with `argc`, `argv` and perhaps `envp`. */
export const isMain = ({ name, params: [count, ...tables] }: IrFunction): boolean =>
  name === "main" && count?.type.kind === "int" && tables.every(({ type }) => type.kind === "ptr");

type FieldLookup = (suffix: string, kind: "ptr" | "int") => Param | undefined;

/** For each pointer named `x.0`, a way to find `x.1` and the rest. */
function groupsOf({ params }: IrFunction): FieldLookup[] {
  const byName = new Map(params.map((param) => [param.name, param]));
  const stems = params.flatMap(({ name, type }) =>
    type.kind === "ptr" && name?.endsWith(".0") ? [name.slice(0, -1)] : [],
  );
  return stems.map((stem) => (suffix, kind) => {
    const param = byName.get(stem + suffix);
    return param?.type.kind === kind ? param : undefined;
  });
}

function tupleOf(field: FieldLookup, suffix: string): Param[] {
  const members: Param[] = [];
  for (;;) {
    const next = field(`${suffix}.${members.length}`, "int");
    if (!next) return members;
    members.push(next);
  }
}

function numbaArray(field: FieldLookup): SpreadArray[] {
  const [record, parent, data] = ["0", "1", "4"].map((suffix) => field(suffix, "ptr"));
  const [count, itemSize] = [field("2", "int"), field("3", "int")];
  if (!record || !parent || !count || !itemSize || !data) return [];
  const numba = { owners: [record, parent], count, itemSize, strides: tupleOf(field, "6") };
  return [{ title: "Numba array", data, extents: tupleOf(field, "5"), itemSize: undefined, numba }];
}

function numbaArrays(fn: IrFunction): SpreadArray[] {
  const arrays = groupsOf(fn).flatMap(numbaArray);
  const mangled = [...fn.name.matchAll(MANGLED_ARRAY)];
  if (mangled.length !== arrays.length) return arrays;
  return arrays.map((array, index) => {
    const [, element = "", order] = mangled[index]!;
    const itemSize = MANGLED_SIZES.find(([code]) => code.test(element))?.[1];
    return { ...array, itemSize, isColumnMajor: order === "F" };
  });
}

/** The step of a variable subscript. A step of one byte says nothing, since optimised code counts in bytes. */
function subscriptStep({ users }: Param, { module: { layout } }: IrFunction): number | undefined {
  const subscripts = users.filter(
    (user) => user.op === "getelementptr" && ["instruction", "param"].includes(user.operands[1]?.kind ?? ""),
  );
  const step = subscripts.reduce((most, { elementType }) => Math.max(most, layout.allocSize(elementType)), 1);
  return step > 1 ? step : undefined;
}

function rustSlices(fn: IrFunction): SpreadArray[] {
  return groupsOf(fn).flatMap((field) => {
    const [data, length] = [field("0", "ptr"), field("1", "int")];
    const { layout } = fn.module;
    if (!data || !length || layout.bitSize(length.type) !== 8 * layout.pointerSize) return [];
    return [{ title: "Rust slice", data, extents: [length], itemSize: subscriptStep(data, fn) }];
  });
}

export const spreadArraysOf = (fn: IrFunction): SpreadArray[] =>
  isNumbaKernel(fn) ? numbaArrays(fn) : [...rustSlices(fn), ...spreadMemrefs(fn)];

/** The pointer into whose memory a load reads. */
function loadedFrom(value: Value | undefined): Value | undefined {
  if (value?.kind !== "instruction" || value.op !== "load") return undefined;
  const address = value.operand(0);
  return address.kind === "instruction" && address.op === "getelementptr" ? address.operand(0) : address;
}

/** It takes a frame, finds buffers of declared sizes in a table there, and returns a pointer to an error. */
export function mayBeXlaKernel(fn: IrFunction): boolean {
  if (fn.params.length !== 1 || fn.type.returns.kind !== "ptr") return false;
  return fn.instructions().some((load) => load.attrs.dereferenceable && loadedFrom(loadedFrom(load)) === fn.params[0]);
}
