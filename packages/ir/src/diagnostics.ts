// Places in the source, messages about them, and the faults that end a request.
/** A range of the text as it was pasted, in UTF-16 offsets. `end` is exclusive. */
export interface Origin {
  readonly start: number;
  readonly end: number;
}

export interface Note {
  readonly message: string;
  readonly origin?: Origin;
}

export interface Diagnostic extends Note {
  readonly severity: "error" | "warning" | "note";
  readonly notes?: readonly Note[];
}

export type FaultStatus = "invalid" | "unsupported" | "ub" | "trap" | "limit";

/** Why a request or a run cannot go on. Anything else that is thrown is a bug of ours. */
export class Fault extends Error {
  readonly status: FaultStatus;
  /** If the thrower does not know it, a caller that knows the instruction fills it in. */
  origin: Origin | undefined;
  readonly notes: Note[];

  constructor(status: FaultStatus, message: string, origin?: Origin, notes: readonly Note[] = []) {
    super(message);
    this.status = status;
    this.origin = origin;
    this.notes = [...notes];
  }

  get diagnostic(): Diagnostic {
    return { severity: "error", message: this.message, origin: this.origin, notes: this.notes };
  }
}

/** Fails the request that needs a text, function or variable which has this error. */
export function throwIfInvalid(error: Diagnostic | undefined): void {
  if (error) throw new Fault("invalid", error.message, error.origin, error.notes);
}

/** The text of a failed check, with the numbers that it quotes in place of `{0}`, `{1}` and so on. */
export const checkMessage = (text: string, quoted: readonly bigint[]): string =>
  text.replace(/\{(\d+)\}/g, (whole, position: string) => String(quoted[Number(position)] ?? whole));
