// The random samples of a comparison, and the test case that an Alive2 report suggests.
import type { JsonValue } from "@phiddle/protocol";
import type { CompareSide } from "../sides/side.ts";
import { openArguments } from "./argument-mutations.ts";
import type { InputMutation, TestCase } from "./mutations.ts";
import { type Distribution, DISTRIBUTIONS, mixed, MODERATE_DISTRIBUTIONS, type Rng } from "./random.ts";
import type { Assignment, InputDomain, InputSample, InputTemplate } from "./template.ts";

/**
 * A random assignment. An integer beside buffers is often their length, so it mostly keeps the value that they were
 * sized for.
 */
function draw(template: InputTemplate, distribution: Distribution, rng: Rng): Assignment {
  const hasBuffers = template.slots.some(({ kind }) => kind === "buffer");
  const keepsSizes = hasBuffers && rng.fraction() < 0.6;
  const nullable = template.slots.filter(({ kind }) => kind === "null").length;
  // Most inputs have no null, which would end many a run early.
  const shareOfNulls = nullable > 0 && rng.fraction() < 0.3 ? 1.5 / (nullable + 1) : 0;
  const assignment = template.slots.map(({ type, kind, initial }) => {
    if (kind === "null") return [rng.fraction() < shareOfNulls];
    const mayBeSize = hasBuffers && kind === "scalar" && type.kind === "int" && type.bits > 1;
    if (mayBeSize && (keepsSizes || rng.fraction() < 0.3)) return initial;
    return rng.numbers(mayBeSize ? mixed : distribution, type, initial.length);
  });
  return template.admit(assignment);
}

/** An endless stream of random samples. Half use the main template; a long template gets only two. */
export function* drawnSamples(main: InputTemplate, others: Iterator<InputTemplate>, rng: Rng): Generator<InputSample> {
  const templates = [main];
  for (let count = 0; ; count++) {
    const fresh = count % 2 === 1 ? (others.next().value as InputTemplate | undefined) : undefined;
    if (fresh) {
      if (!fresh.isLong) templates.push(fresh);
      yield { template: fresh, assignment: fresh.initial };
    }
    const template = count % 2 === 0 ? main : (fresh ?? rng.pick(templates));
    // Compiled code does not notice undefined behaviour, which wild numbers would bring about.
    const distributions = template.isCompiled || template.isLong ? MODERATE_DISTRIBUTIONS : DISTRIBUTIONS;
    yield { template, assignment: draw(template, distributions[count % distributions.length]!, rng) };
  }
}

/**
 * The test case of an Alive2 report's example, or `undefined` if the request fixes or limits an argument. It is one
 * mutation, so that shrinking leaves it alone.
 */
export function exampleCase(
  template: InputTemplate,
  side: CompareSide,
  domain: InputDomain,
  example: readonly (JsonValue | null)[],
): TestCase | undefined {
  const open = openArguments(side, domain);
  if (open.length < example.length || template.slots.some(({ bounds }) => bounds)) return undefined;
  const oddities = open.flatMap(({ name, type }, id) => {
    const value = example[id] ?? null;
    if (value === "poison" || value === "null") return `${name} is ${value}`;
    if (JSON.stringify(value).includes("poison")) return `${name} holds poison`;
    return type.kind === "ptr" && value !== null ? `${name} points as in the report` : [];
  });
  const mutation: InputMutation = {
    condition: oddities.join(" and "),
    kind: oddities.length > 0 ? "unusual" : "ordinary",
    targets: [],
    apply: ({ args, globals }) => ({ args: args.map((value, id) => example[id] ?? value), globals }),
  };
  return { sample: { template, assignment: template.initial }, mutations: [mutation] };
}
