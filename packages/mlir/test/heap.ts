// What a short run does with the heap.
import { chooseEntryPoint } from "../../harness/src/entry-point.ts";
import { encodeInputs } from "../../harness/src/values/encode.ts";
import { Machine } from "../../interpreter/src/index.ts";

/** The sizes of the blocks that the run made, and of those that it left. */
export function heapAfter(source, args) {
  const entryPoint = chooseEntryPoint({ source });
  const machine = new Machine(entryPoint.program, encodeInputs(entryPoint, { args, globals: {} }));
  machine.run(Infinity);
  const blocks = machine.state.memory.allocations.records.filter((record) => record?.kind === "heap");
  return {
    made: blocks.map(({ size }) => size),
    live: blocks.filter(({ status }) => status === "live").map(({ size }) => size),
  };
}
