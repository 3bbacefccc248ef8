// Arguments that a compiler's convention ties together, drawn so that they agree.
import { alignUp, type IrFunction, type Param, tabulate } from "@phiddle/ir";
import { type BufferValue, elementCount, isBuffer, type JsonValue } from "@phiddle/protocol";
import { dtypeSize } from "@phiddle/protocol/buffers";
import { parseBuffer } from "@phiddle/protocol/schema";
import { isMain, isNumbaKernel, mayBeXlaKernel, type SpreadArray, spreadArraysOf } from "./conventions.ts";
import type { DescriptorFields } from "./descriptors.ts";
import { drawBuffer, type Drawing, drawShaped, explainBuffer } from "./draw.ts";
import { isUsed } from "./hints.ts";
import { LARGEST_LENGTH } from "./sizings.ts";
import type { Sketch } from "./sketch.ts";

const MOST_ELEMENTS = 2 ** 20;
/** The slots of XLA's call frame. */
const FRAME = { workgroup: 1, buffers: 3 };
const PROGRAM_NAME = "a.out";

export interface Conventional {
  readonly value: JsonValue;
  readonly reason: string;
}

/** What the generators here need of an input candidate. */
export interface Call {
  readonly fn: IrFunction;
  readonly given: (param: Param) => JsonValue | undefined;
  readonly sketch: (param: Param) => Sketch;
  readonly drawing: (param: Param) => Drawing;
}

type Entry = readonly [Param, Conventional];

const partOf =
  ({ title }: SpreadArray) =>
  (param: Param, value: JsonValue, role: string): Entry => [param, { value, reason: `a ${title}'s ${role}` }];

/** The shape of the buffer that the request gave, if it gave one with enough dimensions. */
function givenShape(array: SpreadArray, call: Call): readonly number[] | undefined {
  const { data, extents, itemSize, isColumnMajor } = array;
  const given = call.given(data);
  if (!isBuffer(given)) return undefined;
  const { dtype, shape } = parseBuffer(given, `%${data.name}`);
  const elementSize = dtypeSize(dtype, call.fn.module.layout);
  if (extents.length === 1) return [(elementCount(shape) * elementSize) / (itemSize ?? elementSize)];
  if (shape.length < extents.length) return undefined;
  return isColumnMajor ? shape.slice(0, extents.length).toReversed() : shape;
}

function extentsOf(array: SpreadArray, call: Call): number[] {
  const shape = givenShape(array, call);
  const { integers } = call.drawing(array.data).choice;
  const largest = Math.min(LARGEST_LENGTH, Math.floor(MOST_ELEMENTS ** (1 / array.extents.length)));
  return array.extents.map((param, axis) => {
    const extent = call.given(param) ?? shape?.[axis] ?? Math.min(Number(integers[param.id]), largest);
    return Math.max(0, Math.trunc(Number(extent)) || 0);
  });
}

/** Where the text does not tell, items are as large as they must be to hold what a trial touched. */
function itemSizeOf({ itemSize, data }: SpreadArray, count: number, call: Call): number {
  if (itemSize) return itemSize;
  const { layout } = call.fn.module;
  const given = call.given(data);
  if (isBuffer(given)) return dtypeSize(parseBuffer(given, `%${data.name}`).dtype, layout);
  const { dtype, extent, attrs } = call.sketch(data);
  return alignUp(Math.max(1, Math.ceil(extent / Math.max(1, count))), attrs.align ?? dtypeSize(dtype, layout));
}

function drawData(array: SpreadArray, shape: readonly number[], itemSize: number, call: Call): BufferValue {
  const [sketch, drawing] = [call.sketch(array.data), call.drawing(array.data)];
  if (!array.itemSize && !drawing.isTight) return drawBuffer(sketch, drawing);
  const dtype = itemSize % dtypeSize(sketch.dtype, drawing.layout) === 0 ? sketch.dtype : "i8";
  const parts = itemSize / dtypeSize(dtype, drawing.layout);
  const dimensions = parts > 1 || shape.length === 0 ? [...shape, parts] : shape;
  return drawShaped({ dtype, shape: dimensions }, sketch, drawing);
}

/** Static sizes are constants in the code, so the parameters give the shape only if a trial kept to them. */
function drawMemrefData({ data }: SpreadArray, shape: readonly number[], call: Call): BufferValue {
  const [sketch, drawing] = [call.sketch(data), call.drawing(data)];
  const reached = sketch.extent / dtypeSize(sketch.dtype, drawing.layout);
  const count = elementCount(shape);
  const endsInLastRow = reached <= count && reached >= count - elementCount(shape.slice(1));
  const isShaped = drawing.isTight && sketch.lead === 0 && endsInLastRow;
  return isShaped ? drawShaped({ dtype: sketch.dtype, shape }, sketch, drawing) : drawBuffer(sketch, drawing);
}

/** If the function uses the stride of the rows but not their number, there are as many as a trial touched. */
function withRowsTouched(array: SpreadArray, [stride]: readonly Param[], call: Call): number[] {
  const extents = extentsOf(array, call);
  const [rows] = array.extents;
  const isOpen = rows && !isUsed(rows) && call.given(rows) === undefined && call.given(array.data) === undefined;
  if (!isOpen || (extents.length > 1 && !isUsed(stride!))) return extents;
  const { dtype, extent } = call.sketch(array.data);
  const rowSize = elementCount(extents.slice(1)) * dtypeSize(dtype, call.fn.module.layout);
  return extents.with(0, Math.ceil(extent / Math.max(1, rowSize)) || extents[0]!);
}

function drawDescriptor(array: SpreadArray, { allocated, offset, strides }: DescriptorFields, call: Call): Entry[] {
  const extents = withRowsTouched(array, strides, call);
  const part = partOf(array);
  return [
    part(allocated, "null", "allocation, which a kernel can do without"),
    part(array.data, drawMemrefData(array, extents, call), `data; ${explainBuffer(call.sketch(array.data))}`),
    part(offset, 0, "offset"),
    ...array.extents.map((param, axis) => part(param, extents[axis]!, "size")),
    ...strides.map((param, axis) => part(param, elementCount(extents.slice(axis + 1)), "stride, from its sizes")),
  ];
}

function drawArray(array: SpreadArray, call: Call): Entry[] {
  if (array.descriptor) return drawDescriptor(array, array.descriptor, call);
  const { data, isColumnMajor, numba } = array;
  const extents = extentsOf(array, call);
  const count = elementCount(extents);
  const itemSize = itemSizeOf(array, count, call);
  const part = partOf(array);
  const buffer = call.given(data) ?? drawData(array, isColumnMajor ? extents.toReversed() : extents, itemSize, call);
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

function drawNumbaOutcome(result: Param, exception: Param, call: Call): Entry[] {
  const sketch = call.sketch(result);
  return [
    [
      result,
      {
        value: drawBuffer(sketch, call.drawing(result)),
        reason: `where Numba puts the result; ${explainBuffer(sketch)}`,
      },
    ],
    [exception, { value: { dtype: "ptr", shape: [1], data: ["null"] }, reason: "where Numba puts an exception" }],
  ];
}

function drawCallFrame(param: Param, call: Call): Entry[] {
  const sketch = call.sketch(param);
  if (!sketch.children.has(FRAME.buffers * call.fn.module.layout.pointerSize)) return [];
  const drawing = call.drawing(param);
  const frame = drawBuffer(sketch, drawing);
  const value = { ...frame, data: frame.data?.with(FRAME.workgroup, { dtype: "i64", shape: [3] }) };
  drawing.sketches.set(value, sketch);
  return [[param, { value, reason: "an XLA call frame for workgroup 0, with the buffers that a trial run used" }]];
}

function drawString(text: string): BufferValue {
  const data = [...new TextEncoder().encode(text), 0];
  return { dtype: "i8", shape: [data.length], data };
}

/** As `argv` and `envp` are: strings, and then null. */
function drawStrings(texts: readonly string[]): BufferValue {
  return { dtype: "ptr", shape: [texts.length + 1], data: [...texts.map(drawString), "null"] };
}

function drawCommandLine(call: Call): Entry[] {
  const [argc, argv, ...environments] = call.fn.params as [Param, ...Param[]];
  const table = argv && call.given(argv);
  const listed = isBuffer(table) ? parseBuffer(table, "argv").data?.filter(isBuffer).length : undefined;
  const count = Math.min(Number(call.given(argc) ?? listed ?? 1), LARGEST_LENGTH);
  const words = tabulate(count, (index) => (index === 0 ? PROGRAM_NAME : String(index)));
  const entries: Entry[] = [[argc, { value: count, reason: "the number of the program's arguments, with its name" }]];
  if (argv) entries.push([argv, { value: drawStrings(words), reason: "the program's name and arguments, then null" }]);
  for (const param of environments) entries.push([param, { value: drawStrings([]), reason: "an empty environment" }]);
  return entries;
}

export function drawConventional(call: Call): Map<Param, Conventional> {
  const { fn } = call;
  const [first, second] = fn.params;
  if (isMain(fn)) return new Map(drawCommandLine(call));
  return new Map([
    ...(mayBeXlaKernel(fn) ? drawCallFrame(first!, call) : []),
    ...(isNumbaKernel(fn) ? drawNumbaOutcome(first!, second!, call) : []),
    ...spreadArraysOf(fn).flatMap((array) => drawArray(array, call)),
  ]);
}
