// What a run left, as the tensors and plain values that the page shows.
import { arrayType, laneCount, laneType, memberType, PTR, type DataLayout, type Type } from "@phiddle/ir";
import type { Contents, Outcome } from "@phiddle/runtime";
import {
  elementCount,
  numberText,
  type JsonValue,
  type PlainValue,
  type Role,
  type Tensor,
} from "../protocol/index.ts";
import type { Subject } from "../subject.ts";
import { haveSameBytes } from "./bits.ts";
import { decodeValue, isNumberInTable, linkedContents } from "./decode.ts";
import { dtypeOf, markElements, sourceDtype, unpackElements, type NumberDtype } from "./dtypes.ts";
import type { EncodedInputs } from "./encode.ts";
import { HeapBlocks, type HeapTensor } from "./heap-blocks.ts";
import { loweredMemrefsIn } from "./lowered-memrefs.ts";
import { matrixShapes, resultMatrixShape } from "./matrices.ts";
import { readMemref } from "./memref-contents.ts";
import { memrefOf } from "./memrefs.ts";
import { asSourceValue } from "./nesting.ts";
import { parametersOf, resultsOf, type Port } from "./ports.ts";
import { gather } from "./windows.ts";

type Shown = Tensor | PlainValue;

export const POINTER_ELSEWHERE = "a pointer outside the inputs and the heap";
const ROLES: readonly Role[] = ["result", "output", "input"];

function jsonText(value: JsonValue, type: Type): string {
  if (Array.isArray(value)) {
    // The rows of an n-D vector have no type of their own.
    const typeOf = (member: JsonValue, index: number): Type =>
      type.kind === "vector" && Array.isArray(member) ? type : memberType(type, index)!;
    const members = value.map((member: JsonValue, index) => jsonText(member, typeOf(member, index))).join(", ");
    return type.kind === "struct" ? `{${members}}` : `[${members}]`;
  }
  const dtype = dtypeOf(type);
  return typeof value === "number" && dtype ? numberText(dtype, value) : String(value as string | boolean);
}

class Viewer {
  readonly heap = new HeapBlocks();
  readonly #layout: DataLayout;
  readonly #encoded: EncodedInputs;
  readonly #outcome: Outcome;

  constructor(layout: DataLayout, encoded: EncodedInputs, outcome: Outcome) {
    this.#layout = layout;
    this.#encoded = encoded;
    this.#outcome = outcome;
  }

  /** A number is a tensor with no dimensions. */
  value(port: Port, role: Role, contents: Contents, matrix?: readonly number[]): Shown {
    const memref = memrefOf(port);
    if (memref) {
      const viewed = readMemref(port, memref, contents, this.#layout, this.#outcome);
      return this.#tensor(port.name, role, viewed.dtype, viewed.shape, viewed.contents);
    }
    const numbers = port.source?.kind === "numbers" ? port.source : undefined;
    const dtype = numbers ? sourceDtype(numbers) : dtypeOf(laneType(port.type));
    const isVector = port.type.kind === "vector";
    if (!dtype || dtype === "ptr" || (dtype === "i1" && isVector)) return this.#plain(port, role, contents);
    const isColumnMajor = matrix !== undefined && elementCount(matrix) === laneCount(port.type);
    const shape = isColumnMajor ? matrix : (numbers?.shape ?? (isVector ? [laneCount(port.type)] : []));
    return { ...this.#tensor(port.name, role, dtype, shape, contents), isColumnMajor };
  }

  /** A table of pointers is shown only if the run changed it; what it points to is shown anyway. */
  buffer(index: number): Shown | undefined {
    const { name, value, dtype, bytes, links, window } = this.#encoded.buffers[index]!;
    const { shape } = value;
    const after = this.#outcome.buffers[index]!;
    if (dtype === "ptr") {
      if (haveSameBytes(linkedContents({ bytes, links }, this.#outcome).bytes, after.bytes)) return undefined;
      const type = arrayType(elementCount(shape), PTR);
      return this.#plain({ name, type, text: `ptr[${shape.join(", ")}]` }, "output", after, true);
    }
    const tensor = this.#tensor(name, "input", dtype, shape, gather(after, window));
    if (!tensor.marks && haveSameBytes(bytes, after.bytes)) return tensor;
    return { ...tensor, role: "output", before: unpackElements(dtype, gather({ bytes }, window).bytes) };
  }

  heapTensor({ block, name, role, dtype, window }: HeapTensor): Tensor {
    return this.#tensor(name, role, dtype, window.shape, gather(block, window));
  }

  #tensor(name: string, role: Role, dtype: NumberDtype, shape: readonly number[], contents: Contents): Tensor {
    const elements = unpackElements(dtype, contents.bytes);
    const marks = markElements(dtype, contents, this.#layout);
    return { kind: "tensor", name, role, dtype, shape, isColumnMajor: false, elements, marks };
  }

  /** `mayBeNumbers` is for a table, where a struct's numbers stand among its pointers. */
  #plain(port: Port, role: Role, contents: Contents, mayBeNumbers = false): PlainValue {
    const { name, type, text } = port;
    const value = decodeValue(contents, type, this.#layout, (address, offset) => {
      if (mayBeNumbers && isNumberInTable(contents, offset, address, this.#outcome)) return String(address);
      return this.#pointerText(address, role) ?? POINTER_ELSEWHERE;
    });
    for (const memref of loweredMemrefsIn(decodeValue(contents, type, this.#layout, Number), type)) {
      this.heap.memrefs.set(this.#outcome.regionAt(memref.address), memref);
    }
    return { kind: "plain", name, role, type: text, text: jsonText(asSourceValue(value, port), type) };
  }

  /** Only the inputs and the heap blocks have the same names on both engines. */
  #pointerText(address: number, role: Role): string | undefined {
    const region = this.#outcome.regionAt(address);
    if (!region || !(region.isHeap || this.#outcome.buffers.includes(region))) return undefined;
    const name = region.isHeap ? this.heap.nameOf(region, role) : region.name;
    return address === region.address ? name : `${name} + ${address - region.address} bytes`;
  }
}

export function viewOutcome(
  { fn, program }: Subject,
  encoded: EncodedInputs,
  outcome: Outcome,
): { values: Shown[]; heap: HeapTensor[] } {
  const viewer = new Viewer(fn.module.layout, encoded, outcome);
  const shapes = matrixShapes(fn);
  const results = resultsOf(fn, outcome.returned).map((result) =>
    viewer.value(result, "result", result.contents, resultMatrixShape(fn)),
  );
  const buffers = encoded.buffers.map((_, index) => viewer.buffer(index));
  const args = parametersOf(fn).map((port, index) => {
    if (port.type.kind === "ptr" || memrefOf(port)) return undefined;
    return viewer.value(port, "input", linkedContents(encoded.args[index]!, outcome), shapes.get(fn.params[index]!));
  });
  const heap = viewer.heap.tensors(program.module);
  const values = [...results, ...buffers, ...heap.map((tensor) => viewer.heapTensor(tensor)), ...args]
    .filter((value) => value !== undefined)
    .toSorted((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role));
  return { values, heap };
}
