// Runs a guess in the interpreter, again and again with what its sketches learn, until they learn no more.
import { type BufferAccess, interpret, type InterpreterOutcome } from "@phiddle/interpreter";
import { type Diagnostic, Fault, type Instruction } from "@phiddle/ir";
import { type EncodedBuffer, encodeInputs } from "../values/encode.ts";
import { overrunWarning } from "./declared.ts";
import { Footprint } from "./footprint.ts";
import { givenBuffers } from "./given.ts";
import type { Drawn, Guess } from "./guess.ts";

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

export interface Probe extends Drawn {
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

function runOnce(guess: Guess, isTight: boolean, maxSteps: number, effort: Effort): Probe {
  const { inputs, sketches } = guess.draw(isTight);
  const encoded = encodeInputs(guess.entryPoint, inputs);
  const sketchOfBuffer = encoded.buffers.map(({ value }) => sketches.get(value));
  // A profile's offsets are relative to its pointer, which for a global is always the buffer's start.
  const globals = new Set(encoded.globals.values());
  const leads = encoded.buffers.map(({ value }, index) => (globals.has(index) ? 0 : (value.offset ?? 0)));
  const footprints = encoded.buffers.map(({ bytes }) => new Footprint(bytes.length, guess.given.pins !== undefined));
  const warnings = new Map<Instruction, Diagnostic>();
  const onAccess = (access: BufferAccess): void => {
    const { kind, buffer, inst } = access;
    const [{ name }, footprint, sketch] = [encoded.buffers[buffer]!, footprints[buffer]!, sketchOfBuffer[buffer]];
    const readsInput = footprint.note(access);
    // No instruction copies a `byval` argument.
    if (!sketch || !inst) return;
    const use = leads[buffer] ? { ...access, offset: access.offset - leads[buffer] } : access;
    if (sketch.note(use, readsInput)) throw OUT_OF_DATE;
    const overrun = !sketch.isMemref && kind !== "claim" && footprint.holds(access) && sketch.overrunBy(use);
    if (overrun && !warnings.has(inst)) warnings.set(inst, overrunWarning(use, name, overrun));
  };
  const outcome = interpret(guess.entryPoint.program, encoded, {
    maxSteps,
    deadline: guess.entryPoint.deadline,
    onAccess,
  });
  sketchOfBuffer.forEach((sketch, index) => {
    if (sketch?.isOnlyWritten && outcome.buffers[index]!.provenances?.size) sketch.holdsPointers = true;
  });
  const isCurrent = outcome.fault !== OUT_OF_DATE;
  const given = givenBuffers(guess.given);
  const buffers = encoded.buffers.map(({ name, value }, index) => ({
    name,
    value,
    isGiven: given.has(value),
    footprint: footprints[index]!,
  }));
  effort.spent += COST_OF_RUN + outcome.work + costOfFilling(buffers);
  return { inputs, sketches, buffers, outcome: isCurrent ? outcome : undefined, warnings: [...warnings.values()] };
}

/** A key of all in the profiles that affects the generated inputs. */
function knowledge(guess: Guess, isTight: boolean): string {
  const facts = guess.sketches().map(({ dtype, isRead, fields, extent, lead }) => {
    const isMixed = new Set(fields.values()).size > 1 || dtype === "ptr";
    return [dtype, isRead, isMixed && fields.size, isTight && [extent, lead]];
  });
  return JSON.stringify(facts);
}

/** `isTight` generates buffers with no spare capacity. */
export function probe(guess: Guess, isTight: boolean, maxSteps: number, effort: Effort): Probe {
  let mostSpent = effort.spent + 4 * maxSteps + MOST_RESTARTS * COST_OF_RUN;
  for (let restarts = 0, retypings = 0; ; restarts++) {
    const before = knowledge(guess, isTight);
    const result = runOnce(guess, isTight, maxSteps, effort);
    // Large given buffers must not leave the others without the restarts that they need to grow.
    if (restarts < MOST_FREE_RESTARTS) mostSpent += costOfFilling(result.buffers.filter(({ isGiven }) => isGiven));
    const isCurrent = !guess.review(result.outcome?.fault?.status === "ub") && result.outcome;
    const isSettled = isCurrent && (knowledge(guess, isTight) === before || ++retypings > MOST_RETYPINGS);
    if (isSettled || restarts >= MOST_RESTARTS || effort.spent > mostSpent) return result;
  }
}
