// Plays the run, either way, at a chosen speed.
import type { Direction } from "@phiddle/engine/protocol";
import { create } from "zustand";
import { goToStep, move, useSession } from "./store.ts";

/** In steps a second. */
export const SPEEDS = [1, 4, 15, 100, 1000, 100_000];
/** Above this speed, steps are skipped over rather than drawn. */
const MOST_DRAWINGS_A_SECOND = 20;

export const usePlayback = create<{ readonly speed: number; readonly direction?: Direction }>(() => ({ speed: 4 }));

let timer: ReturnType<typeof setTimeout> | undefined;

export function togglePlay(direction: Direction): void {
  const wasPlaying = usePlayback.getState().direction === direction;
  pause();
  if (wasPlaying) return;
  if (!useSession.getState().moment) move({ kind: "stay" });
  usePlayback.setState({ direction });
  tick(direction);
}

export function pause(): void {
  clearTimeout(timer);
  usePlayback.setState({ direction: undefined });
}

export function chooseSpeed(speed: number): void {
  usePlayback.setState({ speed });
}

function tick(direction: Direction): void {
  const { speed } = usePlayback.getState();
  const { moment, isMoving } = useSession.getState();
  const drawings = Math.min(speed, MOST_DRAWINGS_A_SECOND);
  timer = setTimeout(() => tick(direction), 1000 / drawings);
  if (isMoving) return;
  if (!moment) return pause();

  const last = moment.ending ? moment.total : Infinity;
  const stride = Math.round(speed / drawings);
  const step = direction === "forward" ? Math.min(moment.step + stride, last) : Math.max(moment.step - stride, 0);
  if (step === moment.step) pause();
  else goToStep(step);
}

useSession.subscribe(({ moment, isMoving, setback }) => {
  if (!isMoving && (setback || !moment)) pause();
});
