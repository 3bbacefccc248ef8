// Plays the run, either way, at a chosen speed, as far as a breakpoint or until another move is asked for.
import type { Direction } from "@phiddle/protocol";
import { create } from "zustand";
import { type DebuggerState, move, useSession } from "../state/session.ts";

/** In steps a second. */
export const SPEEDS = [1, 4, 15, 100, 1000, 100_000];
/** Above this speed, steps are skipped over rather than drawn. */
const MAX_DRAWINGS_A_SECOND = 20;

export const usePlayback = create<{ readonly speed: number; readonly direction?: Direction }>(() => ({ speed: 4 }));

let timer: ReturnType<typeof setTimeout> | undefined;
let unsubscribe: (() => void) | undefined;

export function togglePlay(direction: Direction): void {
  const wasPlaying = usePlayback.getState().direction === direction;
  pause();
  if (wasPlaying) return;
  if (!useSession.getState().moment) move({ kind: "play", steps: 0, direction });
  usePlayback.setState({ direction });
  unsubscribe = useSession.subscribe(pauseIfHalted);
  tick(direction);
}

export function pause(): void {
  clearTimeout(timer);
  unsubscribe?.();
  usePlayback.setState({ direction: undefined });
}

export function chooseSpeed(speed: number): void {
  usePlayback.setState({ speed });
}

function tick(direction: Direction): void {
  const { speed } = usePlayback.getState();
  const { moment, isMoving } = useSession.getState();
  const drawings = Math.min(speed, MAX_DRAWINGS_A_SECOND);
  timer = setTimeout(() => tick(direction), 1000 / drawings);
  if (isMoving) return;
  if (!moment) return pause();

  const isAtLimit = direction === "forward" ? moment.ending && moment.step === moment.total : moment.step === 0;
  if (isAtLimit) pause();
  else move({ kind: "play", steps: Math.round(speed / drawings), direction });
}

function pauseIfHalted({ moment, isMoving, failure, asked }: DebuggerState, before: DebuggerState): void {
  if (asked !== before.asked && asked?.kind !== "play") pause();
  if (moment !== before.moment && moment?.isAtBreakpoint) pause();
  if (!isMoving && (failure || !moment)) pause();
}
