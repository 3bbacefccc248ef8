// The messages for undefined behaviour in memory, and for the use of poison and undef.
import { Fault, type Note } from "@phiddle/ir";
import type { Cause, Taint } from "../values/lanes.ts";
import type { Allocation, MemoryAccess } from "./allocations.ts";

export const bytesText = (count: number): string => `${count} byte${count === 1 ? "" : "s"}`;
export const addressText = (address: number | bigint): string => `0x${address.toString(16)}`;

const KIND_TEXT = {
  buffer: "buffer",
  variable: "global",
  constant: "constant",
  function: "function",
  stack: "stack allocation",
  heap: "heap block",
};

export function allocationName({ kind, name }: Allocation): string {
  return name ? `the ${KIND_TEXT[kind]} '${kind === "stack" ? "%" : ""}${name}'` : `a ${KIND_TEXT[kind]}`;
}

export function placeText(allocation: Allocation, address: number): string {
  const offset = (address >= 2 ** 63 ? address - 2 ** 64 : address) - allocation.start;
  const size = allocation.kind === "function" ? "" : ` (${bytesText(allocation.size)})`;
  return `at offset ${offset} of ${allocationName(allocation)}${size}`;
}

/** Such as "read of 4 bytes at offset 8 of the buffer '%a' (16 bytes)". */
export function accessText({ allocation, address, size, isWrite }: Omit<MemoryAccess, "provenance">): string {
  return `${isWrite ? "write" : "read"} of ${bytesText(size)} ${placeText(allocation, address)}`;
}

function historyOf({ kind, status, origin, endedAt }: Allocation): Note[] {
  const notes: Note[] = [];
  const isDynamic = kind === "heap" || kind === "stack";
  if (origin) notes.push({ message: `it was ${isDynamic ? "allocated" : "defined"} here`, origin });
  if (status === "live" || !endedAt) return notes;
  return [...notes, { message: kind === "heap" ? "it was freed here" : "its lifetime ended here", origin: endedAt }];
}

export function memoryFault(message: string, allocation?: Allocation): Fault {
  return new Fault("ub", message, undefined, allocation ? historyOf(allocation) : []);
}

/** `use` is such as "a branch depends on". */
export function taintFault(use: string, { poison, cause }: Taint): Fault {
  const kind = poison ? "poison" : "undef";
  const note = { message: `the ${kind} was born here: ${cause.reason}`, origin: cause.origin };
  return Object.assign(new Fault("ub", `${use} ${kind}: ${cause.reason}`, undefined, [note]), { cause });
}

/** What it is called to use an allocation that is not live. */
export function misuseText({ kind, status, endedAt }: Allocation): string {
  if (status === "dormant") return endedAt ? "use after 'llvm.lifetime.end'" : "use before 'llvm.lifetime.start'";
  return kind === "heap" ? "use after free" : "use after return";
}

/** The cause of the poison or undef that led to a fault, if any. */
export function causeOf(fault: Fault | undefined): Cause | undefined {
  return fault?.cause as Cause | undefined;
}
