// Keeps a run to its time limit. Compiled code cannot stop itself, so its worker is ended, and the interpreter of a new one
// then finds the line. The page and the command line both run by this.
import { DEFAULT_SECONDS, refusal, timeLimitMessage, type Reply, type RunOptions } from "./messages.ts";

/** The interpreter gets this long, however much of the time limit WebAssembly has used. */
export const MIN_CHECK_SECONDS = 1;
/** The interpreter stops by itself, and then still has to give its reply. */
const GRACE_SECONDS = { wasm: 1, interpreter: 3, checked: 0 };
const LONGEST_TIMER = 2 ** 31 - 1;

export interface Printed {
  readonly stdout: string;
  readonly stderr: string;
}

export type RunEvent<Result> =
  | { readonly kind: "started" }
  /** What compiled code has printed since the last such event. */
  | ({ readonly kind: "printed" } & Printed)
  /** The interpreter will take at most `seconds`. There is no `unchecked` result if nothing compiled has run. */
  | { readonly kind: "checking"; readonly seconds: number; readonly unchecked?: Result };

export type RunListener<Result> = (event: RunEvent<Result>) => void;

export interface RunSettings {
  /** A browser needs it to run a long first call at full speed. The command line tells V8 to optimise at once. */
  readonly warmsUp?: boolean;
  /** Present if WebAssembly has already used up the time limit, having printed this. Only the cause is left to find. */
  readonly overrun?: Printed;
  /** The `checking` event carries WebAssembly's result. */
  readonly showsUnchecked?: boolean;
}

export interface Supervised<Result> {
  /** `overrun` is what an earlier attempt printed before it was ended. */
  readonly run: (overrun: Printed | undefined, onEvent: RunListener<Result>) => Promise<Result>;
  readonly end: () => unknown;
}

type Attempt<Result> = { readonly result: Result } | { readonly overrun: Printed };

function attempt<Result>(
  worker: Supervised<Result>,
  seconds: number,
  overrun: Printed | undefined,
  onUnchecked?: (result: Result) => void,
): Promise<Attempt<Result>> {
  let { stdout, stderr } = overrun ?? { stdout: "", stderr: "" };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isOver = false;
  return new Promise<Attempt<Result>>((resolve, reject) => {
    const giveUp = (): void => {
      resolve({ overrun: { stdout, stderr } });
      worker.end();
    };
    const allow = (time: number): void => {
      clearTimeout(timer);
      // If this thread was busy past the limit, a reply may be waiting: it is delivered before a further timer.
      timer = setTimeout(() => (timer = setTimeout(giveUp)), Math.min(1000 * time, LONGEST_TIMER));
    };
    const onEvent = (event: RunEvent<Result>): void => {
      if (isOver) return;
      if (event.kind === "started") allow(seconds);
      else if (event.kind === "printed") [stdout, stderr] = [stdout + event.stdout, stderr + event.stderr];
      else {
        allow(event.seconds + GRACE_SECONDS.interpreter);
        if (event.unchecked) onUnchecked?.(event.unchecked);
      }
    };
    worker.run(overrun, onEvent).then((result) => resolve({ result }), reject);
  }).finally(() => {
    isOver = true;
    clearTimeout(timer);
  });
}

/** Limits a request that is not a run. Its time starts now, and it gives `undefined` if it overruns. */
export async function superviseFor<Result>(worker: Supervised<Result>, seconds: number): Promise<Result | undefined> {
  const run: Supervised<Result>["run"] = (overrun, onEvent) => (
    onEvent({ kind: "started" }),
    worker.run(overrun, onEvent)
  );
  const last = await attempt({ ...worker, run }, seconds, undefined);
  return "result" in last ? last.result : undefined;
}

/** `fromLimit` makes a result of the reply for a run that gave none. */
export async function superviseRun<Result>(
  worker: Supervised<Result>,
  { engine, seconds = DEFAULT_SECONDS }: Pick<RunOptions, "engine" | "seconds">,
  fromLimit: (reply: Reply & Printed) => Result,
  onUnchecked?: (result: Result) => void,
): Promise<Result> {
  let last = await attempt(worker, seconds + GRACE_SECONDS[engine ?? "checked"], undefined, onUnchecked);
  if ("overrun" in last && !engine) last = await attempt(worker, MIN_CHECK_SECONDS, last.overrun);
  return "result" in last
    ? last.result
    : fromLimit({ ...refusal("limit", timeLimitMessage(seconds)), ...last.overrun });
}
