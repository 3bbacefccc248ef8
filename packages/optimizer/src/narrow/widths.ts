// Chooses the width of the lanes for each instruction on integer vectors. Going forwards finds its *floor*, the width
// that its operands come in. Going backwards finds its *demand*, how many low bits its users read.
import { type Instruction, isConstant, laneBits, laneCount, laneType, madeBy, type Value } from "@phiddle/ir";
import { RangeAnalysis } from "../analysis/ranges.ts";
import { splattedScalar } from "../analysis/splats.ts";
import { dataOf, fieldForm, type Form, LANE_WIDTHS, type LaneFacts, plainForm, readAt, widthOf } from "./forms.ts";
import { dotProductForm, idiomOf, saturatingForm } from "./idioms.ts";

const NARROWEST = 8;

const isIntVector = ({ type }: Value): boolean => type.kind === "vector" && type.element.kind === "int";
const hasIntLanes = (value: Value): boolean => isIntVector(value) && LANE_WIDTHS.includes(laneBits(value.type));
export const extensionOf = (value: Value): Instruction | undefined => madeBy(value, "sext", "zext");

/** Whether the instruction computes on lanes of integers, has no effect, and so may take another form. */
export function isNarrowable(inst: Instruction): boolean {
  if (inst.op === "icmp") return hasIntLanes(inst.operand(0));
  if (!hasIntLanes(inst) || inst.effect !== "pure") return false;
  if (inst.op === "trunc") return hasIntLanes(inst.operand(0));
  if (inst.op === "shufflevector") return !splattedScalar(inst);
  return inst.info.family === "integer" || inst.op === "select" || extensionOf(inst) !== undefined;
}

export class LaneWidths implements LaneFacts {
  readonly ranges = new RangeAnalysis();
  readonly #instructions: readonly Instruction[];
  readonly #floors = new Map<Value, number>();
  readonly #idioms = new Map<Instruction, Form>();

  /** Definitions come before their uses. */
  constructor(instructions: readonly Instruction[]) {
    this.#instructions = instructions;
    for (const inst of instructions) {
      if (!isIntVector(inst)) continue;
      this.ranges.wrappedOf(inst);
      this.#floors.set(inst, this.#findFloor(inst));
    }
  }

  /** That of a mask is the width of what was compared. */
  floorOf(value: Value): number {
    if (isConstant(value) || value.type.kind !== "vector") return NARROWEST;
    return this.#floors.get(value) ?? Math.max(laneBits(value.type), NARROWEST);
  }

  /** The instructions that change, each before those that it reads. */
  chooseForms(): Map<Instruction, Form> {
    const demands = new Map<Value, number>();
    const demand = (value: Value, bits = laneBits(value.type)): void => {
      if (bits > (demands.get(value) ?? 0)) demands.set(value, bits);
    };
    for (const inst of this.#instructions) {
      if (isNarrowable(inst)) continue;
      for (const operand of inst.operands) if (isIntVector(operand)) demand(operand);
    }
    const forms = new Map<Instruction, Form>();
    for (const inst of this.#instructions.filter(isNarrowable).toReversed()) {
      const demanded = demands.get(inst);
      if (!demanded) continue;
      const form = this.#choose(inst, demanded);
      if (form) forms.set(inst, form);
      if (inst.op === "select" && isIntVector(inst.operand(0))) demand(inst.operand(0));
      if (form) for (const { value, bits } of form.reads) demand(value, bits);
      else if (extensionOf(inst)) demand(inst.operand(0), Math.min(demanded, laneBits(inst.operand(0).type)));
      else for (const operand of dataOf(inst)) demand(operand);
    }
    return forms;
  }

  #findFloor(inst: Instruction): number {
    if (splattedScalar(inst)) return NARROWEST;
    const floors = inst.operands.map((operand) =>
      laneType(operand.type).kind === "float" ? laneBits(operand.type) : this.floorOf(operand),
    );
    const widest = floors.reduce((a, b) => Math.max(a, b), NARROWEST);
    if (!isNarrowable(inst)) return laneBits(inst.type) === 1 ? widest : laneBits(inst.type);
    if (inst.op === "trunc" || extensionOf(inst)) return Math.min(widest, widthOf(inst));
    const idiom = idiomOf(inst, this);
    if (idiom && this.ranges.extensionFrom(inst, idiom.bits)) this.#idioms.set(inst, idiom);
    return (this.#idioms.get(inst) ?? plainForm(inst, widest, this))?.bits ?? widthOf(inst);
  }

  #choose(inst: Instruction, demand: number): Form | undefined {
    if (extensionOf(inst)) return undefined;
    if (inst.op === "trunc") return { bits: demand, reads: readAt(demand, inst.operands), emit: (_, [low]) => low! };
    const floor = this.floorOf(inst);
    if (inst.op === "icmp") return plainForm(inst, floor, this);
    const special = this.#idioms.get(inst) ?? saturatingForm(inst, demand, this);
    if (special) return special;
    if (demand < floor) {
      const field = floor > 2 * demand ? fieldForm(inst, demand, this) : undefined;
      if (field) return field;
      const early = plainForm(inst, demand, this);
      if (early && this.#mayTruncateFirst(inst, early)) return early;
    }
    const whole = LANE_WIDTHS.find((bits) => bits >= demand || this.ranges.extensionFrom(inst, bits))!;
    return plainForm(inst, Math.max(floor, whole), this) ?? dotProductForm(inst, this);
  }

  /** Whether the operands of a narrow form cost no more to truncate than the result would. */
  #mayTruncateFirst(inst: Instruction, { bits, reads }: Form): boolean {
    const [wide, ...others] = new Set(reads.map(({ value }) => value).filter((value) => this.floorOf(value) > bits));
    if (!wide) return true;
    if (others.length > 0 || laneCount(wide.type) > laneCount(inst.type)) return false;
    return !this.ranges.extensionFrom(inst, bits) || this.ranges.extensionFrom(wide, bits) !== undefined;
  }
}
