// What legalising one function keeps: the parts of each value so far, and where new nodes go.
import { isConstant, laneCount, memberCount, memberOf, tabulate } from "@phiddle/ir";
import type { Constant, DataLayout, Instruction, IrFunction, Local, Value } from "@phiddle/ir";
import { Code, constant, i32 } from "../machine/code.ts";
import { variable, type Node } from "../machine/graph.ts";
import type { Signature } from "../machine/opcodes.ts";
import { externalGlobal, type Symbols } from "../symbols.ts";
import { Frame } from "./frame.ts";
import { integerConstant } from "./integers.ts";
import { fromLanes, laneOf, type Parts } from "./lanes.ts";
import { resizeLanes } from "./pieces.ts";
import { integerShape, isMask, livesInMemory, partTypes, shapeOf, type Shape } from "./shapes.ts";

export class Context {
  readonly code = new Code();
  /** The block before the body. */
  readonly prologue = this.code.block;
  readonly symbols: Symbols;
  readonly layout: DataLayout;
  readonly frame: Frame;
  /** Of the WebAssembly function. */
  readonly signature: Signature;
  readonly params: readonly Node[];
  readonly #parts: (Parts | undefined)[];
  readonly #maskShapes = new Map<Value, Shape>();
  readonly #constants = new Map<Constant, Parts>();

  constructor(fn: IrFunction, symbols: Symbols) {
    this.symbols = symbols;
    this.layout = fn.module.layout;
    this.frame = new Frame(this.code, symbols);
    this.signature = symbols.signature(fn);
    this.params = this.signature.params.map(variable);
    this.#parts = Array.from({ length: fn.valueCount });
  }

  define(value: Local, parts: Parts): void {
    this.#parts[value.id] = parts;
  }

  /** Notes that the instruction's pieces have another shape than `shapeOf` says. Only masks do. */
  shaped(inst: Instruction, shape: Shape, pieces: Parts): Parts {
    if (isMask(inst.type)) this.#maskShapes.set(inst, integerShape(shape.laneBytes));
    return pieces;
  }

  /** The shape that costs nothing to get a value in. */
  shape(value: Value): Shape | undefined {
    return this.#maskShapes.get(value) ?? shapeOf(value.type);
  }

  /** A mask is made to have lanes as wide as those of `shape`. */
  parts(value: Value, shape?: Shape): Parts {
    if (!isMask(value.type)) return isConstant(value) ? this.#constant(value) : this.#parts[value.id]!;
    const toBytes = (shape ?? shapeOf(value.type)!).laneBytes;
    if (isConstant(value)) return fromLanes(this.code, value.type, this.#members(value), integerShape(toBytes));
    const fromBytes = this.shape(value)!.laneBytes;
    const resizing = { length: laneCount(value.type), fromBytes, toBytes, isSigned: true };
    return resizeLanes(this.code, this.#parts[value.id]!, resizing);
  }

  /** Of a value with one part; the low limb of a wide integer. */
  word(value: Value): Node {
    return this.parts(value)[0]!;
  }

  lane(value: Value, index: number): Parts {
    if (value.type.kind !== "vector") return this.parts(value);
    if (isConstant(value)) return this.parts(memberOf(value, index)!);
    const shape = this.shape(value);
    return laneOf(this.code, value.type, this.parts(value, shape), index, shape);
  }

  #members(value: Constant): Parts[] {
    return tabulate(memberCount(value.type), (index) => this.parts(memberOf(value, index)!));
  }

  #constant(value: Constant): Parts {
    if (!this.#constants.has(value)) this.#constants.set(value, this.#makeConstant(value));
    return this.#constants.get(value)!;
  }

  #makeConstant(value: Constant): Parts {
    if (livesInMemory(value.type)) return [i32(this.symbols.addressOfConstant(value))];
    switch (value.kind) {
      case "int":
        return integerConstant(value.type.bits, value.value);
      case "float":
        return [constant(partTypes(value.type)[0]!, value.bits)];
      case "symbol":
        if (!this.symbols.isExternal(value.name)) return [i32(this.symbols.addressOf(value.name))];
        return [this.code.within(this.prologue, () => this.code.getGlobal(externalGlobal(value.name)))];
      case "list":
      case "bytes":
        return fromLanes(this.code, value.type, this.#members(value));
      case "zero":
      case "undef":
      case "poison":
        return partTypes(value.type).map((type) => constant(type, 0));
      default:
        throw new Error(`a prepared module has no operand of the kind ${value.kind}`);
    }
  }
}
