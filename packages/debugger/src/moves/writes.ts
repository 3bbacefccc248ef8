// Goes to the step that wrote some bytes, and finds what it wrote them from.
import { type ByteRange, findLastWrite, type MemoryAccess, overlaps, watchStep } from "@phiddle/interpreter";
import { countText, type Lead, type Move } from "@phiddle/protocol";
import type { Destination, Session } from "../session.ts";
import { leadsOfStep, leadsToWrites, MAX_READS, rangeOf } from "./leads.ts";
import { placeText } from "./place-text.ts";

interface WriteTrace {
  /** The first of the reads that went into the bytes. */
  readonly reads: ByteRange[];
  readonly readCount: number;
  /** The bytes at either end that the step left as they were. */
  readonly rest: ByteRange[];
}

const endOf = ({ address, size }: Pick<ByteRange, "address" | "size">): number => address + size;

/** A read as long as its write is a copy, of which only the wanted bytes matter. */
function partCopied(read: MemoryAccess, write: MemoryAccess, bytes: ByteRange): ByteRange {
  if (read.size !== write.size) return rangeOf(read);
  const start = Math.max(write.address, bytes.address);
  const size = Math.min(endOf(write), endOf(bytes)) - start;
  return { ...rangeOf(read), address: read.address + start - write.address, size };
}

/** A step such as `memcpy` or `linalg.matmul` makes each of its writes from what it has read since the write before. */
function traceWrite({ history }: Session, step: number, bytes: ByteRange): WriteTrace {
  let [reads, readCount]: [ByteRange[], number] = [[], 0];
  let [pending, pendingCount, isUpdate]: [MemoryAccess[], number, boolean] = [[], 0, false];
  let [start, end] = [Infinity, -Infinity];
  watchStep(history, step, (access) => {
    const isWanted = overlaps(access, bytes);
    if (!access.isWrite) {
      if (isWanted && start < end) isUpdate = true;
      else if (pendingCount++ < MAX_READS) pending.push(access);
      return;
    }
    if (isWanted) {
      const isWhole = access.address <= bytes.address && endOf(access) >= endOf(bytes);
      if (isWhole && !isUpdate) [reads, readCount] = [[], 0];
      reads = [...reads, ...pending.map((read) => partCopied(read, access, bytes))].slice(0, MAX_READS);
      readCount += pendingCount;
      [start, end] = [Math.min(start, access.address), Math.max(end, endOf(access))];
    }
    [pending, pendingCount, isUpdate] = [[], 0, false];
  });
  const rest = [
    { ...bytes, size: start - bytes.address },
    { ...bytes, address: end, size: endOf(bytes) - end },
  ];
  return { reads, readCount, rest: rest.filter(({ size }) => size > 0) };
}

/** A step that also leaves its block, as `linalg.yield` does, takes what it wrote out of scope. */
function leavesBlock(session: Session, step: number): boolean {
  const { depth } = session.standingAt(step);
  const next = session.standingAt(step + 1);
  return next.steps > step && (next.depth !== depth || session.stops.at(next)!.startsBlock);
}

/** To just after a step that wrote the bytes, or to just before it if its operands would be gone. */
export function toWrite(session: Session, step: number, name: string, bytes: ByteRange): Destination {
  const { reads, readCount, rest } = traceWrite(session, step, bytes);
  const others = leadsToWrites(session, step, rest).map((lead): Lead => ({
    ...lead,
    text: `the rest, at ${lead.text}`,
  }));
  const leads = [...leadsToWrites(session, step, reads), ...leadsOfStep(session, step), ...others];
  const isAhead = leavesBlock(session, step);
  const verb = `${isAhead ? "is about to be" : "was"} ${rest.length > 0 ? "partly " : ""}written`;
  const count = readCount > MAX_READS ? `, from ${countText(readCount)} reads` : "";
  return { step: isAhead ? step : step + 1, remark: `${name} ${verb} ${placeText(session, step)}${count}`, leads };
}

function unwrittenText(session: Session, step: number, { allocation }: ByteRange): string {
  switch (session.standingAt(step).memory.allocations.get(allocation)?.kind) {
    case "buffer":
      return "is an input of the run";
    case "variable":
    case "constant":
      return "holds its initial value";
    default:
      return "had not been written since it was allocated";
  }
}

export function toLastWrite(session: Session, from: number, move: Move & { kind: "write" }): Destination {
  const { name, bytes, before } = move;
  const step = findLastWrite(session.history, session.reach(before), bytes);
  if (step !== undefined) return toWrite(session, step, name, bytes);
  return { step: from, remark: `${name} ${unwrittenText(session, before, bytes)}` };
}
