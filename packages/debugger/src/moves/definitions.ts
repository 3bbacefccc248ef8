// Goes to the step that computed a value.
import { visibleFrames } from "@phiddle/interpreter";
import { blockName, type Instruction } from "@phiddle/ir";
import { describeFrame } from "../frames.ts";
import type { Destination, Session } from "../session.ts";
import { firstsOf } from "../stops.ts";
import { findValue } from "../values/index.ts";
import { placeText } from "./place-text.ts";

/** A value by its name, in the call at a depth, at a step. */
export interface ValueAtStep {
  readonly step: number;
  readonly depth: number;
  readonly name: string;
}

const unknown = ({ step, name }: ValueAtStep): Destination => ({ step, remark: `${name} has no value here` });

/** The last step before `before` at which the call itself stood before one of the instructions. */
function lastInCall(
  session: Session,
  before: number,
  depth: number,
  instructions: ReadonlySet<Instruction>,
): number | undefined {
  const step = session.find(before, "backward", {
    maxDepth: depth,
    accepts: (state) => state.depth < depth || instructions.has(state.siteAt().inst),
  });
  return step !== undefined && session.standingAt(step).depth === depth ? step : undefined;
}

function toCall(session: Session, { step, depth, name }: ValueAtStep): Destination {
  const call = session.find(step, "backward", { maxDepth: depth - 1 });
  if (call === undefined) return { step: 0, remark: `${name} is an input of the run` };
  return { step: call, remark: `${name} is passed by the call ${placeText(session, call)}` };
}

function toEdge(session: Session, mention: ValueAtStep, phi: Instruction): Destination {
  const { stops } = session;
  const heads = stops.startsOf().filter(({ instructions }) => instructions[0]!.block === phi.block);
  const step = lastInCall(session, mention.step + 1, mention.depth, firstsOf(heads));
  if (step === undefined) return unknown(mention);
  const { arrival } = describeFrame(stops, visibleFrames(session.standingAt(step)).at(-1)!);
  const from = heads[0]!.line.block.predecessors.find(({ id }) => id === arrival?.from);
  const edge = from ? ` on the edge from '${blockName(from)}'` : "";
  return { step, remark: `${mention.name} took its value${edge}, ${placeText(session, step, phi.origin)}` };
}

export function toDefinition(session: Session, mention: ValueAtStep): Destination {
  const { step: from, depth, name } = mention;
  const found = findValue(session.entryPoint, session.standingAt(from), depth, name);
  if (!found) return unknown(mention);
  const { definition } = found;
  if (!definition) return toCall(session, mention);
  if (definition.op === "phi") return toEdge(session, mention, definition);
  const begun = lastInCall(session, from, depth, firstsOf([session.stops.of(definition)!]));
  if (begun === undefined) return unknown(mention);
  const step = session.find(begun, "forward", { maxDepth: depth }) ?? from;
  return { step, remark: `${name} was computed ${placeText(session, begun)}` };
}
