// What a run left, as the JSON values of a reply.
import { type BufferValue, elementCount, type JsonValue, Mark, type RunReply } from "@phiddle/protocol";
import {
  dtypeBits,
  floatToJson,
  intToJson,
  isFloatDtype,
  markElements,
  unpackElements,
} from "@phiddle/protocol/buffers";
import type { MemoryRegion } from "@phiddle/runtime";
import { rowsOf } from "../values/nesting.ts";
import { resultsOf } from "../values/ports.ts";
import {
  type AggregateNode,
  integerOf,
  markOf,
  type PointerNode,
  pointerOffset,
  type ResultTree,
  type TensorNode,
  type ValueNode,
} from "./tree.ts";

/** With more, a reply could be longer than the longest string that V8 can hold. */
const MAX_LISTED_ELEMENTS = 20_000_000;

export const OMISSION_WARNING = `a reply lists at most ${MAX_LISTED_ELEMENTS} elements, so a buffer is left without its data`;

export class JsonWriter {
  isPartial = false;
  readonly #tree: ResultTree;
  #room = MAX_LISTED_ELEMENTS;

  constructor(tree: ResultTree) {
    this.#tree = tree;
  }

  /** Within one value a buffer has its data only at its first mention, so cycles end. */
  value(node: ValueNode, seen = new Set<MemoryRegion>()): JsonValue {
    switch (node.kind) {
      case "tensor":
        if (node.window) return this.buffer(node, seen);
        return node.shape.length > 0 || node.isVector
          ? rowsOf(this.#elements(node), node.shape)
          : this.#elements(node)[0]!;
      case "integer":
        return markOf(node) ?? intToJson(integerOf(node), node.width);
      case "pointer":
        return markOf(node) ?? this.#pointer(node, seen);
      case "aggregate":
        return rowsOf(
          node.members().map((member) => this.value(member, seen)),
          node.shape ?? [],
        );
    }
  }

  buffer(node: TensorNode | AggregateNode, seen: Set<MemoryRegion>, given?: BufferValue): BufferValue {
    const blank = this.#blank(node, given);
    const count = elementCount(blank.shape);
    this.isPartial ||= count > this.#room;
    if (count > this.#room) return { ...blank, isOmitted: true };
    this.#room -= count;
    return { ...blank, data: node.kind === "tensor" ? this.#elements(node) : (this.value(node, seen) as JsonValue[]) };
  }

  #blank(node: TensorNode | AggregateNode, given: BufferValue | undefined): BufferValue {
    return node.kind === "tensor" ? { dtype: node.dtype, shape: node.shape } : { dtype: "ptr", shape: given!.shape };
  }

  #pointer(node: PointerNode, seen: Set<MemoryRegion>): JsonValue {
    const { target } = node;
    if (node.bits === 0n) return "null";
    const offset = target && target.kind !== "function" ? Number(pointerOffset(node)) : -1;
    if (!target || offset < 0 || offset > target.bytes.length) return intToJson(integerOf(node), node.width);
    const memory = this.#tree.memory(target);
    const given = this.#tree.encoded.buffers[this.#tree.bufferIndex(target)]?.value;
    if (seen.has(target)) return { ...this.#blank(memory, given), offset };
    return { ...this.buffer(memory, seen.add(target), given), offset };
  }

  #elements({ dtype, contents }: TensorNode): JsonValue[] {
    const marks = markElements(dtype, contents, this.#tree.layout);
    const [bits, isFloat] = [dtypeBits(dtype), isFloatDtype(dtype)];
    return Array.from<number | bigint, JsonValue>(unpackElements(dtype, contents.bytes), (element, index) => {
      if (marks?.[index]) return marks[index] === Mark.poison ? "poison" : "undef";
      return isFloat ? floatToJson(Number(element)) : intToJson(element, bits);
    });
  }
}

export function listValues(tree: ResultTree): Pick<RunReply, "returns" | "args" | "globals"> & { isPartial: boolean } {
  const { signature, encoded, outcome } = tree;
  const writer = new JsonWriter(tree);
  const returns = resultsOf(signature, outcome.returned).map((result) => writer.value(tree.result(result)));
  const args = signature.params.map(({ id }) => writer.value(tree.argument(id)));
  const globals = [...encoded.globals].map(([name, index]) => [
    name,
    writer.buffer(tree.buffer(index), new Set([outcome.buffers[index]!]), encoded.buffers[index]!.value),
  ]);
  return { returns, args, globals: Object.fromEntries(globals), isPartial: writer.isPartial };
}
