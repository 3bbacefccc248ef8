// Whether poison or undef is to blame, so that there is a birth to go to.
import { Mark, type Reply } from "@phiddle/protocol";
import type { RunValue } from "../tensors/arrange.ts";

export type Flaw = "poison" | "undef";

/** The word itself, and no name such as `%undef`. */
const FLAW = /(?<![\w%@.])(?:poison|undef)\b/;

function flawIn(text: string): Flaw | undefined {
  const word = FLAW.exec(text)?.[0];
  return word === "poison" || word === "undef" ? word : undefined;
}

export function flawOfFault({ diagnostics }: Reply): Flaw | undefined {
  const cause = diagnostics.findIndex(({ severity }) => severity === "error");
  const messages = diagnostics.slice(cause).map(({ message }) => message);
  return flawIn(messages.join("\n"));
}

/** The undef of a buffer is only memory that nothing wrote. */
export function flawOfValue(value: RunValue): Flaw | undefined {
  if (value.role === "input") return undefined;
  if (value.kind === "plain") return flawIn(value.text);
  return value.marks?.includes(Mark.poison) ? "poison" : undefined;
}
