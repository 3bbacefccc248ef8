// Constants as lanes.
import { type Constant, memberCount, memberOf, type Origin, type SymbolConstant } from "@phiddle/ir";
import { definedLane, type Lane, maskOf, poisonLane, undefLane } from "./lanes.ts";
import type { ValueShapes } from "./shapes.ts";

/** The lanes of a constant operand, which is used at `origin`. */
export function constantLanes(
  constant: Constant,
  shapes: ValueShapes,
  origin: Origin | undefined,
  symbolLane: (symbol: SymbolConstant) => Lane,
): Lane[] {
  const lanes: Lane[] = [];
  const add = (part: Constant): void => {
    if (part.kind === "int") return void lanes.push(definedLane(part.value));
    if (part.kind === "float") return void lanes.push(definedLane(part.bits));
    if (part.kind === "symbol") return void lanes.push(symbolLane(part));
    const [run] = shapes.of(part.type).runs;
    if (!run) return;
    for (let index = 0; index < memberCount(part.type); index++) add(memberOf(part, index)!);
    if (run.type !== part.type) return;
    const cause = { reason: `the constant '${part.kind}' was used`, origin };
    if (part.kind === "poison") lanes.push(poisonLane(cause));
    else lanes.push(undefLane(cause, part.kind === "undef" ? maskOf(run.width) : 0n));
  };
  add(constant);
  return lanes;
}
