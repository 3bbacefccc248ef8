// Narrowing of lanes, by demanded bits and value ranges. C promotes bytes and shorts to 32 bits, and the vectorisers
// keep its types. This does each operation on the narrowest lanes that give the same result, as a vector holds more of
// those. It extends as late as it can, and truncates as early.
//
//   %x = zext <16 x i8> %a to <16 x i32>
//   %y = mul <16 x i32> %x, splat (i32 77)     =>     the same on <16 x i16>
//   %z = lshr <16 x i32> %y, splat (i32 8)
//
// A narrow value is always exactly the low bits of the wide one. It is extended only if its range shows that nothing
// was lost. Phis keep their types.
import {
  Builder,
  Flag,
  type Instruction,
  intsLike,
  laneBits,
  laneCount,
  replaceUses,
  reversePostorder,
  type Value,
} from "@phiddle/ir";
import { splattedScalar } from "../../analysis/splats.ts";
import { fitsSigned, fitsUnsigned, type LowBits } from "../../narrow/forms.ts";
import { extensionOf, isNarrowable, LaneWidths } from "../../narrow/widths.ts";
import type { Pass } from "../../pass.ts";

/** Builds narrow values beside the wide ones, which stay as they are until all is built. */
class NarrowValues {
  readonly results = new Map<Value, Value>();
  readonly #widths: LaneWidths;

  constructor(widths: LaneWidths) {
    this.#widths = widths;
  }

  emit({ value, bits }: LowBits, builder: Builder): Value {
    const type = intsLike(value.type, bits);
    const [extension, scalar] = [extensionOf(value), splattedScalar(value)];
    if (extension && bits < laneBits(value.type)) {
      const source = extension.operand(0);
      const low = this.emit({ value: source, bits: Math.min(bits, laneBits(source.type)) }, builder);
      return builder.resize(low, type, extension.op === "sext" ? "sext" : "zext");
    }
    if (scalar) return builder.splat(builder.resize(scalar, intsLike(scalar.type, bits), "zext"), laneCount(type));
    const held = this.results.get(value) ?? value;
    const heldBits = laneBits(held.type);
    if (heldBits <= bits)
      return builder.resize(held, type, this.#widths.ranges.extensionFrom(value, heldBits) ?? "zext");
    // The back end packs lanes faster if it knows that they fit.
    const flags =
      (fitsUnsigned(this.#widths, value, bits) ? Flag.nuw : 0) | (fitsSigned(this.#widths, value, bits) ? Flag.nsw : 0);
    return builder.cast("trunc", held, type, flags);
  }
}

export const narrowLanes: Pass = {
  name: "narrow-lanes",
  run(fn) {
    const instructions = reversePostorder(fn).flatMap((block) => block.instructions());
    if (!instructions.some(isNarrowable)) return false;
    const widths = new LaneWidths(instructions);
    const values = new NarrowValues(widths);
    const replacements: [Instruction, Value][] = [];
    for (const [inst, form] of [...widths.chooseForms()].toReversed()) {
      const builder = Builder.before(inst);
      const operands = form.reads.map((read) => values.emit(read, builder));
      values.results.set(inst, form.emit(builder, operands));
      replacements.push([inst, values.emit({ value: inst, bits: laneBits(inst.type) }, builder)]);
    }
    // The last first, as one may stand for an earlier one.
    for (const [inst, wide] of replacements.toReversed()) replaceUses(inst, wide);
    return replacements.length > 0;
  },
};
