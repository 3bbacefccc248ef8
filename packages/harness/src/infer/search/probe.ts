// Probing: iterates a candidate's buffer profiles to a fixed point. Each trial run in the interpreter reports every
// buffer access to its profile. When one shows that the inputs are out of date (a buffer is too short, is read for the
// first time, or holds a pointer) the run is abandoned, and restarted on newly generated inputs.
//
//   %p untouched   =>   reads a float: restart with floats   =>   overruns 2 kB: restart with more   =>   ends
//
// Restarts and effort are bounded, so the last run may still be out of date. It then has no outcome.
import { type BufferAccess, interpret, type InterpreterOutcome } from "@phiddle/interpreter";
import { type Diagnostic, Fault, type Instruction } from "@phiddle/ir";
import { type EncodedBuffer, encodeInputs } from "../../values/encode.ts";
import type { GeneratedInputs, InputCandidate } from "../generate/candidate.ts";
import { givenBuffers } from "../given.ts";
import { overrunWarning } from "./declared-sizes.ts";

const READ = 1;
const WRITTEN = 2;

/** The bytes of one buffer that one trial run touched. */
class Footprint {
  readonly size: number;
  /** The number of distinct bytes touched. */
  touched = 0;
  /** The number of bytes accessed, counting repeats. */
  traffic = 0;
  /** The offset just past the last byte touched. */
  extent = 0;
  /** The run read some of what the buffer held at the start. */
  isRead = false;
  /** The run went outside it, took an address there, or made a misaligned access. */
  hasInvalidAccess = false;
  readonly instructions = new Set<Instruction>();
  /** `READ` and `WRITTEN` flags for each byte. */
  #marks: Uint8Array | undefined;
  readonly #isMeasured: boolean;

  /** Without `isMeasured` it only tells reads of input from reads of the run's own writes, which is quicker. */
  constructor(size: number, isMeasured: boolean) {
    this.size = size;
    this.#isMeasured = isMeasured;
  }

  holds({ offset, size }: BufferAccess): boolean {
    return offset >= 0 && offset + size <= this.size;
  }

  /** Records an access. Returns whether it reads any of what the buffer held before the run. */
  note(access: BufferAccess): boolean {
    const { kind, offset, size, inst } = access;
    if (kind === "claim" || !this.holds(access)) {
      this.hasInvalidAccess = true;
      return kind === "read";
    }
    if (kind === "read" && !this.#marks && !this.#isMeasured) return true;
    const marks = (this.#marks ??= new Uint8Array(this.size));
    const mark = kind === "read" ? READ : WRITTEN;
    let readsInput = false;
    for (let at = offset; at < offset + size; at++) {
      if (marks[at] === 0) this.touched++;
      marks[at]! |= mark;
      if (marks[at] === READ) readsInput = true;
    }
    if (!this.#isMeasured) return readsInput;
    this.traffic += size;
    this.extent = Math.max(this.extent, offset + size);
    this.isRead ||= readsInput;
    // No instruction copies a `byval` argument.
    if (inst) {
      this.instructions.add(inst);
      this.hasInvalidAccess ||= offset % inst.align !== 0;
    }
    return readsInput;
  }
}

const MAX_RESTARTS = 600;
/** For this many restarts, the cost of filling the given buffers is not charged. */
const MAX_FREE_RESTARTS = 32;
/** Data of a new type can lead a run to accesses of yet another type, so the changes are bounded. */
const MAX_RETYPINGS = 3;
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
  const { inputs, profiles } = candidate.generate(isTight);
  const encoded = encodeInputs(candidate.entryPoint, inputs);
  const profileOfBuffer = encoded.buffers.map(({ value }) => profiles.get(value));
  // A profile's offsets are relative to its pointer, which for a global is always the buffer's start.
  const globals = new Set(encoded.globals.values());
  const leads = encoded.buffers.map(({ value }, index) => (globals.has(index) ? 0 : (value.offset ?? 0)));
  const footprints = encoded.buffers.map(
    ({ bytes }) => new Footprint(bytes.length, candidate.given.pins !== undefined),
  );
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
  return { inputs, profiles, buffers, outcome: isCurrent ? outcome : undefined, warnings: [...warnings.values()] };
}

/** A key of all in the profiles that affects the generated inputs. */
function profileKey(candidate: InputCandidate, isTight: boolean): string {
  const facts = candidate.profiles().map(({ dtype, isRead, fields, extent, lead }) => {
    const isMixed = new Set(fields.values()).size > 1 || dtype === "ptr";
    return [dtype, isRead, isMixed && fields.size, isTight && [extent, lead]];
  });
  return JSON.stringify(facts);
}

/** `isTight` generates buffers with no spare capacity. */
export function probe(candidate: InputCandidate, isTight: boolean, maxSteps: number, effort: Effort): ProbeResult {
  let mostSpent = effort.spent + 4 * maxSteps + MAX_RESTARTS * COST_OF_RUN;
  for (let restarts = 0, retypings = 0; ; restarts++) {
    const before = profileKey(candidate, isTight);
    const result = runOnce(candidate, isTight, maxSteps, effort);
    // Large given buffers must not leave the others without the restarts that they need to grow.
    if (restarts < MAX_FREE_RESTARTS) mostSpent += costOfFilling(result.buffers.filter(({ isGiven }) => isGiven));
    const isCurrent = !candidate.updateProfiles(result.outcome?.fault?.status === "ub") && result.outcome;
    const isSettled = isCurrent && (profileKey(candidate, isTight) === before || ++retypings > MAX_RETYPINGS);
    if (isSettled || restarts >= MAX_RESTARTS || effort.spent > mostSpent) return result;
  }
}
