// The elements that a memref shows at the end of a run.
import { type DataLayout, Fault, I64, PTR, type Type } from "@phiddle/ir";
import { elementCount } from "@phiddle/protocol";
import type { NumberDtype } from "@phiddle/protocol/buffers";
import { type Contents, LIMITS, type Outcome, outOfMemory } from "@phiddle/runtime";
import { readBits } from "./bits.ts";
import {
  descriptorType,
  lanesOf,
  memrefDtype,
  type MemrefGeometry,
  placeMemref,
  type SourceMemref,
  windowOf,
} from "./memrefs.ts";
import type { Port } from "./ports.ts";
import { gather, spanOf, type StridedWindow } from "./windows.ts";

interface MemrefContents {
  readonly dtype: NumberDtype;
  readonly shape: readonly number[];
  readonly contents: Contents;
  /** Where the elements lie, counted from address 0. */
  readonly window: StridedWindow;
}

interface MemrefDescriptor {
  readonly address: number;
  readonly geometry: MemrefGeometry;
}

const dangling = (name: string): Fault => new Fault("ub", `${name} views memory that is freed or was never allocated`);

class DescriptorReader {
  readonly #name: string;
  readonly #layout: DataLayout;
  readonly #outcome: Outcome;

  constructor(name: string, layout: DataLayout, outcome: Outcome) {
    this.#name = name;
    this.#layout = layout;
    this.#outcome = outcome;
  }

  read(type: SourceMemref, passedType: Type, passed: Contents): MemrefDescriptor {
    if (type.kind === "unranked") {
      const address = this.#number(passed, this.#layout.offsetOf(passedType, 1), PTR);
      const region = this.#outcome.regionAt(address);
      if (!region) throw dangling(this.#name);
      return this.#ranked(region, address - region.address, this.#number(passed, 0, I64));
    }
    if (!type.isBare) return this.#ranked(passed, 0, type.shape.length);
    const { geometry } = placeMemref(type, [...type.shape.map(Number), ...lanesOf(type)], this.#layout);
    return { address: this.#number(passed, 0, PTR), geometry };
  }

  #ranked(contents: Contents, start: number, rank: number): MemrefDescriptor {
    const first = start + this.#layout.offsetOf(descriptorType(rank), 1);
    const [offset, ...rest] = Array.from({ length: 1 + 2 * rank }, (_, part) =>
      this.#number(contents, first + 8 * part, I64),
    );
    const geometry = { offset: offset!, sizes: rest.slice(0, rank), strides: rest.slice(rank) };
    return { address: this.#number(contents, start, PTR), geometry };
  }

  #number({ bytes, poison, undef }: Contents, at: number, type: Type): number {
    const bits = this.#layout.bitSize(type);
    if ([poison, undef].some((shadow) => shadow && readBits(shadow, at * 8, bits) !== 0n)) {
      throw new Fault("ub", `the address or the shape of ${this.#name} is poison`);
    }
    return Number(BigInt.asIntN(bits, readBits(bytes, at * 8, bits)));
  }
}

export function readMemref(
  port: Port,
  type: SourceMemref,
  passed: Contents,
  layout: DataLayout,
  outcome: Outcome,
): MemrefContents {
  const { name } = port;
  const { address, geometry } = new DescriptorReader(name, layout, outcome).read(type, port.type, passed);
  const dtype = memrefDtype(type);
  const region = outcome.regionAt(address);
  const window = windowOf(type, geometry, address - (region?.address ?? 0), layout);
  const { shape } = window;
  if (shape.some((size) => size < 0)) throw new Fault("ub", `${name} has a negative size: [${shape.join(", ")}]`);
  if (elementCount(shape) === 0) return { dtype, shape, contents: { bytes: new Uint8Array() }, window };
  if (!region) throw dangling(name);
  const [start, end] = spanOf(window);
  if (start < 0 || end > region.bytes.length) throw new Fault("ub", `${name} reaches outside ${region.name}`);
  if (elementCount(shape) * window.elementSize > LIMITS.memoryBytes) throw outOfMemory(`the elements of ${name}`);
  return {
    dtype,
    shape,
    contents: gather(region, window),
    window: { ...window, offset: region.address + window.offset },
  };
}
