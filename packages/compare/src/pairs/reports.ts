// The two functions of each of Alive2's reports, and the arguments of its example.
import {
  floatFromBits,
  type IrFunction,
  isRunnableFormat,
  memberCount,
  memberType,
  type Note,
  type Origin,
  type Type,
} from "@phiddle/ir";
import { type JsonValue, type Pair, pairOf } from "@phiddle/protocol";
import { floatToJson, intToJson } from "@phiddle/protocol/buffers";
import type { SourceDocument } from "@phiddle/source";
import type { ResolvedPair } from "./checks.ts";

interface ReportPair {
  readonly first: IrFunction;
  readonly second: IrFunction;
  readonly verdict: readonly string[];
}

/** A solver may choose any size. A larger block is left to the search's own inputs. */
const MAX_BLOCK_BYTES = 4096;
/** One scalar: `#xff (255, -1)`, `pointer(non-local, block_id=1, offset=0) / Address=#x04`, `poison` or `-oo`. */
const SCALAR = /(?:[^,()<>{}]|\([^()]*\))+/g;
const FLOAT_WORDS = new Map(Object.entries({ NaN: NaN, "+oo": Infinity, "-oo": -Infinity }));

const FOUND_RIGHT =
  "Alive2 found this correct. Its report leaves out the data layout and may round float constants, so compare the IR that it was made from";
const FOUND_WRONG =
  "Alive2 found this wrong. Its example may need what no run here has, such as undef, the bits of a NaN or another data layout";

const remembered = new WeakMap<SourceDocument, ReportPair[]>();

function listReportPairs(document: SourceDocument): ReportPair[] {
  const { functions, reports } = document;
  let next = 0;
  const functionIn = (span: Origin | undefined): IrFunction | undefined =>
    span && (functions[next]?.extent?.start ?? Infinity) < span.end ? functions[next++] : undefined;
  const pair =
    remembered.get(document) ??
    reports.flatMap(({ source, target, verdict }) => {
      const [first, second] = [functionIn(source), functionIn(target)];
      return first && second ? [{ first, second, verdict }] : [];
    });
  remembered.set(document, pair);
  return pair;
}

export const findReportPairs = (document: SourceDocument): Pair[] =>
  listReportPairs(document).map(({ first, second }) => pairOf(first.name, second.name));

function bitsOf(text: string): bigint | undefined {
  const digits = /^#(x[\da-f]+|b[01]+)\b/.exec(text)?.[1];
  return digits === undefined ? undefined : BigInt(`0${digits}`);
}

/** `undefined` for `undef` and `any`, which leave the value open. */
function numberFor(text: string, type: Type): JsonValue | undefined {
  const bits = bitsOf(text);
  if (type.kind === "int") return bits === undefined ? undefined : intToJson(BigInt.asIntN(type.bits, bits), type.bits);
  if (type.kind !== "float" || !isRunnableFormat(type.format)) return undefined;
  if (bits !== undefined) return floatToJson(floatFromBits(type.format, BigInt.asUintN(type.bits, bits)));
  const value = /^[-+]?\d/.test(text) ? parseFloat(text) : FLOAT_WORDS.get(text);
  return value === undefined ? undefined : floatToJson(value);
}

class ExampleReader {
  /** By the numbers of the blocks of memory. */
  readonly #sizes = new Map<string, number>();
  /** The first argument that points into each. */
  readonly #owners = new Map<string, number>();

  constructor(verdict: readonly string[]) {
    for (const line of verdict.toReversed()) {
      const [, block, size] = /^Block (\d+) >\s*size: (\d+)/.exec(line) ?? [];
      if (block !== undefined) this.#sizes.set(block, Number(size));
    }
  }

  argument(text: string, type: Type, position: number): JsonValue | null {
    const scalars = (text.match(SCALAR) ?? []).map((scalar) => scalar.trim()).filter((scalar) => scalar !== "");
    if (type.kind === "ptr") return this.#pointer(scalars[0] ?? "", position);
    if (type.kind === "int" || type.kind === "float") return this.#scalar(scalars[0] ?? "", type) ?? null;
    const rest = scalars.toReversed();
    const value = this.#members(rest, type);
    return value !== undefined && rest.length === 0 ? value : null;
  }

  #scalar(text: string, type: Type): JsonValue | undefined {
    return text === "poison" ? text : numberFor(text, type);
  }

  /** Takes its scalars from the end of `rest`. A lane that is left open gets 0. */
  #members(rest: string[], type: Type): JsonValue | undefined {
    if (type.kind === "int" || type.kind === "float") {
      const text = rest.pop();
      return text === undefined ? undefined : (this.#scalar(text, type) ?? 0);
    }
    // Padding is listed, and holds nothing.
    if (type.kind === "array" && type.length === 0) return rest.pop() === undefined ? undefined : [];
    if (!memberType(type, 0) || memberCount(type) > rest.length) return undefined;
    const members = Array.from({ length: memberCount(type) }, (_, at) => this.#members(rest, memberType(type, at)!));
    return members.every((member) => member !== undefined) ? members : undefined;
  }

  /** The example gives a block's size, and which pointers share it. Its bytes are made up. */
  #pointer(text: string, position: number): JsonValue | null {
    if (text === "null" || text === "poison") return text;
    const [, block = "", digits] = /^pointer\(non-local, block_id=(\d+), offset=(\d+)/.exec(text) ?? [];
    const [size, offset] = [this.#sizes.get(block) ?? 0, Number(digits)];
    // With no memory behind it, a pointer is just its address.
    const address = size === 0 ? bitsOf(text.split("Address=")[1] ?? "") : undefined;
    if (address !== undefined) return intToJson(BigInt.asIntN(64, address), 64);
    if (!(size > 0 && size <= MAX_BLOCK_BYTES && offset <= size)) return null;
    const arg = this.#owners.get(block);
    if (arg !== undefined) return { arg, offset };
    this.#owners.set(block, position);
    return { dtype: "i8", shape: [size], fill: { kind: "random", low: -128, high: 127, seed: position }, offset };
  }
}

/** The arguments under `Example:`. */
function exampleOf({ first, verdict }: ReportPair): ResolvedPair["example"] {
  const heading = verdict.indexOf("Example:");
  if (heading < 0) return undefined;
  const example = new ExampleReader(verdict);
  return first.params.map(({ name, type, id }) => {
    const [declaration, value = ""] = verdict[heading + 1 + id]?.split(" = ") ?? [];
    return declaration?.endsWith(`%${name}`) ? example.argument(value.replace(/\[based on.*/, ""), type, id) : null;
  });
}

/** What a report adds to a comparison, if these are its two functions. */
export function consultReport(
  document: SourceDocument,
  source?: string,
  target?: string,
): Omit<ResolvedPair, "requests"> {
  const pair = listReportPairs(document).find(({ first, second }) => first.name === source && second.name === target);
  if (!pair) return {};
  const says = (words: string): boolean => pair.verdict.some((line) => line.startsWith(words));
  const noteIf = (isSaid: boolean, message: string): Note | undefined =>
    isSaid ? { message, origin: pair.first.origin } : undefined;
  return {
    example: exampleOf(pair),
    assumption: noteIf(says("Transformation seems to be correct"), FOUND_RIGHT),
    omission: noteIf(says("Example:"), FOUND_WRONG),
  };
}
