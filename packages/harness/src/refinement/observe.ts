// What a caller can see of a run, as named lists of cells that are derived from its result tree.
import type { SideEffect } from "@phiddle/interpreter";
import { once } from "@phiddle/ir";
import { type BufferValue, elementCount, elementName, Mark, numberText } from "@phiddle/protocol";
import {
  dtypeBits,
  dtypeSize,
  isFloatDtype,
  isUnsignedDtype,
  markElements,
  signedDtype,
  unpackElements,
} from "@phiddle/protocol/buffers";
import { type Contents, type MemoryRegion, withoutNanSigns } from "@phiddle/runtime";
import {
  bitsAt,
  type IntegerNode,
  integerOf,
  type PointerNode,
  pointerOffset,
  type ResultTree,
  sliceContents,
  type TensorNode,
  type ValueNode,
} from "../results/tree.ts";
import { parametersOf, type ResultValue } from "../values/ports.ts";
import { isPointer, type ObservedCell, type PointerCell, POISON, UNDEF, undefCell } from "./cells.ts";

/** A list of cells. Integers are signed, so that those of both sides line up. */
interface CellList {
  readonly count: () => number;
  readonly at: (index: number) => ObservedCell | undefined;
  readonly nameOf: (index: number) => string;
  /** Spells a number as its type has it. */
  readonly spell?: (index: number, number: number | bigint) => string;
  /**
   * A pass may copy a pointer as an integer. This reads the bytes around a cell, from `start` if that is known, as one.
   */
  readonly asPointer?: (index: number, start?: number) => ObservedCell | undefined;
}

export interface ObservedValue extends CellList {
  readonly name: string;
  readonly isText?: boolean;
  /** Whether only the cells that both sides have count, as a pass may hand a call a larger object than before. */
  readonly isOpenEnded?: boolean;
  /** It is returned, or passed to a call. */
  readonly isByValue?: boolean;
  /** Present if equal bytes mean equal cells, which spares reading them. */
  readonly bytes?: Uint8Array;
  /** For memory whose type is only guessed: how many neighbouring cells may be the parts of one number. */
  readonly cellsPerWord?: number;
}

/** A buffer's key is its value in the inputs, as two functions may name it differently. */
export type Observation = ReadonlyMap<string | BufferValue, ObservedValue>;

/** The parts of a run that are not in its tree. */
export interface Observables {
  readonly results: readonly ResultValue[];
  /** Each with its name and its value. */
  readonly variables?: readonly (readonly [string, ValueNode])[];
  readonly effects?: readonly SideEffect[];
}

const WORD_BYTES = 8;
const LOCAL_KINDS = new Set<MemoryRegion["kind"]>(["stack", "heap", "constant"]);

function listOf(cells: () => readonly ObservedCell[], nameOf: CellList["nameOf"]): CellList {
  return { count: () => cells().length, at: (index) => cells()[index], nameOf };
}

function concatenated(parts: () => readonly CellList[]): CellList {
  const places = once(() =>
    parts().flatMap((part) => Array.from({ length: part.count() }, (_, own) => ({ part, own }))),
  );
  const inPart = <T>(index: number, read: (part: CellList, own: number) => T): T | undefined => {
    const place = places()[index];
    return place && read(place.part, place.own);
  };
  return {
    count: () => places().length,
    at: (index) => inPart(index, (part, own) => part.at(own)),
    nameOf: (index) => inPart(index, (part, own) => part.nameOf(own))!,
    spell: (index, number) => inPart(index, (part, own) => part.spell?.(own, number)) ?? String(number),
    asPointer: (index, start) => inPart(index, (part, own) => part.asPointer?.(own, start)),
  };
}

function integerCell({ width, bits, isPoison, undef }: Omit<IntegerNode, "kind" | "isUnsigned">): ObservedCell {
  if (isPoison) return POISON;
  if (undef !== 0n) return undefCell(bits, undef, width);
  return width === 1 ? bits === 1n : BigInt.asIntN(width, bits);
}

class ObservationBuilder {
  readonly items = new Map<string | BufferValue, ObservedValue>();
  readonly #tree: ResultTree;
  readonly #names: ReadonlyMap<BufferValue, string>;
  /** Memory with no name of its own is known by the first pointer that leads to it. */
  readonly #blocks = new Map<MemoryRegion, string>();
  /** Whether it observes memory at a call, and not at the end of the run. */
  readonly #isAtCall: boolean;

  constructor(tree: ResultTree, names: ReadonlyMap<BufferValue, string>, isAtCall = false) {
    this.#tree = tree;
    this.#names = names;
    this.#isAtCall = isAtCall;
  }

  text(name: string, text: string): void {
    if (text === "") return;
    const lines = once(() => withoutNanSigns(text).split("\n"));
    this.items.set(name, { name, isText: true, ...listOf(lines, (index) => `line ${index + 1} of ${name}`) });
  }

  effects(effects: readonly SideEffect[]): void {
    const noun = effects.every(({ isCall }) => isCall) ? "call" : "side effect";
    const heads = once(() => effects.map(({ name, signature }) => name + signature));
    this.items.set("effects", { name: "effects", isText: true, ...listOf(heads, (index) => `${noun} ${index + 1}`) });
    effects.forEach(({ name, isCall, operands, visibleObjects }, index) => {
      const [key, title] = [`${index} ${name} `, `in ${noun} ${index + 1}, ${isCall ? "of" : "a"} ${name},`];
      for (const { name: role, type, contents } of operands) {
        const value = this.observed(role, this.#tree.value(type, contents));
        const nameOf = (lane: number): string => `${title} ${value.nameOf(lane)}`;
        this.items.set(key + role + type.id, { ...value, nameOf, isByValue: true });
      }
      for (const { name: place, contents, offset } of visibleObjects) {
        const { length } = contents.bytes;
        // What lies before the pointer lines up only if the pointer is as far into the object.
        for (const [start, size] of offset > 0
          ? ([
              [offset, length - offset],
              [0, offset],
            ] as const)
          : ([[0, length]] as const)) {
          const part = sliceContents(contents, start, size);
          const bytes = this.observed(place, {
            kind: "tensor",
            dtype: "i8",
            shape: [size],
            contents: part,
            isUntyped: true,
          });
          const nameOf = (at: number): string => `${title} byte ${start - offset + at} of ${place}`;
          this.items.set(key + place + (start - offset), { ...bytes, nameOf, isOpenEnded: true });
        }
      }
    });
  }

  result(result: ResultValue): void {
    const { name } = result;
    const node = this.#tree.result(result);
    const isMemref = node.kind === "tensor" && node.window !== undefined;
    const title = `the shape of ${name}`;
    if (isMemref)
      this.items.set(title, {
        name: title,
        ...listOf(
          () => [`[${node.shape.join(", ")}]`],
          () => title,
        ),
      });
    this.items.set(name, { ...this.observed(name, node), isByValue: !isMemref });
  }

  /** Reading a block may find more of them. They are read as bytes, as two modules may guess different types. */
  blocks(): void {
    for (const [block, name] of this.#blocks) {
      this.items.set(
        name,
        this.observed(name, { ...this.#tree.viewOf(block, "i8", [block.bytes.length]), isUntyped: true }),
      );
    }
  }

  observed(name: string, node: ValueNode): ObservedValue {
    const cells = this.#cells(name, node);
    if (node.kind === "integer") return { name, ...cells };
    const contents = node.kind === "pointer" ? undefined : node.contents;
    const hasPointers =
      !contents || Boolean(contents.provenances?.size) || (node.kind === "aggregate" && !this.#tree.outcome.regionOf);
    // The blocks that it leads to must be known before they are read.
    if (hasPointers) for (let index = 0; index < cells.count(); index++) cells.at(index);
    const bytes = hasPointers || contents.poison || contents.undef ? undefined : contents.bytes;
    const cellsPerWord =
      node.kind === "tensor" && node.isUntyped ? WORD_BYTES / dtypeSize(node.dtype, this.#tree.layout) : undefined;
    return { name, ...cells, bytes, cellsPerWord };
  }

  #cells(name: string, node: ValueNode): CellList {
    switch (node.kind) {
      case "tensor":
        return this.#elements(name, node);
      case "integer":
        return {
          ...listOf(
            () => [integerCell(node)],
            () => name,
          ),
          spell: () => String(integerOf(node)),
        };
      case "pointer":
        return listOf(
          once(() => [this.#pointer(node, name)]),
          () => name,
        );
      case "aggregate": {
        const nameOf = (index: number): string =>
          node.shape ? elementName({ name, shape: node.shape }, index) : `${name}[${index}]`;
        return concatenated(() => node.members().map((member, index) => this.#cells(nameOf(index), member)));
      }
    }
  }

  #elements(name: string, { dtype, shape, contents, matrix }: TensorNode): CellList {
    const { layout } = this.#tree;
    const [size, width, count] = [dtypeSize(dtype, layout), dtypeBits(dtype), elementCount(shape)];
    const elements = once(() => unpackElements(signedDtype(dtype), contents.bytes));
    const marks = once(() => markElements(dtype, contents, layout) ?? []);
    const read = isFloatDtype(dtype) ? Number : dtype === "i1" ? Boolean : BigInt;
    const pointers = once(() => this.#pointersAmong(name, contents, size));
    const at = (index: number): ObservedCell | undefined => {
      if (index >= count) return undefined;
      const mark = marks()[index];
      if (!mark) return pointers().get(index) ?? read(elements()[index]!);
      if (mark === Mark.poison) return POISON;
      return isFloatDtype(dtype) ? UNDEF : integerCell(bitsAt(contents, 8 * size * index, width));
    };
    return {
      count: () => count,
      at,
      nameOf: (index) =>
        elementName({ name, shape: matrix?.() ?? shape, isColumnMajor: matrix?.() !== undefined }, index),
      spell: (_, number) => numberText(dtype, isUnsignedDtype(dtype) ? BigInt.asUintN(width, BigInt(number)) : number),
      asPointer: (index, start = index * size - ((index * size) % layout.pointerSize)) =>
        this.#pointerAt(name, contents, start),
    };
  }

  /** The cell of each element that is a part of a stored pointer, by index. */
  #pointersAmong(name: string, contents: Contents, elementSize: number): Map<number, ObservedCell> {
    const cells = new Map<number, ObservedCell>();
    for (const byte of contents.provenances?.keys() ?? []) {
      const end = byte + this.#tree.layout.pointerSize;
      if (end > contents.bytes.length) continue;
      const found = this.#pointer(this.#tree.pointer(contents, byte), `${name} at byte ${byte}`);
      const cell = isPointer(found) ? { ...found, start: byte } : found;
      for (let index = Math.floor(byte / elementSize); index * elementSize < end; index++) cells.set(index, cell);
    }
    return cells;
  }

  #pointerAt(name: string, contents: Contents, start: number): ObservedCell | undefined {
    if (start + this.#tree.layout.pointerSize > contents.bytes.length) return undefined;
    const node = this.#tree.pointer(contents, start);
    if (node.bits === 0n || node.isPoison || node.undef) return undefined;
    return this.#pointer(
      { ...node, target: node.target ?? this.#tree.outcome.regionAt(Number(node.bits)) },
      `${name} at byte ${start}`,
      true,
    );
  }

  /** A dangling pointer may be any other. `isGuess` is for bytes that have no provenance. */
  #pointer(node: PointerNode, holder: string, isGuess = false): ObservedCell {
    const { bits: address, target, isDangling } = node;
    if (node.isPoison) return POISON;
    if (node.undef) return UNDEF;
    const cell: PointerCell = { kind: "pointer", address };
    // A call may be given a copy, or the place that its result is copied to.
    if (this.#isAtCall && (target ? LOCAL_KINDS.has(target.kind) : isDangling || isGuess)) {
      return { ...cell, place: "a pointer to local memory", isAny: true };
    }
    if (isDangling) return { ...cell, place: "a dangling pointer", isAny: true };
    if (!target) return { ...cell, isAny: address !== 0n && !this.#tree.outcome.regionOf };
    const name = this.#nameOf(target, holder);
    return { ...cell, place: pointerOffset(node) === 0n ? name : `${name} + ${pointerOffset(node)} bytes` };
  }

  #nameOf(target: MemoryRegion, holder: string): string {
    if (target.kind === "buffer") {
      return this.#names.get(this.#tree.encoded.buffers[this.#tree.bufferIndex(target)]!.value) ?? target.name;
    }
    if (target.kind !== "heap" && target.kind !== "constant") return target.name;
    if (!this.#blocks.has(target)) this.#blocks.set(target, `the memory behind ${holder}`);
    return this.#blocks.get(target)!;
  }
}

/** Buffers are named as in `first`. Throws a `Fault` if a returned memref points to no live memory. */
export function observe(
  tree: ResultTree,
  { results, variables = [], effects = [] }: Observables,
  first = tree,
): Observation {
  const { signature, encoded, outcome } = tree;
  const names = new Map(first.encoded.buffers.map(({ value, name }) => [value, name]));
  const [atCalls, observer] = [new ObservationBuilder(tree, names, true), new ObservationBuilder(tree, names)];
  if (effects.length > 0) atCalls.effects(effects);
  if (!outcome.fault && outcome.exitCode === undefined) {
    for (const result of results) observer.result(result);
    const tensors = parametersOf(signature).filter(({ source }) => source?.kind === "buffer" && source.isTensor);
    encoded.buffers.forEach(({ name, value }, index) => {
      if (!tensors.some((tensor) => tensor.name === name))
        observer.items.set(value, observer.observed(name, tree.buffer(index)));
    });
    for (const [name, node] of variables) observer.items.set(name, observer.observed(name, node));
    observer.blocks();
  }
  observer.text("the output", outcome.stdout);
  // What a failed assertion prints names its file and line.
  if (!outcome.fault) observer.text("the error output", outcome.stderr);
  return atCalls.items.size > 0 ? new Map([...atCalls.items, ...observer.items]) : observer.items;
}
