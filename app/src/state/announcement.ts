// What the status element says besides the outcome of a run or a step.
import { create } from "zustand";

type Tone = "ok" | "note" | "warning" | "error" | "busy";

export interface StatusMessage {
  readonly tone: Tone;
  readonly text: string;
}

/** The outcome of the last action other than a run. It is shown until the user does something else. */
export const useAnnouncement = create<{ readonly announcement?: StatusMessage }>(() => ({}));

export function announce(announcement: StatusMessage | undefined): void {
  useAnnouncement.setState({ announcement });
}
