// What legalising one function keeps: the parts of each value so far, and where new nodes go.
import { isConstant, laneCount, memberCount, memberOf, tabulate } from "@phiddle/ir";
import type { Constant, DataLayout, Instruction, IrFunction, Local, Value } from "@phiddle/ir";
import { constant, i32, MachineBuilder } from "../machine/code.ts";
import { type MachineNode, variable } from "../machine/graph.ts";
import type { WasmSignature } from "../machine/opcodes.ts";
import { externalGlobal, type Symbols } from "../symbols.ts";
import { StackFrame } from "./frame.ts";
import { integerConstant } from "./scalar/integers.ts";
import { fromLanes, laneOf, type ValueParts } from "./vector/lanes.ts";
import { resizeLanes } from "./vector/pieces.ts";
import { integerShape, isMask, livesInMemory, partTypes, shapeOf, type SimdShape } from "./shapes.ts";

export class LegaliseContext {
  readonly code = new MachineBuilder();
  /** The block before the body. */
  readonly prologue = this.code.block;
  readonly symbols: Symbols;
  readonly layout: DataLayout;
  readonly frame: StackFrame;
  /** Of the WebAssembly function. */
  readonly signature: WasmSignature;
  readonly params: readonly MachineNode[];
  readonly #parts: (ValueParts | undefined)[];
  readonly #maskShapes = new Map<Value, SimdShape>();
  readonly #constants = new Map<Constant, ValueParts>();

  constructor(fn: IrFunction, symbols: Symbols) {
    this.symbols = symbols;
    this.layout = fn.module.layout;
    this.frame = new StackFrame(this.code, symbols);
    this.signature = symbols.signature(fn);
    this.params = this.signature.params.map(variable);
    this.#parts = Array.from({ length: fn.valueCount });
  }

  define(value: Local, parts: ValueParts): void {
    this.#parts[value.id] = parts;
  }

  /** Records that the instruction's pieces have another shape than `shapeOf` says, which happens only for masks. */
  shaped(inst: Instruction, shape: SimdShape, pieces: ValueParts): ValueParts {
    if (isMask(inst.type)) this.#maskShapes.set(inst, integerShape(shape.laneBytes));
    return pieces;
  }

  /** The shape that a value is held in. */
  shape(value: Value): SimdShape | undefined {
    return this.#maskShapes.get(value) ?? shapeOf(value.type);
  }

  /** A mask is converted to lanes as wide as those of `shape`. */
  parts(value: Value, shape?: SimdShape): ValueParts {
    if (!isMask(value.type)) return isConstant(value) ? this.#constant(value) : this.#parts[value.id]!;
    const toBytes = (shape ?? shapeOf(value.type)!).laneBytes;
    if (isConstant(value)) return fromLanes(this.code, value.type, this.#members(value), integerShape(toBytes));
    const fromBytes = this.shape(value)!.laneBytes;
    const resizing = { length: laneCount(value.type), fromBytes, toBytes, isSigned: true };
    return resizeLanes(this.code, this.#parts[value.id]!, resizing);
  }

  /** The first part: the whole of a scalar, or the low limb of a wide integer. */
  word(value: Value): MachineNode {
    return this.parts(value)[0]!;
  }

  lane(value: Value, index: number): ValueParts {
    if (value.type.kind !== "vector") return this.parts(value);
    if (isConstant(value)) return this.parts(memberOf(value, index)!);
    const shape = this.shape(value);
    return laneOf(this.code, value.type, this.parts(value, shape), index, shape);
  }

  #members(value: Constant): ValueParts[] {
    return tabulate(memberCount(value.type), (index) => this.parts(memberOf(value, index)!));
  }

  #constant(value: Constant): ValueParts {
    if (!this.#constants.has(value)) this.#constants.set(value, this.#makeConstant(value));
    return this.#constants.get(value)!;
  }

  #makeConstant(value: Constant): ValueParts {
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
