// Looks into data: the parts of each, what a pointer leads to, and a short text.
import type { Allocation, Lane } from "@phiddle/interpreter";
import { type ArrayData, type DataType, PTR, type ScalarData } from "@phiddle/ir";
import { hexText, scalarText } from "../format.ts";
import type { PointerNames } from "../pointers.ts";
import { absenceOf, type Datum, memberOf, type PausedMemory, readDatum, variantOf } from "./data.ts";
import { arrayOf, bytesOf, filling, typeAt } from "./ir-types.ts";

/** A text shows so many parts, at any depth. */
const MAX_PARTS_IN_TEXT = 12;
const MAX_CHARACTERS = 48;
/** How many data are looked at for the pointers that give heap blocks their types. */
const MAX_TRACED = 1000;

export interface NamedDatum {
  /** Tells it from its siblings, at every step. */
  readonly key: string;
  readonly name: string;
  readonly datum: Datum;
  readonly line?: number;
}

/** A list that may be too long to make. */
export interface Parts {
  readonly length: number;
  at(index: number): NamedDatum | undefined;
}

const isNumber = (type: DataType): boolean => type.kind === "scalar" || type.kind === "unknown";
const isCharacter = (type: DataType): boolean =>
  type.kind === "scalar" && type.notation === "character" && type.bits === 8;
const isPrintable = (code: bigint): boolean => (code >= 0x20 && code < 0x7f) || code === 9n || code === 10n;

function numberText(
  lane: Lane,
  { type, bits, isUnsigned, notation, enumerators }: ScalarData,
  names: PointerNames,
): string {
  const text = scalarText(lane, type, names, isUnsigned);
  if (lane.taint) return text;
  const enumerator = enumerators?.find(({ value }) => BigInt.asUintN(bits, value) === lane.bits);
  if (enumerator) return enumerator.name;
  if (notation === "hex") return hexText(lane.bits, bits);
  if (notation === "boolean" && lane.bits <= 1n) return String(lane.bits === 1n);
  if (notation === "character" && lane.bits >= 0x20 && lane.bits < 0x7f) {
    return `${text} '${String.fromCharCode(Number(lane.bits))}'`;
  }
  // Only IR calls one bit true or false. In the source it is a bit-field.
  return bits === 1 && isUnsigned !== undefined ? String(isUnsigned ? lane.bits : -lane.bits) : text;
}

/** The text up to a NUL or the end, if all of it can be printed. */
function stringText(datum: Datum, { element, length = 0, stride }: ArrayData): string | undefined {
  let text = "";
  for (let index = 0; index < length; index++) {
    if (index === MAX_CHARACTERS) return `${JSON.stringify(text)}…`;
    const lane = readDatum(memberOf(datum, { type: element, offset: index * stride }));
    if (typeof lane === "string" || lane.taint) return undefined;
    if (lane.bits === 0n) break;
    if (!isPrintable(lane.bits)) return undefined;
    text += String.fromCharCode(Number(lane.bits));
  }
  return text ? JSON.stringify(text) : undefined;
}

export class Inspector {
  readonly #memory: PausedMemory;
  readonly #names: PointerNames;
  readonly #declaredType: (allocation: Allocation) => DataType;
  /** The types that the source gives to allocations, which come before those of the IR. */
  readonly sourceTypes = new Map<Allocation, DataType>();

  constructor(memory: PausedMemory, names: PointerNames, declaredType: (allocation: Allocation) => DataType) {
    this.#memory = memory;
    this.#names = names;
    this.#declaredType = declaredType;
  }

  /** All that an allocation holds. */
  contentsOf(allocation: Allocation): Datum {
    return this.#memory.datum(allocation, this.sourceTypes.get(allocation) ?? this.#declaredType(allocation));
  }

  /** Gives each heap block the type of the first typed pointer to its start that the roots lead to. */
  traceTypes(roots: readonly Datum[]): void {
    const queue = [...roots];
    for (const datum of queue) {
      const { type } = datum;
      if (type.kind === "pointer") {
        const lane = readDatum(datum);
        const block = typeof lane === "string" ? undefined : this.#memory.targetOf(lane);
        const target = type.target?.();
        const isAtStart = block?.kind === "heap" && typeof lane !== "string" && Number(lane.bits) === block.start;
        if (!isAtStart || !target?.bits || target.bits > 8 * block.size || this.sourceTypes.has(block)) continue;
        this.sourceTypes.set(block, filling(target, block.size));
        queue.push(this.contentsOf(block));
      } else if (!isNumber(type.kind === "array" ? type.element : type)) {
        const parts = this.partsOf(datum);
        for (let index = 0; index < parts.length && queue.length < MAX_TRACED; index++)
          queue.push(parts.at(index)!.datum);
      }
    }
  }

  /** A pointer's parts are those of what it points at. */
  partsOf(datum: Datum): Parts {
    const { type } = datum;
    if (absenceOf(datum)) return [];
    switch (type.kind) {
      case "scalar":
        return [];
      case "unknown":
        return this.partsOf({ ...datum, type: bytesOf(Math.floor(type.bits / 8)) });
      case "pointer": {
        const target = this.follow(datum);
        if (!target) return [];
        const isLone = target.type.kind === "scalar" || target.type.kind === "pointer";
        return isLone ? [{ key: "*", name: "*", datum: target }] : this.partsOf(target);
      }
      case "array":
        return {
          length: type.length ?? 0,
          at: (index) => ({
            key: String(index),
            name: `[${index}]`,
            datum: memberOf(datum, { type: type.element, offset: index * type.stride }),
          }),
        };
      case "struct":
        return type.members.map((it, index) => ({ key: String(index), name: it.name, datum: memberOf(datum, it) }));
      case "variants": {
        const variant = variantOf(datum, type);
        return typeof variant === "string" ? [] : this.partsOf(memberOf(datum, variant));
      }
    }
  }

  summaryOf(datum: Datum, budget = { parts: MAX_PARTS_IN_TEXT }): string {
    const { type } = datum;
    if (type.kind === "scalar" || type.kind === "pointer") {
      const lane = readDatum(datum);
      if (typeof lane === "string") return lane;
      return type.kind === "scalar" ? numberText(lane, type, this.#names) : scalarText(lane, PTR, this.#names);
    }
    const absence = absenceOf(datum);
    if (absence) return absence;
    if (type.kind === "unknown" && type.bits === 0) return "of unknown layout";
    if (type.kind === "array" && type.length === undefined) return "of unknown length";
    if (type.kind === "variants") {
      const variant = variantOf(datum, type);
      if (typeof variant === "string") return variant;
      const isBare = variant.type.kind === "struct" && variant.type.members.length === 0;
      return isBare ? variant.name : `${variant.name} ${this.summaryOf(memberOf(datum, variant), budget)}`;
    }
    const string = type.kind === "array" && isCharacter(type.element) ? stringText(datum, type) : undefined;
    if (string) return string;

    const parts = this.partsOf(datum);
    const texts: string[] = [];
    while (texts.length < parts.length && budget.parts-- > 0) {
      const { name, datum: part } = parts.at(texts.length)!;
      const label = type.kind === "struct" && !/^(\.|__)\d+$/.test(name) ? `${name}: ` : "";
      texts.push(label + this.summaryOf(part, budget));
    }
    if (texts.length < parts.length) texts.push("…");
    return type.kind === "struct" ? `{${texts.join(", ")}}` : `[${texts.join(", ")}]`;
  }

  /** A typed pointer into an array of its type leads to the rest of that array. An untyped one finds what lies there. */
  follow(pointer: Datum): Datum | undefined {
    if (pointer.type.kind !== "pointer") return undefined;
    const lane = readDatum(pointer);
    if (typeof lane === "string") return undefined;
    const allocation = this.#memory.targetOf(lane);
    if (!allocation) return undefined;
    const offset = Number(lane.bits) - allocation.start;
    const room = allocation.size - offset;
    const found = typeAt(this.contentsOf(allocation).type, 8 * offset);
    const element = pointer.type.target?.();
    if (!element || element.kind === "unknown") return this.#memory.datum(allocation, found ?? bytesOf(room), offset);
    const extent = allocation.kind === "buffer" ? 8 * room : found?.kind === "array" ? found.bits : 0;
    const count = element.bits > 0 ? Math.floor(extent / element.bits) : 0;
    return this.#memory.datum(allocation, count > 1 ? arrayOf(element, count) : element, offset);
  }
}
