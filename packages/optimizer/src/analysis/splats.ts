// Recognises a vector that has one scalar in all its lanes.
import { madeBy, uniformInt, type Value } from "@phiddle/ir";

export function splattedScalar(value: Value): Value | undefined {
  const shuffle = madeBy(value, "shufflevector");
  const insertion = madeBy(shuffle?.operand(0), "insertelement");
  const isSplat = insertion && uniformInt(insertion.operand(2)) === 0n && shuffle!.indices.every((lane) => lane === 0);
  return isSplat ? insertion.operand(1) : undefined;
}
