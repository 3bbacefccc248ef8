// What the status element says besides the outcome of a run or a step.
import { create } from "zustand";

type Tone = "ok" | "note" | "warning" | "error" | "busy";

export interface Summary {
  readonly tone: Tone;
  readonly text: string;
}

/** What came of the last action that was no run. It is shown until the user does something else. */
export const useAnnouncement = create<{ readonly announcement?: Summary }>(() => ({}));

export function announce(announcement: Summary | undefined): void {
  useAnnouncement.setState({ announcement });
}
