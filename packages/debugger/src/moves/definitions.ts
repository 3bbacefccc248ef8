// Goes to the step that computed a value, or to where it came from before that.
import { type ByteRange, visibleFrames, watchStep } from "@phiddle/interpreter";
import { type Block, blockName, type Instruction, isConstant } from "@phiddle/ir";
import { describeFrame } from "../frames.ts";
import type { Destination, Session } from "../session.ts";
import { firstsOf } from "../stops.ts";
import { findValue } from "../values/index.ts";
import { scopeAt, type VariableBinding } from "../values/scope.ts";
import {
  leadBeyondOperands,
  leadsOfStep,
  leadsToWrites,
  leadToDefinition,
  leadToSource,
  MAX_READS,
  producersOf,
  rangeOf,
  readsMemory,
} from "./leads.ts";
import { placeText } from "./place-text.ts";
import { toLastWrite } from "./writes.ts";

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

const bindingOf = (session: Session, { step, depth, name }: ValueAtStep): VariableBinding | undefined =>
  findValue(session.entryPoint, session.standingAt(step), depth, name)?.binding;

function toCall(
  session: Session,
  { step, depth, name }: ValueAtStep,
  { parts: [param] }: VariableBinding,
): Destination {
  const call = session.find(step, "backward", { maxDepth: depth - 1 });
  if (call === undefined) return { step: 0, remark: `${name} is an input of the run` };
  const { inst } = session.standingAt(step).siteAt(depth - 1);
  const argument = inst.operands[1 + (param?.kind === "param" ? param.id : Infinity)];
  const caller = { step: call, depth: session.standingAt(call).depth };
  const all = leadsOfStep(session, call);
  const passed = all.filter(({ text }) => bindingOf(session, { ...caller, name: text })?.parts[0] === argument);
  // What is passed as a copy, or by a library function, is none of the operands.
  const leads = passed.length > 0 || (argument && isConstant(argument)) ? passed : all;
  return { step: call, remark: `${name} is passed by the call ${placeText(session, call)}`, leads };
}

/** The edge on which a phi last took its value, before a step. */
interface Arrival {
  readonly step: number;
  readonly from: Block | undefined;
  /** The name of what it took, unless that is a constant. */
  readonly taken: string | undefined;
}

function arrivalOf(session: Session, before: number, depth: number, binding: VariableBinding): Arrival | undefined {
  const { stops } = session;
  const heads = stops.startsOf().filter(({ instructions }) => instructions[0]!.block === binding.step!.block);
  const step = lastInCall(session, before, depth, firstsOf(heads));
  if (step === undefined) return undefined;
  const { arrival } = describeFrame(stops, visibleFrames(session.standingAt(step)).at(-1)!);
  const from = heads[0]!.line.block.predecessors.find(({ id }) => id === arrival?.from);
  return { step, from, taken: binding.variable.operands(from?.id)[0] };
}

function toEdge(session: Session, mention: ValueAtStep, before: number, binding: VariableBinding): Destination {
  const arrival = arrivalOf(session, before, mention.depth, binding);
  if (!arrival) return unknown(mention);
  const { step, from, taken } = arrival;
  const edge = from ? ` on the edge from '${blockName(from)}'` : "";
  const remark = `${mention.name} took its value${edge}, ${placeText(session, step, binding.step!.origin)}`;
  return { step, remark, leads: taken === undefined ? [] : [leadToSource(taken, mention.name)] };
}

/** The steps at which a value's operation last began and ended, before a mention. */
function lastRun(
  session: Session,
  { step, depth }: ValueAtStep,
  definition: Instruction,
): [number, number] | undefined {
  const begun = lastInCall(session, step, depth, firstsOf([session.stops.of(definition)!]));
  return begun === undefined ? undefined : [begun, session.find(begun, "forward", { maxDepth: depth }) ?? step];
}

/** The argument of a region may be another name for a value outside it, as a scalar input of `linalg.generic` is. */
function aliasesOf(session: Session, step: number, depth: number, { parts: [part] }: VariableBinding): string[] {
  const { visible } = scopeAt(session.entryPoint, session.standingAt(step), depth);
  const first = [...visible.values()].find(({ parts }) => parts[0] === part);
  return first && part?.kind !== "symbol" ? [first.variable.name] : [];
}

/** The phis of a block take their values together, so for one that feeds another, `phisBefore` leaves out the last edge. */
export function toDefinition(session: Session, mention: ValueAtStep, phisBefore = mention.step + 1): Destination {
  const binding = bindingOf(session, mention);
  if (!binding) return unknown(mention);
  if (!binding.step) return toCall(session, mention, binding);
  if (binding.step.op === "phi") return toEdge(session, mention, phisBefore, binding);
  const run = lastRun(session, mention, binding.step);
  if (!run) return unknown(mention);
  const [begun, step] = run;
  const operands = [...new Set(binding.variable.operands(undefined))];
  const isArgument = operands.length === 0 && session.stops.of(binding.step)!.startsBlock;
  const names = isArgument ? aliasesOf(session, begun, mention.depth, binding) : operands;
  const beyond = leadBeyondOperands(session.stops, binding);
  const leads = [...(beyond ? [beyond] : []), ...names.map(leadToDefinition)];
  return { step, remark: `${mention.name} was computed ${placeText(session, begun)}`, leads };
}

function toStore(session: Session, name: string, [begun, ended]: [number, number], loads: Instruction[]): Destination {
  const { history } = session;
  const reads: ByteRange[] = [];
  watchStep(history, begun, (access) => {
    const isOwn = !access.isWrite && loads.includes(history.machine.state.visibleInstruction!);
    if (isOwn && reads.length < MAX_READS) reads.push(rangeOf(access));
  });
  const leads = leadsToWrites(session, begun, reads);
  if (leads.length === 1) return toLastWrite(session, ended, leads[0]!.move);
  const remark = leads.length > 0 ? "was gathered from several places" : "was read from no memory";
  return { step: ended, remark: `${name} ${remark} ${placeText(session, begun)}`, leads };
}

/** To the store that a value was loaded from, the return that gave it, or the definition of what a phi took. */
export function toSource(session: Session, mention: ValueAtStep): Destination {
  const { depth, name } = mention;
  const binding = bindingOf(session, mention);
  if (!binding?.step) return toDefinition(session, mention);
  if (binding.step.op === "phi") {
    const arrival = arrivalOf(session, mention.step + 1, depth, binding);
    if (arrival?.taken === undefined) return toDefinition(session, mention);
    return toDefinition(session, { step: arrival.step, depth, name: arrival.taken }, arrival.step);
  }
  const run = lastRun(session, mention, binding.step);
  if (!run) return unknown(mention);
  const loads = producersOf(session.stops, binding).filter(readsMemory);
  if (loads.length > 0) return toStore(session, name, run, loads);
  const step = run[1] - 1;
  if (step === run[0]) return { step: run[1], remark: `${name} was returned by a function that has no body here` };
  return { step, remark: `${name} is returned ${placeText(session, step)}`, leads: leadsOfStep(session, step) };
}
