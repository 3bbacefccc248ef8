// The styles that numbers are drawn in: each input has one.
import type { Numeric, Style } from "./numbers.ts";

const small: Style = (dice) => () => dice.between(-2, 2);

const edges: Style = (dice) => (type) => dice.edge(type);

const constants: Style = (dice) => (type) => dice.constant(type);

const wild: Style = (dice) => (type) => dice.wild(type);

const positive: Style = (dice) => () => dice.between(1, 8);
const tame: Style = (dice) => (type) => dice.tame(type);

const echoes: Style = (dice) => (type) => dice.echo(type);

export const mixed: Style = (dice) => (type) => dice.pick([small, edges, constants, wild, tame, echoes])(dice)(type);

/** Nearly all one number, so that a sum, a product or a bitwise reduction still shows each exception. */
const sparse: Style = (dice) => {
  const [usual, share] = [dice.pick([0, 0, 1, -1]), dice.pick([0.003, 0.03, 0.25])];
  const unusual = dice.pick([small, tame, mixed])(dice);
  return (type) => (dice.fraction() < share ? unusual(type) : usual);
};

const uniform: Style = (dice) => {
  let number: Numeric | undefined;
  return (type) => (number ??= dice.pick([small, edges])(dice)(type));
};

/**
 * Simplest first, as a large kernel gets only a few inputs. The count is odd, so that alternating templates each meet
 * them all.
 */
export const STYLES: readonly Style[] = [
  small,
  (dice) => () => dice.between(-9, -1),
  () => () => 0,
  tame,
  (dice) => () => dice.pick([1, -1, 1, -1, 2, -2]),
  sparse,
  wild,
  mixed,
  positive,
  edges,
  constants,
  uniform,
  mixed,
];

export const TAME_STYLES: readonly Style[] = [small, positive, tame];
