// What a run left, read once into a typed tree. The JSON of a reply, the page's views and the cells that refinement
// compares are all derived from it. Nothing is copied or decoded until it is asked for, as Compare reads thousands of
// runs.
import {
  arrayType,
  type DataLayout,
  Fault,
  type IrFunction,
  laneCount,
  memberCount,
  memberType,
  type Module,
  once,
  PTR,
  type Type,
  typeText,
} from "@phiddle/ir";
import { elementCount } from "@phiddle/protocol";
import { dtypeOf, dtypeSize, type NumberDtype, sourceDtype } from "@phiddle/protocol/buffers";
import type { Contents, Datum, MemoryRegion, Outcome } from "@phiddle/runtime";
import { memberBitOffset, readBits } from "../values/bits.ts";
import type { EncodedInputs } from "../values/encode.ts";
import { readMemref } from "../values/memref-contents.ts";
import { memrefOf } from "../values/memrefs.ts";
import { parametersOf, type Port, type ResultValue } from "../values/ports.ts";
import { gather, rowMajorWindow, type StridedWindow } from "../values/windows.ts";
import { heapDtype, matrixShapes, mostStored, resultMatrixShape } from "./type-guesses.ts";

/** Numbers of one dtype, side by side: a scalar, a vector, an array, a memref or a buffer. */
export interface TensorNode {
  readonly kind: "tensor";
  readonly dtype: NumberDtype;
  readonly shape: readonly number[];
  /** Its elements, in order. */
  readonly contents: Contents;
  /** For what is memory and not a value: where the elements lie, counted from address 0. */
  readonly window?: StridedWindow;
  /** The rows and columns of a flat vector that is a column-major matrix. */
  readonly matrix?: () => readonly number[] | undefined;
  /** It is a vector, even if it has no dimensions. */
  readonly isVector?: boolean;
  /** The dtype is only a guess. */
  readonly isUntyped?: boolean;
}

/** The bits of a scalar, with its poison and undef. */
interface ScalarBits {
  readonly width: number;
  /** Unsigned. */
  readonly bits: bigint;
  readonly isPoison: boolean;
  readonly undef: bigint;
}

/** An integer that no dtype holds: it has an odd width, or is a lane that is packed in bits. */
export interface IntegerNode extends ScalarBits {
  readonly kind: "integer";
  readonly isUnsigned: boolean;
}

export interface PointerNode extends ScalarBits {
  readonly kind: "pointer";
  /** Absent for null, for a mere number, and for memory that is no longer live. */
  readonly target: MemoryRegion | undefined;
  readonly isDangling: boolean;
}

export interface AggregateNode {
  readonly kind: "aggregate";
  readonly type: Type;
  readonly contents: Contents;
  /** Of a vector of the source, whose lanes are the members. */
  readonly shape?: readonly number[];
  readonly members: () => readonly ValueNode[];
}

export type ValueNode = TensorNode | IntegerNode | PointerNode | AggregateNode;

export function sliceContents({ bytes, poison, undef, provenances }: Contents, start: number, size: number): Contents {
  const cut = (whole: Uint8Array): Uint8Array => whole.subarray(start, start + size);
  const shadow = (whole?: Uint8Array): Uint8Array | undefined =>
    whole && cut(whole).some(Boolean) ? cut(whole) : undefined;
  const own = new Map<number, number>();
  for (let at = 0; provenances && at < size; at++)
    if (provenances.has(start + at)) own.set(at, provenances.get(start + at)!);
  return {
    bytes: cut(bytes),
    poison: shadow(poison),
    undef: shadow(undef),
    provenances: own.size > 0 ? own : undefined,
  };
}

export function bitsAt({ bytes, poison, undef }: Contents, bit: number, width: number): ScalarBits {
  const read = (from: Uint8Array | undefined): bigint => (from ? readBits(from, bit, width) : 0n);
  return { width, bits: read(bytes), isPoison: read(poison) !== 0n, undef: read(undef) };
}

export class ResultTree {
  readonly layout: DataLayout;
  readonly encoded: EncodedInputs;
  readonly outcome: Outcome;
  /** The function whose types say what the values mean. */
  readonly signature: IrFunction;
  readonly #module: Module;

  /** `module` is the one that ran. */
  constructor(signature: IrFunction, module: Module, encoded: EncodedInputs, outcome: Outcome) {
    this.signature = signature;
    this.layout = module.layout;
    this.#module = module;
    this.encoded = encoded;
    this.outcome = outcome;
  }

  /** Throws a `Fault` if a memref points to no live memory. */
  result(result: ResultValue): ValueNode {
    return this.#port(result, result.contents, () => resultMatrixShape(this.signature));
  }

  argument(index: number): ValueNode {
    const { signature, encoded } = this;
    const port = parametersOf(signature)[index]!;
    const own = memrefOf(port) ? encoded.buffers.findIndex(({ name }) => name === port.name) : -1;
    if (own >= 0) return this.buffer(own);
    return this.#port(port, this.linked(encoded.args[index]!), () =>
      matrixShapes(signature).get(signature.params[index]!),
    );
  }

  /** A buffer of the inputs after the run, with the dtype and shape that it was given in. */
  buffer(index: number): TensorNode | AggregateNode {
    const { dtype, value, window } = this.encoded.buffers[index]!;
    const region = this.outcome.buffers[index]!;
    if (dtype === "ptr") return this.#aggregate(arrayType(region.bytes.length / this.layout.pointerSize, PTR), region);
    return this.viewOf(region, dtype, value.shape, window);
  }

  /** The whole allocation that a pointer points into. */
  memory(region: MemoryRegion): TensorNode | AggregateNode {
    const index = this.bufferIndex(region);
    if (index >= 0) return this.buffer(index);
    const { length } = region.bytes;
    const dtype = region.kind === "heap" ? heapDtype(this.#module, length) : "i8";
    return { ...this.viewOf(region, dtype, [length / dtypeSize(dtype, this.layout)]), isUntyped: true };
  }

  /** `window` is counted from the start of the region, which is row-major without one. */
  viewOf(region: MemoryRegion, dtype: NumberDtype, shape: readonly number[], window?: StridedWindow): TensorNode {
    const own = window ?? rowMajorWindow(shape, dtypeSize(dtype, this.layout));
    return {
      kind: "tensor",
      dtype,
      shape,
      contents: gather(region, window),
      window: { ...own, offset: region.address + own.offset },
    };
  }

  /** Whether a heap block is read as the type that the program stores most, and not just as bytes. */
  holdsUsualDtype({ dtype }: TensorNode): boolean {
    return dtype === mostStored(this.#module);
  }

  /** The index of an input buffer, or -1 for other memory. */
  bufferIndex(region: MemoryRegion): number {
    return region.kind === "buffer" ? this.outcome.buffers.indexOf(region) : -1;
  }

  /** An input as the engine saw it, with the buffers' addresses in place of its links. */
  linked({ bytes, links, poison }: Datum): Contents {
    const linked = bytes.slice();
    const view = new DataView(linked.buffer);
    const provenances = new Map<number, number>();
    for (const { at, target, offset } of links) {
      const { address, provenance } =
        typeof target === "number" ? this.outcome.buffers[target]! : this.outcome.symbol(target)!;
      view.setUint32(at, address + offset, true);
      if (provenance) provenances.set(at, provenance);
    }
    return { bytes: linked, poison, provenances };
  }

  /** The value of an IR type that starts at a bit of the contents. */
  value(type: Type, contents: Contents, bit = 0, isUnsigned = false): ValueNode {
    if (type.kind === "ptr") return this.pointer(contents, bit / 8, type);
    const size = this.layout.storeSize(type);
    const element = type.kind === "vector" || type.kind === "array" ? type.element : type;
    const dtype = dtypeOf(element);
    const isPacked = dtype === "i1" && (type.kind === "vector" || bit % 8 !== 0);
    if (dtype && dtype !== "ptr" && !isPacked) {
      return {
        kind: "tensor",
        dtype,
        shape: element === type ? [] : [memberCount(type)],
        contents: this.#part(contents, bit, size),
      };
    }
    if (type.kind === "int") return { kind: "integer", isUnsigned, ...bitsAt(contents, bit, type.bits) };
    if (element !== type || type.kind === "struct")
      return this.#aggregate(type, this.#part(contents, bit, size), isUnsigned);
    throw new Fault("unsupported", `a value of the type ${typeText(type)} is not supported`);
  }

  /** Without provenance, a pointer's target is found by its address, unless that allocation was never exposed. */
  pointer(contents: Contents, byte: number, type: Type = PTR): PointerNode {
    const { outcome } = this;
    const bits = bitsAt(contents, 8 * byte, this.layout.bitSize(type));
    const provenance = contents.provenances?.get(byte);
    const region = provenance ? outcome.regionOf?.(provenance) : outcome.regionAt(Number(bits.bits));
    const target = provenance || !region?.isUnexposed ? region : undefined;
    return { kind: "pointer", ...bits, target, isDangling: provenance !== undefined && !target };
  }

  #part(contents: Contents, bit: number, size: number): Contents {
    return size === contents.bytes.length ? contents : sliceContents(contents, bit / 8, size);
  }

  #aggregate(type: Type, contents: Contents, isUnsigned = false): AggregateNode {
    const member = (index: number): ValueNode => {
      const [own, bit] = [memberType(type, index)!, memberBitOffset(type, index, this.layout)];
      if (own.kind !== "int" || type.kind !== "vector") return this.value(own, contents, bit);
      return { kind: "integer", isUnsigned, ...bitsAt(contents, bit, own.bits) };
    };
    return {
      kind: "aggregate",
      type,
      contents,
      members: once(() => Array.from({ length: memberCount(type) }, (_, index) => member(index))),
    };
  }

  #port(port: Port, contents: Contents, matrix: () => readonly number[] | undefined): ValueNode {
    const memref = memrefOf(port);
    if (memref) return { kind: "tensor", ...readMemref(port, memref, contents, this.layout, this.outcome) };
    const numbers = port.source?.kind === "numbers" ? port.source : undefined;
    const node = this.value(port.type, contents, 0, numbers?.isUnsigned);
    if (node.kind === "aggregate") return { ...node, shape: numbers?.shape };
    if (node.kind !== "tensor") return node;
    if (numbers)
      return {
        ...node,
        dtype: sourceDtype(numbers) as NumberDtype,
        shape: numbers.shape ?? [],
        isVector: numbers.shape !== undefined,
      };
    const fitting = (shape = matrix()): readonly number[] | undefined =>
      shape && elementCount(shape) === laneCount(port.type) ? shape : undefined;
    return port.type.kind === "vector" ? { ...node, matrix: once(fitting) } : node;
  }
}

/** An integer node's or a pointer's value, as the source reads it. */
export const integerOf = (node: IntegerNode | PointerNode): bigint =>
  node.kind === "integer" && node.isUnsigned ? node.bits : BigInt.asIntN(node.width, node.bits);

export const markOf = ({ isPoison, undef }: ScalarBits): "poison" | "undef" | undefined =>
  isPoison ? "poison" : undef ? "undef" : undefined;

/** How far into its target a pointer points, which may be outside it. */
export const pointerOffset = ({ bits, width, target }: PointerNode): bigint =>
  BigInt.asIntN(width, bits - BigInt(target!.address));
