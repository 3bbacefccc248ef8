// The inputs of a comparison, in the order that they are tried.
import type { JsonValue } from "@phiddle/protocol";
import type { Side } from "../side.ts";
import type { Domain, Filling, Form, Sample } from "./form.ts";
import type { Dice, Style } from "./numbers.ts";
import { mixed, STYLES, TAME_STYLES } from "./styles.ts";
import type { Trial, Twist } from "./twists.ts";
import { openArguments } from "./unusual.ts";

/**
 * A random assignment. An integer beside buffers is often their length, so it mostly keeps the value that they were
 * sized for.
 */
function draw(form: Form, style: Style, dice: Dice): Filling {
  const hasBuffers = form.slots.some(({ place }) => place === "buffer");
  const keepsSizes = hasBuffers && dice.fraction() < 0.6;
  const nullable = form.slots.filter(({ place }) => place === "null").length;
  // Most inputs have no null, which would end many a run early.
  const shareOfNulls = nullable > 0 && dice.fraction() < 0.3 ? 1.5 / (nullable + 1) : 0;
  const filling = form.slots.map(({ type, place, initial }) => {
    if (place === "null") return [dice.fraction() < shareOfNulls];
    const mayBeSize = hasBuffers && place === "scalar" && type.kind === "int" && type.bits > 1;
    if (mayBeSize && (keepsSizes || dice.fraction() < 0.3)) return initial;
    return dice.numbers(mayBeSize ? mixed : style, type, initial.length);
  });
  return form.admit(filling);
}

/** An endless stream of random samples. Half use the main template; a long template gets only two. */
export function* drawnSamples(main: Form, others: Iterator<Form>, dice: Dice): Generator<Sample> {
  const forms = [main];
  for (let count = 0; ; count++) {
    const fresh = count % 2 === 1 ? (others.next().value as Form | undefined) : undefined;
    if (fresh) {
      if (!fresh.isLong) forms.push(fresh);
      yield { form: fresh, filling: fresh.initial };
    }
    const form = count % 2 === 0 ? main : (fresh ?? dice.pick(forms));
    // Compiled code does not notice undefined behaviour, which wild numbers would bring about.
    const styles = form.isCompiled || form.isLong ? TAME_STYLES : STYLES;
    yield { form, filling: draw(form, styles[count % styles.length]!, dice) };
  }
}

/**
 * The test case of an Alive2 report's example, or `undefined` if the request fixes or limits an argument. It is one
 * mutation, so that shrinking leaves it alone.
 */
export function exampleTrial(
  form: Form,
  side: Side,
  domain: Domain,
  example: readonly (JsonValue | null)[],
): Trial | undefined {
  const open = openArguments(side, domain);
  if (open.length < example.length || form.slots.some(({ bounds }) => bounds)) return undefined;
  const oddities = open.flatMap(({ name, type }, id) => {
    const value = example[id] ?? null;
    if (value === "poison" || value === "null") return `${name} is ${value}`;
    if (JSON.stringify(value).includes("poison")) return `${name} holds poison`;
    return type.kind === "ptr" && value !== null ? `${name} points as in the report` : [];
  });
  const twist: Twist = {
    condition: oddities.join(" and "),
    kind: oddities.length > 0 ? "unusual" : "choice",
    targets: [],
    apply: ({ args, globals }) => ({ args: args.map((value, id) => example[id] ?? value), globals }),
  };
  return { sample: { form, filling: form.initial }, twists: [twist] };
}
