// The styles that numbers are drawn in: each input has one.
import type { Numeric, Distribution } from "./numbers.ts";

const small: Distribution = (rng) => () => rng.between(-2, 2);

const edges: Distribution = (rng) => (type) => rng.edge(type);

const constants: Distribution = (rng) => (type) => rng.constant(type);

const randomBits: Distribution = (rng) => (type) => rng.randomBits(type);

const positive: Distribution = (rng) => () => rng.between(1, 8);
const moderate: Distribution = (rng) => (type) => rng.moderate(type);

const echoes: Distribution = (rng) => (type) => rng.echo(type);

export const mixed: Distribution = (rng) => (type) => rng.pick([small, edges, constants, randomBits, moderate, echoes])(rng)(type);

/** Nearly all one number, so that a sum, a product or a bitwise reduction still shows each exception. */
const sparse: Distribution = (rng) => {
  const [usual, share] = [rng.pick([0, 0, 1, -1]), rng.pick([0.003, 0.03, 0.25])];
  const unusual = rng.pick([small, moderate, mixed])(rng);
  return (type) => (rng.fraction() < share ? unusual(type) : usual);
};

const uniform: Distribution = (rng) => {
  let number: Numeric | undefined;
  return (type) => (number ??= rng.pick([small, edges])(rng)(type));
};

/**
 * Simplest first, as a large kernel gets only a few inputs. The count is odd, so that alternating templates each meet
 * them all.
 */
export const DISTRIBUTIONS: readonly Distribution[] = [
  small,
  (rng) => () => rng.between(-9, -1),
  () => () => 0,
  moderate,
  (rng) => () => rng.pick([1, -1, 1, -1, 2, -2]),
  sparse,
  randomBits,
  mixed,
  positive,
  edges,
  constants,
  uniform,
  mixed,
];

export const MODERATE_DISTRIBUTIONS: readonly Distribution[] = [small, positive, moderate];
