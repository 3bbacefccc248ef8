// Where a pointer points, in the user's own names.
import { bufferWindow, type EncodedBuffer, type StridedWindow } from "@phiddle/harness";
import type { Allocation, Lane, State } from "@phiddle/interpreter";

/** Of the element that starts at a byte, if one does. */
function subscriptsAt({ shape, offset, strides }: StridedWindow, byte: number): number[] | undefined {
  const subscripts = shape.map(() => 0);
  let rest = byte - offset;
  for (const axis of [...shape.keys()].toSorted((a, b) => strides[b]! - strides[a]!)) {
    if (strides[axis]! <= 0 || shape[axis] === 1) continue;
    subscripts[axis] = Math.floor(rest / strides[axis]!);
    rest %= strides[axis]!;
  }
  const isInside = subscripts.every((subscript, axis) => subscript >= 0 && subscript < shape[axis]!);
  return rest === 0 && isInside ? subscripts : undefined;
}

export function allocationText({ kind, name, id }: Allocation): string {
  if (!name) return `${kind} block #${id}`;
  return kind === "stack" ? `%${name}` : name;
}

function offsetText(offset: bigint): string {
  if (offset === 0n) return "";
  const size = offset < 0n ? -offset : offset;
  return ` ${offset < 0n ? "-" : "+"} ${size} ${size === 1n ? "byte" : "bytes"}`;
}

export class PointerNames {
  /** Names from debug information, which come before those of the IR. */
  readonly aliases = new Map<Allocation, string>();
  readonly #state: State;
  readonly #buffers: ReadonlyMap<string, EncodedBuffer>;

  constructor(state: State, buffers: readonly EncodedBuffer[]) {
    this.#state = state;
    this.#buffers = new Map(buffers.map((buffer) => [buffer.name, buffer]));
  }

  text({ bits, provenance }: Lane): string {
    if (bits === 0n) return "null";
    const allocation = this.#state.memory.allocations.get(provenance);
    if (!allocation) return `0x${bits.toString(16)}${provenance === 0 ? "" : " (dangling)"}`;
    const place = this.#place(allocation, bits);
    if (allocation.status === "live") return place;
    return `${place} (${allocation.status === "dead" ? "dangling" : "outside its lifetime"})`;
  }

  #place(allocation: Allocation, address: bigint): string {
    const { layout } = this.#state.code.module;
    const offset = BigInt.asIntN(8 * layout.pointerSize, address - BigInt(allocation.start));
    const buffer = allocation.kind === "buffer" ? this.#buffers.get(allocation.name) : undefined;
    const subscripts = buffer && subscriptsAt(bufferWindow(buffer, layout), Number(offset));
    const name = this.aliases.get(allocation) ?? allocationText(allocation);
    return name + (subscripts?.length ? `[${subscripts.join(", ")}]` : offsetText(offset));
  }
}
