// Between the memory that a run touches and the elements of the tensors that the page shows.
import { elementOffset, elementsWithin, resultsOf, tensorsIn } from "@phiddle/harness";
import { findLastWrite, type MemoryAccess } from "@phiddle/interpreter";
import { elementCount, elementName, type Move, type Touch } from "@phiddle/protocol";
import { placeText } from "./moves/place-text.ts";
import { leadsOfStep } from "./moves/leads.ts";
import { toWrite } from "./moves/writes.ts";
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

/** An input buffer, or a returned memref or heap block, which is known only at the end of the run. It moves the machine. */
function findTensor(session: Session, name: string): TensorInMemory | undefined {
  const input = inputTensors(session).find((other) => other.name === name);
  if (input) return input;
  const { history } = session;
  history.seek(session.reach(Infinity));
  const window = session.view().windows.get(name);
  return window && { name, window, allocation: history.machine.state.memory.allocations.at(window.offset)?.id ?? 0 };
}

function toReturn(session: Session, from: number, name: string): Destination {
  const results = resultsOf(session.entryPoint.signature, session.history.machine.returned);
  if (!results.some((result) => result.name === name)) return { step: from, remark: `${name} is not in memory` };
  const step = session.total;
  return {
    step,
    remark: `${name} was returned ${placeText(session, step - 1)}`,
    leads: leadsOfStep(session, step - 1),
  };
}

export function toWriter(session: Session, from: number, move: Move & { kind: "writer" }): Destination {
  const { tensor: name, index, isFromEnd } = move;
  const tensor = findTensor(session, name);
  if (!tensor) return toReturn(session, from, name);
  const { allocation, window } = tensor;
  const { shape, elementSize: size } = window;
  if (!(index >= 0 && index < elementCount(shape))) return { step: from, remark: `${name} has no such element` };
  const element = elementName({ name, shape }, index);
  const bytes = { allocation, address: elementOffset(window, index), size };
  const earlier = isFromEnd ? undefined : findLastWrite(session.history, from, bytes);
  const step = earlier ?? findLastWrite(session.history, session.reach(Infinity), bytes);
  if (step === undefined) return { step: from, remark: `Nothing writes ${element} in this run` };
  return toWrite(session, step, element, bytes);
}
