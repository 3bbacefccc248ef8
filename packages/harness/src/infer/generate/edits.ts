// Inputs that the user has edited in part. They are generated as if open, and the edits are applied before each trial.
import {
  type BufferValue,
  type Inputs,
  isBuffer,
  type JsonValue,
  membersOf,
  mergeInputs,
  partsOf,
  type SomeInputs,
} from "@phiddle/protocol";
import { layOver } from "@phiddle/protocol/files";
import { parseBuffer } from "@phiddle/protocol/schema";
import { givenGlobal, type GivenInputs } from "../given.ts";
import type { BufferProfile } from "./buffer-profile.ts";

type ValuePredicate = (value: JsonValue | null) => boolean;

const isPartial: ValuePredicate = (value) => Array.isArray(partsOf(value));

function filter({ args = [], globals = {} }: GivenInputs, test: ValuePredicate): SomeInputs {
  return {
    args: args.map((value) => (test(value) ? value : null)),
    globals: Object.fromEntries(Object.entries(globals).filter(([, value]) => test(value))),
  };
}

const valuesOf = ({ args = [], globals = {} }: GivenInputs): (JsonValue | null)[] => [
  ...args,
  ...Object.values(globals),
];

/** Moves the partly given inputs to `edits`, so that inference treats them as open. */
export function separateEdits(given: GivenInputs): GivenInputs {
  if (!valuesOf(given).some(isPartial)) return given;
  const whole = filter(given, (value) => !isPartial(value));
  return { args: given.args && whole.args, globals: whole.globals, edits: filter(given, isPartial) };
}

/**
 * Applies the edits to generated inputs. An edited buffer inherits the profile of the one that it replaces, so trials
 * keep updating it.
 */
export function layEditsOver(
  generated: Inputs,
  edits: SomeInputs | undefined,
  profiles: Map<BufferValue, BufferProfile>,
): Inputs {
  if (!edits) return generated;
  function handOver(from: JsonValue | undefined, to: JsonValue): void {
    if (!isBuffer(from) || !isBuffer(to) || !isPartial(to)) return;
    const profile = profiles.get(from);
    if (profile) profiles.set(to, profile);
    membersOf(to).forEach((entry, index) => handOver(membersOf(from)[index], entry));
  }
  function lay<Value extends JsonValue>(value: Value, edit: JsonValue | null | undefined): Value {
    if (!edit) return value;
    const laid = layOver(value, parseBuffer(edit, "an edited input"));
    handOver(value, laid);
    return laid as Value;
  }
  const globals = Object.entries(generated.globals).map(([name, value]) => [
    name,
    lay(value, givenGlobal(edits, name)),
  ]);
  return { args: generated.args.map((value, id) => lay(value, edits.args[id])), globals: Object.fromEntries(globals) };
}

function holdsWholeBuffer(table: JsonValue | null): boolean {
  const only = partsOf(table);
  const set = membersOf(table).filter((_, index) => only?.includes(index));
  return set.some((entry) => (isPartial(entry) ? holdsWholeBuffer(entry) : isBuffer(entry)));
}

/**
 * Fixes, as `inferred` has them, the pointer tables in which the user gave a whole buffer. `undefined` if there are
 * none.
 */
export function fixTablesWithBuffers(given: GivenInputs, inferred: Inputs): GivenInputs | undefined {
  if (!given.edits || !valuesOf(given.edits).some(holdsWholeBuffer)) return undefined;
  return {
    ...mergeInputs({ args: given.args ?? [], globals: given.globals ?? {} }, filter(inferred, holdsWholeBuffer)),
    edits: filter(given.edits, (value) => !holdsWholeBuffer(value)),
  };
}
