// All that a caller can see of a run, as named lists of cells that line up with those of another function's run.
import type { Call } from "@phiddle/interpreter";
import {
  arrayType,
  Fault,
  floatFromBits,
  intType,
  isRunnableFormat,
  laneBits,
  memberCount,
  memberType,
  nameText,
  PTR,
  typeText,
  type DataLayout,
  type Type,
} from "@phiddle/ir";
import { withoutNanSigns, type Contents } from "@phiddle/runtime";
import { elementName, type BufferValue, type Dtype } from "../../protocol/index.ts";
import { memberBitOffset, readBits } from "../../values/bits.ts";
import {
  dtypeBits,
  dtypeOf,
  dtypeSize,
  isFloatDtype,
  isUnsignedDtype,
  markElements,
  signedDtype,
  TYPE_OF_DTYPE,
  unpackElements,
  type NumberDtype,
} from "../../values/dtypes.ts";
import { resultMatrixShape } from "../../values/matrices.ts";
import { readMemref } from "../../values/memref-contents.ts";
import { memrefOf } from "../../values/memrefs.ts";
import { parametersOf, type Result } from "../../values/ports.ts";
import { gather } from "../../values/windows.ts";
import type { Run } from "../side.ts";
import { LOCAL, POISON, UNDEF, undefCell, type Cell } from "./cells.ts";

export interface Observed {
  readonly name: string;
  readonly isText?: boolean;
  /** It is returned, or passed to a call. */
  readonly isByValue?: boolean;
  /** For printing its floats. */
  readonly dtype?: Dtype;
  /** The width of its integers, if they are printed unsigned. Cells are signed, so that both sides' line up. */
  readonly unsignedBits?: number;
  /** Present if equal bytes mean equal cells, which spares reading them. */
  readonly bytes?: Uint8Array;
  readonly cells: () => readonly Cell[];
  readonly nameOf: (index: number) => string;
  /** A pass may copy a pointer as an integer. This reads the bytes around a cell as that pointer. */
  readonly asPointer?: (index: number) => Cell | undefined;
}

/** A buffer's key is its value in the inputs, as the two functions may name it differently. */
export type Observation = ReadonlyMap<string | BufferValue, Observed>;

interface Leaf {
  readonly type: Type;
  readonly bit: number;
  readonly path: string;
}

function leavesOf(type: Type, layout: DataLayout, bit = 0, path = ""): Leaf[] {
  if (type.kind !== "struct" && type.kind !== "array" && type.kind !== "vector") return [{ type, bit, path }];
  return Array.from({ length: memberCount(type) }, (_, index) =>
    leavesOf(memberType(type, index)!, layout, bit + memberBitOffset(type, index, layout), `${path}[${index}]`),
  ).flat();
}

function once<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}

const plainBytes = ({ bytes, poison, undef, provenances }: Contents): Uint8Array | undefined =>
  poison || undef || provenances ? undefined : bytes;

class Observer {
  readonly items = new Map<string | BufferValue, Observed>();
  readonly #run: Run;
  readonly #layout: DataLayout;
  readonly #names: ReadonlyMap<BufferValue, string>;
  /** Memory with no name of its own is known by the first pointer that leads to it. */
  readonly #blocks = new Map<number, { name: string; contents: Contents }>();
  /** It observes calls, after which their memory lives on and changes. */
  readonly #isMidway: boolean;

  constructor(run: Run, names: ReadonlyMap<BufferValue, string>, isMidway = false) {
    this.#isMidway = isMidway;
    this.#run = run;
    this.#layout = run.side.program.module.layout;
    this.#names = names;
  }

  text(name: string, text: string): void {
    if (text === "") return;
    const cells = once(() => withoutNanSigns(text).split("\n"));
    this.items.set(name, { name, isText: true, cells, nameOf: (index) => `line ${index + 1} of ${name}` });
  }

  calls(calls: readonly Call[]): void {
    const cells = (): Cell[] =>
      calls.map(({ callee, args }) => `@${callee}(${args.map(({ type }) => typeText(type)).join(", ")})`);
    this.items.set("calls", { name: "calls", isText: true, cells, nameOf: (index) => `call ${index + 1}` });
    calls.forEach(({ callee, args, read }, index) => {
      const call = `call ${index + 1}, of @${callee},`;
      args.forEach(({ type, contents }, position) => {
        if (!contents) return;
        const value = this.#value(`argument ${position + 1}`, type, contents);
        const nameOf = (lane: number): string => `in ${call} ${value.nameOf(lane)}`;
        this.items.set(call + value.name + type.id, { ...value, nameOf, isByValue: true });
      });
      for (const { name, contents } of read) {
        const { length } = contents.bytes;
        const nameOf = (at: number): string => `in ${call} byte ${at} of ${name}`;
        this.items.set(call + name + length, { ...this.#elements(call + name, "i8", [length], contents), nameOf });
      }
    });
  }

  result(result: Result): void {
    const { name, type, source, contents } = result;
    const memref = memrefOf(result);
    if (memref) {
      const viewed = readMemref(result, memref, contents, this.#layout, this.#run.outcome);
      const title = `the shape of ${name}`;
      this.items.set(title, { name: title, cells: () => [`[${viewed.shape.join(", ")}]`], nameOf: () => title });
      this.items.set(name, this.#elements(name, viewed.dtype, viewed.shape, viewed.contents));
      return;
    }
    const value = this.#value(name, type, contents);
    const nameOf = (index: number): string => {
      const matrix = resultMatrixShape(this.#run.side.signature);
      const shape = matrix ?? (source?.kind === "numbers" ? source.shape : undefined);
      return shape ? elementName({ name, shape, isColumnMajor: matrix !== undefined }, index) : value.nameOf(index);
    };
    const unsignedBits = source?.kind === "numbers" && source.isUnsigned ? laneBits(source.lane) : undefined;
    this.items.set(name, { ...value, nameOf, unsignedBits, isByValue: true });
  }

  buffer(index: number): void {
    const { name, value, dtype, window } = this.#run.encoded.buffers[index]!;
    const region = this.#run.outcome.buffers[index]!;
    if (dtype === "ptr") {
      const type = arrayType(region.bytes.length / this.#layout.pointerSize, PTR);
      this.items.set(value, this.#value(name, type, region));
    } else {
      this.items.set(value, this.#elements(name, dtype, value.shape, gather(region, window)));
    }
  }

  variable(symbol: string): void {
    const { type, initializer } = this.#run.side.program.module.variables.get(symbol)!;
    const name = `@${nameText(symbol)}`;
    if (initializer) this.items.set(name, this.#value(name, type, this.#run.outcome.variable(symbol)));
  }

  /** Reading a block may find more of them. */
  blocks(): void {
    for (const { name, contents } of this.#blocks.values()) {
      this.items.set(name, this.#elements(name, "i8", [contents.bytes.length], contents));
    }
  }

  #elements(name: string, dtype: NumberDtype, shape: readonly number[], contents: Contents): Observed {
    const nameOf = (index: number): string => elementName({ name, shape }, index);
    const cells = once(() => {
      const marks = markElements(dtype, contents, this.#layout);
      const read = isFloatDtype(dtype) ? Number : dtype === "i1" ? Boolean : BigInt;
      const size = dtypeSize(dtype, this.#layout);
      const found = Array.from<number | bigint, Cell>(
        unpackElements(signedDtype(dtype), contents.bytes),
        (element, index) =>
          marks?.[index] ? this.#cell(contents, TYPE_OF_DTYPE[dtype], 8 * size * index, name) : read(element),
      );
      for (const at of contents.provenances?.keys() ?? []) {
        const [start, end] = [Math.floor(at / size), Math.ceil((at + this.#layout.pointerSize) / size)];
        found.fill(this.#cell(contents, PTR, 8 * at, `${name} at byte ${at}`), start, end);
      }
      return found;
    });
    if (contents.provenances) cells();
    const asPointer = (index: number): Cell | undefined =>
      this.#addressAround(contents, index * dtypeSize(dtype, this.#layout), (at) => `${name} at byte ${at}`);
    const unsignedBits = isUnsignedDtype(dtype) ? dtypeBits(dtype) : undefined;
    return { name, dtype, unsignedBits, bytes: plainBytes(contents), cells, nameOf, asPointer };
  }

  #value(name: string, type: Type, contents: Contents): Observed {
    const leaves = once(() => leavesOf(type, this.#layout));
    const cells = once(() => leaves().map((leaf) => this.#cell(contents, leaf.type, leaf.bit, name + leaf.path)));
    if (contents.provenances) cells();
    const dtype = dtypeOf(type.kind === "vector" || type.kind === "array" ? type.element : type);
    const nameOf = (index: number): string => name + leaves()[index]!.path;
    const asPointer = (index: number): Cell | undefined =>
      this.#addressAround(contents, leaves()[index]!.bit / 8, () => nameOf(index));
    return { name, dtype, bytes: plainBytes(contents), cells, nameOf, asPointer };
  }

  #addressAround(contents: Contents, byte: number, placeAt: (at: number) => string): Cell | undefined {
    const size = this.#layout.pointerSize;
    const at = byte - (byte % size);
    const word = at + size <= contents.bytes.length ? this.#cell(contents, intType(8 * size), 8 * at, placeAt(at)) : 0n;
    if (typeof word !== "bigint" || word === 0n) return undefined;
    const provenance = this.#run.outcome.provenanceAt(Number(word));
    return provenance || this.#isMidway ? this.#pointer(provenance, word, placeAt(at)) : undefined;
  }

  #cell(contents: Contents, type: Type, bit: number, name: string): Cell {
    const size = this.#layout.bitSize(type);
    if (contents.poison && readBits(contents.poison, bit, size) !== 0n) return POISON;
    const bits = readBits(contents.bytes, bit, size);
    const undef = contents.undef ? readBits(contents.undef, bit, size) : 0n;
    if (undef !== 0n) return type.kind === "int" ? undefCell(bits, undef, size) : UNDEF;
    const provenance = bit % 8 === 0 ? contents.provenances?.get(bit / 8) : undefined;
    if (provenance) return this.#pointer(provenance, bits, name);
    if (type.kind === "ptr") return bits === 0n ? "null" : `the address ${bits}`;
    if (type.kind === "int") return size === 1 ? bits === 1n : BigInt.asIntN(size, bits);
    if (type.kind === "float" && isRunnableFormat(type.format)) return floatFromBits(type.format, bits);
    throw new Fault("unsupported", `comparing values of the type ${typeText(type)} is not supported`);
  }

  /** Addresses differ between modules, so a pointer is its allocation and an offset. A dangling one may be anything. */
  #pointer(provenance: number, address: bigint, place: string): Cell {
    const { outcome, encoded } = this.#run;
    const target = outcome.targetOf(provenance);
    if (this.#isMidway && (!target || ["stack", "heap", "constant"].includes(target.kind))) return LOCAL;
    if (!target) return UNDEF;
    let { name } = target;
    if (target.kind === "buffer") {
      const { value } = encoded.buffers[outcome.buffers.findIndex((other) => other.address === target.address)]!;
      name = this.#names.get(value) ?? name;
    } else if (target.kind === "heap" || target.kind === "constant") {
      if (!this.#blocks.has(target.address)) {
        this.#blocks.set(target.address, { name: `the memory behind ${place}`, contents: target });
      }
      name = this.#blocks.get(target.address)!.name;
    }
    const offset = BigInt.asIntN(8 * this.#layout.pointerSize, address - BigInt(target.address));
    return offset === 0n ? name : `${name} + ${offset} bytes`;
  }
}

/** `first` lends its names to the buffers. Throws the `Fault` of a result that views no memory. */
export function observe(run: Run, first: Run): Observation {
  const { side, encoded, outcome } = run;
  const names = new Map(first.encoded.buffers.map(({ value, name }) => [value, name]));
  const [midway, observer] = [new Observer(run, names, true), new Observer(run, names)];
  if (run.calls.length > 0) midway.calls(run.calls);
  const hasReturned = !outcome.fault && outcome.exitCode === undefined;
  if (hasReturned) {
    for (const result of side.resultsOf(outcome)) observer.result(result);
    const tensors = parametersOf(side.signature).filter(({ source }) => source?.kind === "buffer" && source.isTensor);
    encoded.buffers.forEach(({ name }, index) => {
      if (!tensors.some((tensor) => tensor.name === name)) observer.buffer(index);
    });
    for (const symbol of side.variables) observer.variable(symbol);
    observer.blocks();
  }
  observer.text("the output", outcome.stdout);
  // What a failed assertion prints names its file and line.
  if (!outcome.fault) observer.text("the error output", outcome.stderr);
  return midway.items.size > 0 ? new Map([...midway.items, ...observer.items]) : observer.items;
}
