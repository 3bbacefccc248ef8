// The inputs of a comparison, in the order that they are tried.
import type { Scalar } from "../../protocol/index.ts";
import { intToJson } from "../../values/scalars.ts";
import type { Filling, Form, Sample, Slot } from "./form.ts";
import type { Dice, Style } from "./numbers.ts";
import { mixed, STYLES } from "./styles.ts";

const MOST_BITS_TO_EXHAUST = 16;

/** Beside buffers, an integer is often their length, so it mostly keeps the value that they were sized for. */
function draw(form: Form, style: Style, dice: Dice): Filling {
  const hasBuffers = form.slots.some(({ place }) => place === "buffer");
  const keepsSizes = hasBuffers && dice.fraction() < 0.6;
  const nullable = form.slots.filter(({ place }) => place === "null").length;
  // Most inputs have no null, which would end many a run early.
  const shareOfNulls = nullable > 0 && dice.fraction() < 0.3 ? 1.5 / (nullable + 1) : 0;
  return form.slots.map(({ type, place, initial }) => {
    if (place === "null") return [dice.fraction() < shareOfNulls];
    const mayBeSize = hasBuffers && place === "scalar" && type.kind === "int" && type.bits > 1;
    if (mayBeSize && (keepsSizes || dice.fraction() < 0.3)) return initial;
    return dice.numbers(mayBeSize ? mixed : style, type, initial.length);
  });
}

/** Endless. Every other one is in the main form. */
export function* drawnSamples(main: Form, others: Iterator<Form>, dice: Dice): Generator<Sample> {
  const forms = [main];
  for (let count = 0; ; count++) {
    const fresh = count % 2 === 1 ? (others.next().value as Form | undefined) : undefined;
    if (fresh) {
      forms.push(fresh);
      yield { form: fresh, filling: fresh.initial };
    }
    const form = count % 2 === 0 ? main : (fresh ?? dice.pick(forms));
    yield { form, filling: draw(form, STYLES[count % STYLES.length]!, dice) };
  }
}

const bitsOf = ({ type, initial }: Slot): number => (type.kind === "int" ? type.bits * initial.length : Infinity);

/** How many inputs there are, if they are few enough to try them all. A request cannot spell every NaN. */
export function countOfAll(form: Form): number | undefined {
  const bits = form.slots.reduce((sum, slot) => sum + bitsOf(slot), 0);
  return form.isComplete && bits <= MOST_BITS_TO_EXHAUST ? 2 ** bits : undefined;
}

export function* allFillings({ slots }: Form, count: number): Generator<Filling> {
  for (let number = 0; number < count; number++) {
    let rest = number;
    const take = (bits: number): Scalar => {
      const signed = (rest << (32 - bits)) >> (32 - bits);
      rest >>= bits;
      return intToJson(signed, bits);
    };
    yield slots.map(({ type, initial }) => initial.map(() => take(type.bits)));
  }
}
