// Between the memory that a run touches and the elements of the tensors that the page shows.
import { elementOffset, elementsWithin, resultsOf, type StridedWindow, tensorsIn } from "@phiddle/harness";
import { findLastWrite, type MemoryAccess } from "@phiddle/interpreter";
import { countText, elementCount, elementName, type Move, type Touch } from "@phiddle/protocol";
import { placeText } from "./moves/place-text.ts";
import type { TensorInMemory } from "./returned.ts";
import type { Destination, Session } from "./session.ts";

const MAX_TOUCHED = 2 ** 16;

function inputTensors({ history, encoded, inference, entryPoint }: Session): TensorInMemory[] {
  return encoded.buffers.flatMap((buffer, index) => {
    const { id, start } = history.machine.state.buffers[index]!;
    const tensors =
      buffer.dtype === "ptr" ? [] : tensorsIn(buffer, inference.declaredShapes, entryPoint.fn.module.layout);
    return tensors.map(({ name, window }) => ({
      name,
      allocation: id,
      window: { ...window, offset: start + window.offset },
    }));
  });
}

export function touchesOf(
  session: Session,
  accesses: readonly MemoryAccess[],
  returned: readonly TensorInMemory[],
): Touch[] {
  return [...returned, ...inputTensors(session)].flatMap(({ name, allocation, window }) => {
    const own = accesses.filter((access) => access.allocation.id === allocation);
    return [false, true].flatMap((isWrite) => {
      const indices = new Set<number>();
      for (const { address, size } of own.filter((access) => access.isWrite === isWrite)) {
        for (const index of elementsWithin(window, address, address + size)) {
          if (indices.size === MAX_TOUCHED) break;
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
  window: StridedWindow,
  index: number,
): Destination {
  const { shape, elementSize } = window;
  if (!(index >= 0 && index < elementCount(shape))) return { step: from, remark: `${name} has no such element` };
  const element = elementName({ name, shape }, index);
  const step = findLastWrite(session.history, before, elementOffset(window, index), elementSize);
  if (step !== undefined) return { step: step + 1, remark: `${element} was written ${placeText(session, step)}` };
  const isWholeRun = session.history.hasEnded && before === session.total;
  const when = isWholeRun ? "in this run" : `in the first ${countText(before)} steps`;
  return { step: from, remark: `Nothing writes ${element} ${when}` };
}

/** Where a tensor lies: an input buffer, or a returned memref or heap block, which is known only at the end of the run. It moves the machine. */
function tensorWindow(session: Session, name: string): StridedWindow | undefined {
  const input = inputTensors(session).find((other) => other.name === name);
  if (input) return input.window;
  session.history.seek(session.reach(Infinity));
  return session.view().windows.get(name);
}

export function toWriter(session: Session, from: number, move: Move & { kind: "writer" }): Destination {
  const { tensor, index, isFromEnd } = move;
  const window = tensorWindow(session, tensor);
  if (window) return toLastWrite(session, from, isFromEnd ? session.reach(Infinity) : from, tensor, window, index);
  const results = resultsOf(session.entryPoint.signature, session.history.machine.returned);
  if (!results.some(({ name }) => name === tensor)) return { step: from, remark: `${tensor} is not in memory` };
  return { step: session.total, remark: `${tensor} was returned ${placeText(session, session.total - 1)}` };
}
