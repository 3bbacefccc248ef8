// Memory as a program sees it: allocations with lifetimes, the checks of each access, and whole values in and out.
import { Fault, type Origin } from "@phiddle/ir";
import type { Pointer } from "@phiddle/runtime";
import { type Cause, definedLane, type Lane, regroup, spreadPoison } from "../values/lanes.ts";
import type { ValueShape } from "../values/shapes.ts";
import type { TaintTable } from "../values/taints.ts";
import { type Allocation, type AllocationRequest, Allocations } from "./allocations.ts";
import { Bytes } from "./bytes.ts";
import { accessText, addressText, allocationName, bytesText, memoryFault, misuseText, placeText } from "./faults.ts";

const NULL_PAGE = 4096;

export const pointerOf = (lane: Lane): Pointer => ({ address: Number(lane.bits), allocation: lane.provenance });
export const startOf = ({ start, id }: Allocation): Pointer => ({ address: start, allocation: id });

export function laneOf({ address, allocation }: Pointer): Lane {
  return definedLane(BigInt(address), allocation);
}

export function holds({ start, size }: Allocation, address: number, length: number): boolean {
  return address >= start && address + length <= start + size;
}

export class Memory {
  readonly bytes: Bytes;
  readonly allocations: Allocations;
  largestAllocation = Infinity;
  /** The size of the largest allocation so far. It is only a statistic. */
  allocatedBytes = 0;

  constructor(taints: TaintTable, watchesBuffers: boolean) {
    this.bytes = new Bytes(taints);
    this.allocations = new Allocations(watchesBuffers);
  }

  /** Not yet initialised. */
  allocate(request: AllocationRequest): Allocation {
    if (request.size > this.largestAllocation) throw new Fault("limit", `the run allocates ${bytesText(request.size)}`);
    this.allocatedBytes = Math.max(this.allocatedBytes, request.size);
    const allocation = this.allocations.add(request);
    this.bytes.reserve(this.allocations.arena.end);
    this.bytes.blank(allocation.start, allocation.size);
    return allocation;
  }

  /** A pointer that was made from an integer may access any exposed allocation that its address lies in. */
  allocationOf({ address, allocation }: Pointer): Allocation | undefined {
    if (allocation === 0) return this.allocations.guess(address);
    const known = this.allocations.get(allocation);
    if (!known?.isGuessed || holds(known, address, 0)) return known;
    return this.allocations.guess(address) ?? known;
  }

  /** Checks an access, and returns its allocation. Throws if it is undefined behaviour. */
  check(pointer: Pointer, size: number, align: number, isWrite: boolean): Allocation {
    const { address } = pointer;
    const allocation = this.allocationOf(pointer);
    const problem = allocation && problemWith(allocation, pointer, size, align, isWrite);
    if (allocation && problem) {
      throw memoryFault(`${problem}: ${accessText({ allocation, address, size, isWrite })}`, allocation);
    }
    if (allocation && this.allocations.tags.allows(pointer.allocation, isWrite)) return allocation;
    if (allocation) {
      const message = `use of a pointer that was not to be captured: ${accessText({ allocation, address, size, isWrite })}`;
      const origin = this.allocations.tags.originOf(pointer.allocation);
      throw new Fault("ub", message, undefined, [{ message: "'captures' rules that out here", origin }]);
    }

    const access = `${isWrite ? "write" : "read"} of ${bytesText(size)}`;
    if (pointer.allocation !== 0) throw memoryFault(`use after free or return: ${access} at ${addressText(address)}`);
    if (address < NULL_PAGE) throw memoryFault(`null pointer dereference: ${access} at address ${address}`);
    throw memoryFault(`invalid pointer: ${access} at ${addressText(address)}, which belongs to no allocation`);
  }

  /** The live heap block that the pointer is the start of. */
  heapBlock(pointer: Pointer): Allocation {
    const block = this.allocationOf(pointer);
    if (!block) {
      const problem = pointer.allocation === 0 ? "invalid free" : "double or invalid free";
      throw memoryFault(`${problem}: no live allocation is at ${addressText(pointer.address)}`);
    }
    if (block.kind !== "heap") throw memoryFault(`invalid free: ${allocationName(block)} is not on the heap`, block);
    if (block.status === "dead") throw memoryFault(`double free of a heap block (${bytesText(block.size)})`, block);
    if (block.start === pointer.address) return block;
    throw memoryFault(`invalid free: the pointer is ${placeText(block, pointer.address)}, not at its start`, block);
  }

  /** Why a read at `origin` gives undef, when bytes at the address were never written. */
  blankCause(address: number, origin: Origin | undefined): Cause {
    return { reason: `uninitialised memory of ${allocationName(this.allocations.at(address)!)} was read`, origin };
  }

  /** Bytes of a pointer that are read as anything else expose its allocation. */
  exposeWithin(address: number, size: number): void {
    for (let at = address; at < address + size; at++) {
      const provenance = this.bytes.provenanceAt(at);
      if (provenance !== 0) this.allocations.expose(provenance);
    }
  }

  /** Unchecked. */
  load(address: number, shape: ValueShape, origin: Origin | undefined): Lane[] {
    const lanes: Lane[] = [];
    const cause = (): Cause => this.blankCause(address, origin);
    for (const { type, width, count, offset } of shape.runs) {
      const start = address + offset;
      const size = Math.ceil((width * count) / 8);
      if (type.kind !== "ptr") this.exposeWithin(start, size);
      const packed = width % 8 === 0 ? undefined : regroup(this.bytes.readBytes(start, size, cause), 8, width, count);
      for (let index = 0; index < count; index++) {
        const at = start + (index * width) / 8;
        const lane = spreadPoison(packed?.[index] ?? this.bytes.readLane(at, width, cause));
        lanes.push(type.kind === "ptr" ? { ...lane, provenance: this.#provenanceAt(at, lane) } : lane);
      }
    }
    return lanes;
  }

  /** Unchecked. */
  store(address: number, shape: ValueShape, lanes: readonly Lane[]): void {
    let next = 0;
    for (const { width, count, offset } of shape.runs) {
      const start = address + offset;
      const own = lanes.slice(next, (next += count));
      if (width % 8 !== 0) this.bytes.writeBytes(start, regroup(own, width, 8, Math.ceil((width * count) / 8)));
      else own.forEach((lane, index) => this.#storeLane(start + (index * width) / 8, width, lane));
    }
  }

  /** Says that the bytes at the address are a pointer. */
  setProvenance(address: number, provenance: number): void {
    this.bytes.setProvenance(address, provenance);
    this.allocations.escape(provenance);
  }

  #storeLane(address: number, width: number, lane: Lane): void {
    this.bytes.writeLane(address, width, lane);
    if (lane.provenance !== 0 && !lane.taint) this.setProvenance(address, lane.provenance);
  }

  /** An integer that is read as a pointer is as good as `inttoptr`. */
  #provenanceAt(address: number, lane: Lane): number {
    return this.bytes.provenanceAt(address) || (this.allocations.guess(Number(lane.bits))?.id ?? 0);
  }
}

function problemWith(
  allocation: Allocation,
  pointer: Pointer,
  size: number,
  align: number,
  isWrite: boolean,
): string | undefined {
  if (allocation.status !== "live") return misuseText(allocation);
  if (!holds(allocation, pointer.address, size)) return "out of bounds";
  if (isWrite && allocation.isReadOnly) return "write to read-only memory";
  return pointer.address % align === 0 ? undefined : `misaligned for 'align ${align}'`;
}
