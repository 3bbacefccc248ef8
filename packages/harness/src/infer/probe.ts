// Runs a guess in the interpreter, again and again with what its sketches learn, until they learn no more.
import { type BufferAccess, interpret, type InterpreterOutcome } from "@phiddle/interpreter";
import { type Diagnostic, Fault, type Instruction } from "@phiddle/ir";
import { type EncodedBuffer, encodeInputs } from "../values/encode.ts";
import { overrunWarning } from "./declared.ts";
import { Footprint } from "./footprint.ts";
import { givenBuffers } from "./given.ts";
import type { GeneratedInputs, InputCandidate } from "./guess.ts";

const MOST_RESTARTS = 600;
/** For this many restarts, the cost of filling the given buffers is not charged. */
const MOST_FREE_RESTARTS = 32;
/** Data of a new type can lead a run to accesses of yet another type, so the changes are bounded. */
const MOST_RETYPINGS = 3;
/** What it costs to set a run up, in steps. */
const COST_OF_RUN = 3000;

interface UsedBuffer extends Pick<EncodedBuffer, "name" | "value"> {
  readonly isGiven: boolean;
  readonly footprint: Footprint;
}

export interface ProbeResult extends GeneratedInputs {
  /** Absent if the profiles never reached a fixed point. */
  readonly outcome: InterpreterOutcome | undefined;
  readonly buffers: readonly UsedBuffer[];
  /** One for each instruction that went outside a declared size. */
  readonly warnings: readonly Diagnostic[];
}

/** Work is counted in steps rather than time, so that inference gives the same inputs on every machine. */
export interface Effort {
  spent: number;
}

const OUT_OF_DATE = new Fault("limit", "the trial's inputs are out of date");

const costOfFilling = (buffers: readonly UsedBuffer[]): number =>
  buffers.reduce((sum, { footprint }) => sum + footprint.size, 0) / 2;

function runOnce(candidate: InputCandidate, isTight: boolean, maxSteps: number, effort: Effort): ProbeResult {
  const { inputs, profilees } = candidate.generate(isTight);
  const encoded = encodeInputs(candidate.entryPoint, inputs);
  const profileOfBuffer = encoded.buffers.map(({ value }) => profilees.get(value));
  // A profile's offsets are relative to its pointer, which for a global is always the buffer's start.
  const globals = new Set(encoded.globals.values());
  const leads = encoded.buffers.map(({ value }, index) => (globals.has(index) ? 0 : (value.offset ?? 0)));
  const footprints = encoded.buffers.map(({ bytes }) => new Footprint(bytes.length, candidate.given.pins !== undefined));
  const warnings = new Map<Instruction, Diagnostic>();
  const onAccess = (access: BufferAccess): void => {
    const { kind, buffer, inst } = access;
    const [{ name }, footprint, profile] = [encoded.buffers[buffer]!, footprints[buffer]!, profileOfBuffer[buffer]];
    const readsInput = footprint.note(access);
    // No instruction copies a `byval` argument.
    if (!profile || !inst) return;
    const use = leads[buffer] ? { ...access, offset: access.offset - leads[buffer] } : access;
    if (profile.note(use, readsInput)) throw OUT_OF_DATE;
    const overrun = !profile.isMemref && kind !== "claim" && footprint.holds(access) && profile.overrunBy(use);
    if (overrun && !warnings.has(inst)) warnings.set(inst, overrunWarning(use, name, overrun));
  };
  const outcome = interpret(candidate.entryPoint.program, encoded, {
    maxSteps,
    deadline: candidate.entryPoint.deadline,
    onAccess,
  });
  profileOfBuffer.forEach((profile, index) => {
    if (profile?.isOnlyWritten && outcome.buffers[index]!.provenances?.size) profile.holdsPointers = true;
  });
  const isCurrent = outcome.fault !== OUT_OF_DATE;
  const given = givenBuffers(candidate.given);
  const buffers = encoded.buffers.map(({ name, value }, index) => ({
    name,
    value,
    isGiven: given.has(value),
    footprint: footprints[index]!,
  }));
  effort.spent += COST_OF_RUN + outcome.work + costOfFilling(buffers);
  return { inputs, profilees, buffers, outcome: isCurrent ? outcome : undefined, warnings: [...warnings.values()] };
}

/** A key of all in the profiles that affects the generated inputs. */
function profileKey(candidate: InputCandidate, isTight: boolean): string {
  const facts = candidate.profilees().map(({ dtype, isRead, fields, extent, lead }) => {
    const isMixed = new Set(fields.values()).size > 1 || dtype === "ptr";
    return [dtype, isRead, isMixed && fields.size, isTight && [extent, lead]];
  });
  return JSON.stringify(facts);
}

/** `isTight` generates buffers with no spare capacity. */
export function probe(candidate: InputCandidate, isTight: boolean, maxSteps: number, effort: Effort): ProbeResult {
  let mostSpent = effort.spent + 4 * maxSteps + MOST_RESTARTS * COST_OF_RUN;
  for (let restarts = 0, retypings = 0; ; restarts++) {
    const before = profileKey(candidate, isTight);
    const result = runOnce(candidate, isTight, maxSteps, effort);
    // Large given buffers must not leave the others without the restarts that they need to grow.
    if (restarts < MOST_FREE_RESTARTS) mostSpent += costOfFilling(result.buffers.filter(({ isGiven }) => isGiven));
    const isCurrent = !candidate.updateProfiles(result.outcome?.fault?.status === "ub") && result.outcome;
    const isSettled = isCurrent && (profileKey(candidate, isTight) === before || ++retypings > MOST_RETYPINGS);
    if (isSettled || restarts >= MOST_RESTARTS || effort.spent > mostSpent) return result;
  }
}
