// Between the memory that a run touches and the elements of the tensors that the page shows.
import { accessesOf, findLastWrite } from "@phiddle/interpreter";
import { elementCount, type Move, type Touch } from "../protocol/index.ts";
import { dtypeSize } from "../values/dtypes.ts";
import { memrefOf } from "../values/memrefs.ts";
import { resultsOf } from "../values/ports.ts";
import { viewedBy } from "../values/viewed.ts";
import { elementsWithin, offsetOf, type Window } from "../values/windows.ts";
import { placeText } from "./places.ts";
import type { Landing, Session } from "./session.ts";

const MOST_TOUCHED = 2 ** 16;

/** Counted from address 0. */
function bufferWindow({ encoded, history, subject }: Session, index: number): Window {
  const { value, window } = encoded.buffers[index]!;
  const { start } = history.machine.buffers[index]!;
  if (window) return { ...window, offset: start + window.offset };
  const { shape, dtype } = value;
  const elementSize = dtypeSize(dtype, subject.fn.module.layout);
  const strides = shape.map((_, axis) => elementSize * elementCount(shape.slice(axis + 1)));
  return { shape, offset: start, strides, elementSize };
}

/** Those of the step that led to this one. It moves the machine there. */
export function touchesBefore(session: Session, step: number): Touch[] {
  const { history, encoded } = session;
  const accesses = accessesOf(history, step - 1);
  return encoded.buffers.flatMap(({ name, value }, buffer) => {
    const own = accesses.filter(({ allocation }) => allocation.id === history.machine.buffers[buffer]!.id);
    if (own.length === 0 || value.dtype === "ptr") return [];
    const window = bufferWindow(session, buffer);
    return [false, true].flatMap((isWrite) => {
      const indices = new Set<number>();
      for (const { address, size } of own.filter((access) => access.isWrite === isWrite)) {
        for (const index of elementsWithin(window, address, address + size)) {
          if (indices.size === MOST_TOUCHED) break;
          indices.add(index);
        }
      }
      return indices.size > 0 ? [{ tensor: name, isWrite, indices: [...indices] }] : [];
    });
  });
}

function toLastWrite(
  session: Session,
  from: number,
  before: number,
  name: string,
  window: Window,
  index: number,
): Landing {
  const { shape, elementSize } = window;
  if (!(index >= 0 && index < elementCount(shape))) return { step: from, remark: `${name} has no such element` };
  const subscripts = shape.map((size, axis) => Math.floor(index / elementCount(shape.slice(axis + 1))) % size);
  const element = shape.length === 0 ? name : `${name}[${subscripts.join(", ")}]`;
  const step = findLastWrite(session.history, before, offsetOf(window, index), elementSize);
  if (step !== undefined) return { step: step + 1, remark: `${element} was written ${placeText(session, step)}` };
  const isWholeRun = session.history.hasEnded && before === session.total;
  const when = isWholeRun ? "in this run" : `in the first ${before.toLocaleString("en-US")} steps`;
  return { step: from, remark: `Nothing writes ${element} ${when}` };
}

/** Results exist only at the end of the run. */
function toResultWriter(session: Session, from: number, name: string, index: number): Landing {
  const { history, subject } = session;
  const end = history.seek(session.reach(Infinity));
  const outcome = history.machine.outcome();
  const result = resultsOf(subject.fn, outcome.returned).find((other) => other.name === name);
  if (!result) return { step: from, remark: `${name} is not in memory, so nothing writes it` };
  const memref = memrefOf(result);
  if (!memref) return { step: end, remark: `${name} is a value, returned ${placeText(session, end - 1)}` };
  const { window } = viewedBy(result, memref, result.contents, subject.fn.module.layout, outcome);
  return toLastWrite(session, from, end, name, window, index);
}

export function toWriter(
  session: Session,
  from: number,
  { tensor, index, isFromEnd }: Move & { kind: "writer" },
): Landing {
  const buffer = session.encoded.buffers.findIndex(({ name }) => name === tensor);
  if (buffer < 0) return toResultWriter(session, from, tensor, index);
  const before = isFromEnd ? session.reach(Infinity) : from;
  return toLastWrite(session, from, before, tensor, bufferWindow(session, buffer), index);
}
