// The syntax of the instructions that throw and catch.
import { VOID, type Block, type Instruction, type Op, type Value } from "@phiddle/ir";
import { readCall } from "./calls.ts";
import { readTypedConstant } from "./constants.ts";
import type { Statement, Syntax } from "./statement.ts";
import { TOKEN } from "./types.ts";

function readLandingPad(s: Statement): Instruction {
  const { reader } = s;
  const type = s.type();
  if (reader.acceptWord("personality")) s.fn.personality = readTypedConstant(s.context);
  const text = reader.acceptWord("cleanup") ? "cleanup" : "";
  const clauses: Value[] = [];
  while (reader.acceptWord("catch") || reader.acceptWord("filter")) clauses.push(s.typedValue());
  return s.emit(type, clauses, { text });
}

function tokenAfter(s: Statement, word: "within" | "from"): Value {
  s.reader.expectWord(word);
  return s.value(TOKEN);
}

/** `unwind label %name`, or `unwind to caller`, which is no block. */
function readUnwindTargets(s: Statement): Block[] {
  s.reader.expectWord("unwind");
  if (!s.reader.acceptWord("to")) return [s.label()];
  s.reader.expectWord("caller");
  return [];
}

const pad: Syntax = (s) => {
  const parent = tokenAfter(s, "within");
  s.reader.expect("[");
  return s.emit(TOKEN, [parent, ...s.reader.list("]", () => s.typedValue())]);
};

export const UNWINDING: Partial<Record<Op, Syntax>> = {
  invoke: (s) => readCall(s, () => [s.labelAfter("to"), s.labelAfter("unwind")]),
  landingpad: readLandingPad,
  resume: (s) => s.emit(VOID, [s.typedValue()]),
  catchpad: pad,
  cleanuppad: pad,
  catchswitch(s) {
    const parent = tokenAfter(s, "within");
    const handlers = s.labels();
    const unwind = readUnwindTargets(s);
    return s.emit(TOKEN, [parent], { text: unwind.length > 0 ? "" : "to caller" }, [...handlers, ...unwind]);
  },
  catchret: (s) => s.emit(VOID, [tokenAfter(s, "from")], undefined, [s.labelAfter("to")]),
  cleanupret: (s) => s.emit(VOID, [tokenAfter(s, "from")], undefined, readUnwindTargets(s)),
};
