// Compares MLIR with the LLVM IR that MLIR lowers it to, whose memrefs are descriptors: passes the arguments of the one
// to the other, and reads its results back.
import {
  lanesOf,
  loweredParameters,
  loweredStruct,
  mapContents,
  parametersOf,
  placeMemref,
  type Port,
  resultPortsOf,
  type ResultValue,
} from "@phiddle/harness";
import { type IrFunction, memberType, type SourceBuffer, structType, type Type } from "@phiddle/ir";
import type { Contents, Datum } from "@phiddle/runtime";
import { haveSameStructure } from "./signatures.ts";

/** The size of each field of a descriptor, in bytes. */
const PART = 8;

const rankedOf = ({ source }: Port): SourceBuffer | undefined => (source?.kind === "buffer" ? source : undefined);

export function spreadTypes(port: Port): Type[] {
  const memref = rankedOf(port);
  return memref ? loweredParameters(memref.shape.length) : [port.type];
}

function returnedType(port: Port): Type {
  const rank = rankedOf(port)?.shape.length;
  return rank === undefined ? port.type : loweredStruct(rank);
}

/** Whether `lowered` has the type that MLIR gives to `original`. */
export function takesDescriptors(original: IrFunction, lowered: IrFunction): boolean {
  const [params, results] = [parametersOf(original), resultPortsOf(original)];
  const isUnranked = [...params, ...results].some(({ source }) => source?.kind === "unranked");
  if (!original.source || lowered.source || isUnranked || lowered.module.layout.pointerSize !== PART) return false;
  const returned = results.map(returnedType);
  const returns = returned.length > 1 ? structType(returned) : (returned[0] ?? original.type.returns);
  const wanted = structType([returns, ...params.flatMap(spreadTypes)]);
  return haveSameStructure(wanted, structType([lowered.type.returns, ...lowered.type.params]));
}

/** The offset, sizes and strides of an argument. Those of a bare pointer are in its type. */
function numbersOf(memref: SourceBuffer, { bytes }: Datum, original: IrFunction): Uint8Array {
  if (!memref.isBare) return bytes.subarray(PART);
  const { geometry } = placeMemref(memref, [...memref.shape.map(Number), ...lanesOf(memref)], original.module.layout);
  return new Uint8Array(BigInt64Array.from([geometry.offset, ...geometry.sizes, ...geometry.strides], BigInt).buffer);
}

/** The arguments of `original`, with each memref expanded into the parameters of its descriptor. */
export function spreadArguments(original: IrFunction, args: readonly Datum[]): Datum[] {
  return parametersOf(original).flatMap((port, index) => {
    const [memref, argument] = [rankedOf(port), args[index]!];
    if (!memref) return [argument];
    const pointer = { bytes: new Uint8Array(PART), links: argument.links };
    const numbers = numbersOf(memref, argument, original);
    const parts = Array.from({ length: numbers.length / PART }, (_, part) =>
      numbers.subarray(PART * part, PART * (part + 1)),
    );
    return [pointer, pointer, ...parts.map((bytes) => ({ bytes, links: [] }))];
  });
}

/** What `lowered` returned, as the results of `original`. */
export function descriptorResults(original: IrFunction, lowered: IrFunction, returned?: Contents): ResultValue[] {
  const ports = resultPortsOf(original);
  const { type, module } = lowered;
  return (returned ? ports : []).map((port, index) => {
    const memref = rankedOf(port);
    const own = ports.length > 1 ? memberType(type.returns, index)! : type.returns;
    const start = ports.length > 1 ? module.layout.offsetOf(type.returns, index) : 0;
    const span = [start + (memref ? PART : 0), start + module.layout.storeSize(own)];
    const contents = mapContents(returned!, (bytes) => bytes.subarray(...span));
    return { ...port, contents, source: memref ? { ...memref, isBare: false } : port.source };
  });
}
