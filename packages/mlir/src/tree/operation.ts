// The tree of operations. An op's custom syntax and its generic form are read into the same shape.
import { Fault, signedValue, tinyList, type Origin, type Size } from "@phiddle/ir";
import { splitInto } from "../lists.ts";
import { DYNAMIC, type Attribute, type AttributeOf } from "./attributes.ts";
import type { MlirType } from "./types.ts";

export interface MlirValue {
  readonly name: string;
  readonly type: MlirType;
  /** Where it is defined. */
  origin: Origin;
  /** The op that it is a result of, or the block that it is an argument of. Absent while it has only been used. */
  owner: Operation | MlirBlock | undefined;
}

export class MlirBlock {
  readonly region: Region;
  readonly args = tinyList<MlirValue>();
  readonly operations: Operation[] = [];
  /** Without its `^`. */
  name: string | undefined = undefined;
  origin: Origin | undefined = undefined;
  /** Where the text lists its arguments, with its label if it has one. */
  head: Origin | undefined = undefined;

  constructor(region: Region) {
    this.region = region;
  }

  get terminator(): Operation {
    return this.operations.at(-1)!;
  }
}

export class Region {
  readonly owner: Operation;
  readonly blocks = tinyList<MlirBlock>();
  /** Of the closing brace, where an implicit terminator stands. */
  end: Origin | undefined = undefined;
  /**
   * Whether some value is used before its definition, here or in a nested region. Set only on an isolated op's region.
   */
  hasUseAboveDefinition = false;

  constructor(owner: Operation) {
    this.owner = owner;
  }

  get entry(): MlirBlock {
    return this.blocks[0]!;
  }
}

const NO_BLOCKS: readonly MlirBlock[] = [];

export class Operation {
  /** The current spelling, whichever the text used. */
  readonly name: string;
  readonly block: MlirBlock | undefined;
  readonly operands = tinyList<MlirValue>();
  readonly results = tinyList<MlirValue>();
  /** Includes the op's properties. */
  readonly attributes = new Map<string, Attribute>();
  readonly regions: Region[] = [];
  readonly successors: MlirBlock[] = [];
  /** The span of its name, where MLIR reports its errors. */
  readonly nameOrigin: Origin;
  /** From its results to its first region, or else to its end. */
  head: Origin;
  extent: Origin;
  /** Why the rest of a function or global could not be read or run. */
  fault: Fault | undefined = undefined;

  constructor(name: string, nameOrigin: Origin, block: MlirBlock | undefined) {
    this.name = name;
    this.block = block;
    this.nameOrigin = nameOrigin;
    this.head = nameOrigin;
    this.extent = nameOrigin;
  }

  get parent(): Operation | undefined {
    return this.block?.region.owner;
  }

  /** The blocks of all its regions. */
  get blocks(): readonly MlirBlock[] {
    if (this.regions.length <= 1) return this.regions[0]?.blocks ?? NO_BLOCKS;
    const blocks: MlirBlock[] = [];
    for (const region of this.regions) for (const block of region.blocks) blocks.push(block);
    return blocks;
  }

  /** Throws an error in MLIR's manner: `'arith.addf' op ...`. */
  fail(message: string): never {
    throw new Fault("invalid", `'${this.name}' op ${message}`, this.nameOrigin);
  }

  /** Throws for an op that is valid MLIR, but that Phiddle cannot run. */
  unsupported(what: string): never {
    throw new Fault("unsupported", `'${this.name}' ${what} is not supported`, this.nameOrigin);
  }

  /** Runs `work`, and gives this op's location to any fault that has none. */
  withLocation<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (error instanceof Fault) error.origin ??= this.nameOrigin;
      throw error;
    }
  }

  operand(index: number): MlirValue {
    return (
      this.operands[index] ?? this.fail(`expected ${index + 1} or more operands, but found ${this.operands.length}`)
    );
  }

  result(index = 0): MlirValue {
    return this.results[index] ?? this.fail(`expected ${index + 1} or more results, but found ${this.results.length}`);
  }

  region(index = 0): Region {
    return this.regions[index] ?? this.fail(`expected ${index + 1} or more regions`);
  }

  optional<Kind extends Attribute["kind"]>(name: string, kind: Kind): AttributeOf<Kind> | undefined {
    const attribute = this.attributes.get(name);
    if (attribute && attribute.kind !== kind)
      this.fail(`attribute '${name}' failed to satisfy constraint: ${kind} attribute`);
    return attribute as AttributeOf<Kind> | undefined;
  }

  attribute<Kind extends Attribute["kind"]>(name: string, kind: Kind): AttributeOf<Kind> {
    return this.optional(name, kind) ?? this.fail(`requires attribute '${name}'`);
  }

  integer(name: string): number {
    return Number(signedValue(this.attribute(name, "int").constant));
  }

  /** From an array, or from dense elements. */
  integers(name: string): number[] {
    const attribute = this.attributes.get(name);
    const wrong = (): never => this.fail(`attribute '${name}' must hold integers`);
    if (attribute?.kind === "dense") {
      const { type, elements } = attribute;
      const length = "shape" in type ? Number(type.shape[0] ?? 1) : elements.length;
      const all = Array.from({ length }, (_, index) => elements[index] ?? elements[0]!);
      return all.map((element) => (element.kind === "int" ? Number(signedValue(element)) : wrong()));
    }
    return this.attribute(name, "array").items.map((item) =>
      item.kind === "int" ? Number(signedValue(item.constant)) : wrong(),
    );
  }

  sizes(name: string): Size[] {
    return this.integers(name).map((size) => (size === DYNAMIC ? "?" : size));
  }

  /** The operands in the groups that `operandSegmentSizes` gives. */
  operandGroups(): MlirValue[][] {
    const sizes = this.integers(
      this.attributes.has("operand_segment_sizes") ? "operand_segment_sizes" : "operandSegmentSizes",
    );
    const total = sizes.reduce((sum, size) => sum + size, 0);
    if (total === this.operands.length) return splitInto(this.operands, sizes);
    return this.fail(
      `operand count (${this.operands.length}) does not match with the total size (${total}) specified in attribute 'operandSegmentSizes'`,
    );
  }
}

export const typesOf = (values: readonly MlirValue[]): MlirType[] => values.map(({ type }) => type);

export const definingOp = ({ owner }: MlirValue): Operation | undefined =>
  owner instanceof Operation ? owner : undefined;

/** The value of an integer that a constant op defines. */
export function constantInteger(value: MlirValue): bigint | undefined {
  const op = definingOp(value);
  const attribute = op?.name.endsWith(".constant") ? op.attributes.get("value") : undefined;
  return attribute?.kind === "int" ? signedValue(attribute.constant) : undefined;
}
