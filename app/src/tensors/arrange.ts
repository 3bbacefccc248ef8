// Where each value stands. A buffer turns from input to output as the program runs, and must not move when it does.
import type { PlainValue, Tensor } from "@phiddle/protocol";

export type RunValue = Tensor | PlainValue;

interface Arrangement {
  readonly above: readonly RunValue[];
  readonly cards: readonly Tensor[];
  readonly below: readonly RunValue[];
}

const needsCard = (value: RunValue): value is Tensor => value.kind === "tensor" && value.elements.length > 1;

/** In the order of `finals`, and after those by name. */
export function arrange(values: readonly RunValue[], finals: readonly RunValue[]): Arrangement {
  const places = new Map(finals.map(({ name }, place) => [name, place]));
  const placeOf = ({ name }: RunValue): number => places.get(name) ?? finals.length;
  const sorted = values.toSorted(
    (one, other) => placeOf(one) - placeOf(other) || one.name.localeCompare(other.name, "en", { numeric: true }),
  );
  const isAbove = (value: RunValue): boolean => value.role === "result" || finals[placeOf(value)]?.role === "output";
  const singles = sorted.filter((value) => !needsCard(value));
  return {
    above: singles.filter(isAbove),
    cards: sorted.filter(needsCard),
    below: singles.filter((value) => !isAbove(value)),
  };
}
