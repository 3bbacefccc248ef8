// The memrefs that a run will return, so that they can be watched as they fill in.
import { gather, memrefOf, readMemref, resultsOf, type StridedWindow } from "@phiddle/harness";
import { Fault } from "@phiddle/ir";
import { elementCount, type Tensor } from "@phiddle/protocol";
import { markElements, type NumberDtype, unpackElements } from "@phiddle/protocol/buffers";
import type { Session } from "./session.ts";

/** A tensor that lies in memory. */
export interface TensorInMemory {
  readonly name: string;
  /** The id of its allocation. */
  readonly allocation: number;
  /** Counted from address 0. */
  readonly window: StridedWindow;
}

export interface ReturnedMemref extends TensorInMemory {
  readonly dtype: NumberDtype;
}

/** Those that view an input are left out, as the input is shown. */
function findReturned({ history, entryPoint: { signature } }: Session): ReturnedMemref[] {
  history.seek(history.total);
  const outcome = history.machine.outcome();
  return resultsOf(signature, outcome.returned).flatMap((result) => {
    const memref = memrefOf(result);
    if (!memref) return [];
    try {
      const { dtype, window } = readMemref(result, memref, result.contents, signature.module.layout, outcome);
      if (elementCount(window.shape) === 0) return [];
      const { id, kind } = history.machine.state.memory.allocations.at(window.offset)!;
      return kind === "buffer" ? [] : [{ name: result.name, allocation: id, window, dtype }];
    } catch (error) {
      // A result that cannot be read is reported at the end of the run, and must not spoil the steps before it.
      if (error instanceof Fault) return [];
      throw error;
    }
  });
}

const found = new WeakMap<Session, readonly ReturnedMemref[]>();

/** None until the end of the run is known. It moves the machine. */
export function returnedMemrefs(session: Session): readonly ReturnedMemref[] {
  if (!session.history.hasEnded || session.history.fault) return [];
  if (!found.has(session)) found.set(session, findReturned(session));
  return found.get(session)!;
}

export function isAllocated({ history }: Session, { allocation }: TensorInMemory): boolean {
  return history.machine.state.memory.allocations.get(allocation)?.status === "live";
}

/** Its elements at the step where the machine stands. */
export function viewReturned(
  { history, entryPoint }: Session,
  { name, allocation, window, dtype }: ReturnedMemref,
): Tensor {
  const { allocations, bytes } = history.machine.state.memory;
  const { start, size } = allocations.get(allocation)!;
  const contents = gather(bytes.contents(start, size), { ...window, offset: window.offset - start });
  const elements = unpackElements(dtype, contents.bytes);
  const marks = markElements(dtype, contents, entryPoint.fn.module.layout);
  return { kind: "tensor", name, role: "result", dtype, shape: window.shape, isColumnMajor: false, elements, marks };
}
