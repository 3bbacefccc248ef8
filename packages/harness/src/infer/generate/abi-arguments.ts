// Generates the arguments that an ABI ties together, such as an array's data, shape and strides, so that they agree.
import { alignUp, type IrFunction, type Param, tabulate } from "@phiddle/ir";
import { type BufferValue, elementCount, isBuffer, type JsonValue } from "@phiddle/protocol";
import { dtypeSize } from "@phiddle/protocol/buffers";
import { parseBuffer } from "@phiddle/protocol/schema";
import {
  type DescriptorFields,
  isMain,
  isNumbaKernel,
  mayBeXlaKernel,
  type SpreadArray,
  spreadArraysOf,
} from "../analysis/abi.ts";
import { isUsed } from "../analysis/type-hints.ts";
import type { BufferProfile } from "./buffer-profile.ts";
import { explainBuffer, generateBuffer, generateShaped, type GenerationContext } from "./buffers.ts";
import { LARGEST_LENGTH } from "./config.ts";

const MAX_ELEMENTS = 2 ** 20;
/** The slots of XLA's call frame. */
const FRAME = { workgroup: 1, buffers: 3 };
const PROGRAM_NAME = "a.out";

export interface AbiArgument {
  readonly value: JsonValue;
  readonly reason: string;
}

/** What the generators here need of an input candidate. */
export interface AbiContext {
  readonly fn: IrFunction;
  readonly given: (param: Param) => JsonValue | undefined;
  readonly profile: (param: Param) => BufferProfile;
  readonly context: (param: Param) => GenerationContext;
}

type AbiBinding = readonly [Param, AbiArgument];

const partOf =
  ({ title }: SpreadArray) =>
  (param: Param, value: JsonValue, role: string): AbiBinding => [param, { value, reason: `a ${title}'s ${role}` }];

/** The shape of the buffer that the request gave, if it gave one with enough dimensions. */
function givenShape(array: SpreadArray, call: AbiContext): readonly number[] | undefined {
  const { data, extents, itemSize, isColumnMajor } = array;
  const given = call.given(data);
  if (!isBuffer(given)) return undefined;
  const { dtype, shape } = parseBuffer(given, `%${data.name}`);
  const elementSize = dtypeSize(dtype, call.fn.module.layout);
  if (extents.length === 1) return [(elementCount(shape) * elementSize) / (itemSize ?? elementSize)];
  if (shape.length < extents.length) return undefined;
  return isColumnMajor ? shape.slice(0, extents.length).toReversed() : shape;
}

function extentsOf(array: SpreadArray, call: AbiContext): number[] {
  const shape = givenShape(array, call);
  const { integers } = call.context(array.data).config;
  const largest = Math.min(LARGEST_LENGTH, Math.floor(MAX_ELEMENTS ** (1 / array.extents.length)));
  return array.extents.map((param, axis) => {
    const extent = call.given(param) ?? shape?.[axis] ?? Math.min(Number(integers[param.id]), largest);
    return Math.max(0, Math.trunc(Number(extent)) || 0);
  });
}

/** Where the text does not tell, items are as large as they must be to hold what a trial touched. */
function itemSizeOf({ itemSize, data }: SpreadArray, count: number, call: AbiContext): number {
  if (itemSize) return itemSize;
  const { layout } = call.fn.module;
  const given = call.given(data);
  if (isBuffer(given)) return dtypeSize(parseBuffer(given, `%${data.name}`).dtype, layout);
  const { dtype, extent, attrs } = call.profile(data);
  return alignUp(Math.max(1, Math.ceil(extent / Math.max(1, count))), attrs.align ?? dtypeSize(dtype, layout));
}

function generateData(array: SpreadArray, shape: readonly number[], itemSize: number, call: AbiContext): BufferValue {
  const [profile, context] = [call.profile(array.data), call.context(array.data)];
  if (!array.itemSize && !context.isTight) return generateBuffer(profile, context);
  const dtype = itemSize % dtypeSize(profile.dtype, context.layout) === 0 ? profile.dtype : "i8";
  const parts = itemSize / dtypeSize(dtype, context.layout);
  const dimensions = parts > 1 || shape.length === 0 ? [...shape, parts] : shape;
  return generateShaped({ dtype, shape: dimensions }, profile, context);
}

/** Static sizes are constants in the code, so the parameters give the shape only if a trial kept to them. */
function generateMemrefData({ data }: SpreadArray, shape: readonly number[], call: AbiContext): BufferValue {
  const [profile, context] = [call.profile(data), call.context(data)];
  const reached = profile.extent / dtypeSize(profile.dtype, context.layout);
  const count = elementCount(shape);
  const endsInLastRow = reached <= count && reached >= count - elementCount(shape.slice(1));
  const isShaped = context.isTight && profile.lead === 0 && endsInLastRow;
  return isShaped
    ? generateShaped({ dtype: profile.dtype, shape }, profile, context)
    : generateBuffer(profile, context);
}

/** If the function uses the stride of the rows but not their number, there are as many as a trial touched. */
function withRowsTouched(array: SpreadArray, [stride]: readonly Param[], call: AbiContext): number[] {
  const extents = extentsOf(array, call);
  const [rows] = array.extents;
  const isOpen = rows && !isUsed(rows) && call.given(rows) === undefined && call.given(array.data) === undefined;
  if (!isOpen || (extents.length > 1 && !isUsed(stride!))) return extents;
  const { dtype, extent } = call.profile(array.data);
  const rowSize = elementCount(extents.slice(1)) * dtypeSize(dtype, call.fn.module.layout);
  return extents.with(0, Math.ceil(extent / Math.max(1, rowSize)) || extents[0]!);
}

function generateDescriptor(
  array: SpreadArray,
  { allocated, offset, strides }: DescriptorFields,
  call: AbiContext,
): AbiBinding[] {
  const extents = withRowsTouched(array, strides, call);
  const part = partOf(array);
  return [
    part(allocated, "null", "allocation, which a kernel can do without"),
    part(array.data, generateMemrefData(array, extents, call), `data; ${explainBuffer(call.profile(array.data))}`),
    part(offset, 0, "offset"),
    ...array.extents.map((param, axis) => part(param, extents[axis]!, "size")),
    ...strides.map((param, axis) => part(param, elementCount(extents.slice(axis + 1)), "stride, from its sizes")),
  ];
}

function generateArray(array: SpreadArray, call: AbiContext): AbiBinding[] {
  if (array.descriptor) return generateDescriptor(array, array.descriptor, call);
  const { data, isColumnMajor, numba } = array;
  const extents = extentsOf(array, call);
  const count = elementCount(extents);
  const itemSize = itemSizeOf(array, count, call);
  const part = partOf(array);
  const buffer =
    call.given(data) ?? generateData(array, isColumnMajor ? extents.toReversed() : extents, itemSize, call);
  const entries = [
    part(data, buffer, `data, which has its ${numba ? "shape" : "length"}`),
    ...array.extents.map((param, axis) =>
      part(param, extents[axis]!, `${numba ? "shape" : "length"}, which its data has`),
    ),
  ];
  if (!numba) return entries;
  const stride = (axis: number): number =>
    itemSize * elementCount(isColumnMajor ? extents.slice(0, axis) : extents.slice(axis + 1));
  return [
    ...entries,
    ...numba.owners.map((param) => part(param, "null", "owner, which a kernel can do without")),
    part(numba.count, count, "count, from its shape"),
    part(numba.itemSize, itemSize, "item size"),
    ...numba.strides.map((param, axis) => part(param, stride(axis), "stride in bytes, from its shape")),
  ];
}

function generateNumbaOutcome(result: Param, exception: Param, call: AbiContext): AbiBinding[] {
  const profile = call.profile(result);
  return [
    [
      result,
      {
        value: generateBuffer(profile, call.context(result)),
        reason: `where Numba puts the result; ${explainBuffer(profile)}`,
      },
    ],
    [exception, { value: { dtype: "ptr", shape: [1], data: ["null"] }, reason: "where Numba puts an exception" }],
  ];
}

function generateCallFrame(param: Param, call: AbiContext): AbiBinding[] {
  const profile = call.profile(param);
  if (!profile.children.has(FRAME.buffers * call.fn.module.layout.pointerSize)) return [];
  const context = call.context(param);
  const frame = generateBuffer(profile, context);
  const value = { ...frame, data: frame.data?.with(FRAME.workgroup, { dtype: "i64", shape: [3] }) };
  context.profiles.set(value, profile);
  return [[param, { value, reason: "an XLA call frame for workgroup 0, with the buffers that a trial run used" }]];
}

function generateString(text: string): BufferValue {
  const data = [...new TextEncoder().encode(text), 0];
  return { dtype: "i8", shape: [data.length], data };
}

/** As `argv` and `envp` are: strings, and then null. */
function generateStrings(texts: readonly string[]): BufferValue {
  return { dtype: "ptr", shape: [texts.length + 1], data: [...texts.map(generateString), "null"] };
}

function generateCommandLine(call: AbiContext): AbiBinding[] {
  const [argc, argv, ...environments] = call.fn.params as [Param, ...Param[]];
  const table = argv && call.given(argv);
  const listed = isBuffer(table) ? parseBuffer(table, "argv").data?.filter(isBuffer).length : undefined;
  const count = Math.min(Number(call.given(argc) ?? listed ?? 1), LARGEST_LENGTH);
  const words = tabulate(count, (index) => (index === 0 ? PROGRAM_NAME : String(index)));
  const entries: AbiBinding[] = [
    [argc, { value: count, reason: "the number of the program's arguments, with its name" }],
  ];
  if (argv)
    entries.push([argv, { value: generateStrings(words), reason: "the program's name and arguments, then null" }]);
  for (const param of environments)
    entries.push([param, { value: generateStrings([]), reason: "an empty environment" }]);
  return entries;
}

export function generateAbiArguments(call: AbiContext): Map<Param, AbiArgument> {
  const { fn } = call;
  const [first, second] = fn.params;
  if (isMain(fn)) return new Map(generateCommandLine(call));
  return new Map([
    ...(mayBeXlaKernel(fn) ? generateCallFrame(first!, call) : []),
    ...(isNumbaKernel(fn) ? generateNumbaOutcome(first!, second!, call) : []),
    ...spreadArraysOf(fn).flatMap((array) => generateArray(array, call)),
  ]);
}
