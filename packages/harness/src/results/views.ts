// What a run left, as the tensors and plain values that the page and the command line show.
import { Mark, numberText, type PlainValue, type Role, type Tensor } from "@phiddle/protocol";
import { dtypeSize, markElements, unpackElements } from "@phiddle/protocol/buffers";
import type { MemoryRegion } from "@phiddle/runtime";
import { haveSameBytes } from "../values/bits.ts";
import { gatherFields, type LoweredMemref, loweredRank, windowInto } from "../values/lowered-memrefs.ts";
import { memrefOf } from "../values/memrefs.ts";
import { type Nested, rowsOf } from "../values/nesting.ts";
import { parametersOf, type Port, resultsOf } from "../values/ports.ts";
import { gather, type StridedWindow } from "../values/windows.ts";
import { type DeclaredShapes, tensorsIn } from "./buffer-parts.ts";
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

type ShownValue = Tensor | PlainValue;

const ROLES: readonly Role[] = ["result", "output", "input"];

const listText = (item: Nested<string>): string =>
  typeof item === "string" ? item : `[${item.map(listText).join(", ")}]`;

class ValueViewer {
  /** Of the tensors that lie in memory, by name. */
  readonly windows = new Map<string, StridedWindow>();
  readonly #tree: ResultTree;
  /** Numbered in the order that they are met, so that both engines give the same names. */
  readonly #heapBlocks = new Map<MemoryRegion, Pick<Tensor, "name" | "role">>();
  /** The lowered memrefs that give some of those a shape. */
  readonly #memrefs = new Map<MemoryRegion | undefined, LoweredMemref>();

  constructor(tree: ResultTree) {
    this.#tree = tree;
  }

  /** A number is a tensor with no dimensions. */
  value({ name, text }: Pick<Port, "name" | "text">, role: Role, node: ValueNode): ShownValue {
    return node.kind === "tensor"
      ? this.#tensor(name, role, node)
      : { kind: "plain", name, role, type: text, text: this.#text(node, role) };
  }

  /** A table of pointers is shown only if the run changed it; what it points to is shown anyway. */
  buffer(index: number, declaredShapes: DeclaredShapes): ShownValue[] {
    const { encoded, outcome, layout } = this.#tree;
    const given = encoded.buffers[index]!;
    const { name, dtype, bytes } = given;
    const region = outcome.buffers[index]!;
    if (dtype === "ptr") {
      if (haveSameBytes(this.#tree.linked(given).bytes, region.bytes)) return [];
      return [this.value({ name, text: `ptr[${given.value.shape.join(", ")}]` }, "output", this.#tree.buffer(index))];
    }
    return tensorsIn(given, declaredShapes, layout).map((part) => {
      const node = this.#tree.viewOf(region, dtype, part.window.shape, part.window);
      const tensor = this.#tensor(part.name, "input", node);
      const before = gather({ bytes }, part.window).bytes;
      if (!tensor.marks && haveSameBytes(before, node.contents.bytes)) return tensor;
      // Only the interpreter sees reads. Inference leaves a buffer as zeros if they are not needed.
      const isRead = outcome.readBuffers?.has(index) ?? before.some(Boolean);
      return { ...tensor, role: "output", before: unpackElements(dtype, before), isRead };
    });
  }

  /** A block that is known to hold addresses is left out. */
  heapTensors(): Tensor[] {
    const blocks = [...this.#heapBlocks].filter(([{ provenances }]) => !provenances?.size);
    return blocks.map(([block, { name, role }]) => {
      const whole = this.#tree.memory(block) as TensorNode;
      const memref = this.#tree.holdsUsualDtype(whole) ? this.#memrefs.get(block) : undefined;
      const window = memref && windowInto(block, memref, dtypeSize(whole.dtype, this.#tree.layout));
      return this.#tensor(name, role, window ? this.#tree.viewOf(block, whole.dtype, window.shape, window) : whole);
    });
  }

  #tensor(name: string, role: Role, { dtype, shape, contents, window, matrix }: TensorNode): Tensor {
    const elements = unpackElements(dtype, contents.bytes);
    const marks = markElements(dtype, contents, this.#tree.layout);
    if (window) this.windows.set(name, window);
    return {
      kind: "tensor",
      name,
      role,
      dtype,
      shape: matrix?.() ?? shape,
      isColumnMajor: matrix?.() !== undefined,
      elements,
      marks,
    };
  }

  #text(node: ValueNode, role: Role): string {
    switch (node.kind) {
      case "tensor": {
        const marks = markElements(node.dtype, node.contents, this.#tree.layout);
        const texts = Array.from<number | bigint, string>(
          unpackElements(node.dtype, node.contents.bytes),
          (element, index) => {
            if (marks?.[index]) return marks[index] === Mark.poison ? "poison" : "undef";
            return node.dtype === "i1" ? String(element !== 0) : numberText(node.dtype, element);
          },
        );
        return node.shape.length === 0 ? texts[0]! : listText(texts);
      }
      case "integer":
        return markOf(node) ?? String(node.width === 1 ? node.bits === 1n : integerOf(node));
      case "pointer":
        return markOf(node) ?? this.#pointerText(node, role);
      case "aggregate": {
        this.#noteMemref(node);
        const members = node.members().map((member) => this.#text(member, role));
        return node.type.kind === "struct" ? `{${members.join(", ")}}` : listText(rowsOf(members, node.shape ?? []));
      }
    }
  }

  #pointerText(node: PointerNode, role: Role): string {
    const { target } = node;
    if (node.isDangling) return "a dangling pointer";
    if (!target) return node.bits === 0n ? "null" : String(integerOf(node));
    if (target.kind === "heap" && !this.#heapBlocks.has(target)) {
      this.#heapBlocks.set(target, { name: `heap block ${this.#heapBlocks.size + 1}`, role });
    }
    const name = this.#heapBlocks.get(target)?.name ?? target.name;
    return pointerOffset(node) === 0n ? name : `${name} + ${pointerOffset(node)} bytes`;
  }

  #noteMemref({ type, members }: AggregateNode): void {
    if (!loweredRank(type)) return;
    // In a struct, the sizes are one member and so are the strides.
    const fields = gatherFields(members(), 1);
    const data = fields.data as PointerNode;
    const parts = [fields.offset, ...fields.sizes, ...fields.strides] as TensorNode[];
    if (parts.some(({ contents }) => contents.poison ?? contents.undef)) return;
    const [offset, sizes, strides] = parts.map(({ contents }) =>
      Array.from<number | bigint, number>(unpackElements("i64", contents.bytes), Number),
    );
    this.#memrefs.set(data.target, {
      address: Number(data.bits),
      offset: offset![0]!,
      sizes: sizes!,
      strides: strides!,
    });
  }
}

export function viewValues(
  tree: ResultTree,
  declaredShapes: DeclaredShapes,
): { values: ShownValue[]; windows: ReadonlyMap<string, StridedWindow> } {
  const { signature, encoded, outcome } = tree;
  const viewer = new ValueViewer(tree);
  const results = resultsOf(signature, outcome.returned).map((result) =>
    viewer.value(result, "result", tree.result(result)),
  );
  const buffers = encoded.buffers.flatMap((_, index) => viewer.buffer(index, declaredShapes));
  const args = parametersOf(signature).flatMap((port, index) =>
    port.type.kind === "ptr" || memrefOf(port) ? [] : [viewer.value(port, "input", tree.argument(index))],
  );
  const values = [...results, ...buffers, ...viewer.heapTensors(), ...args];
  return { values: values.toSorted((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role)), windows: viewer.windows };
}
