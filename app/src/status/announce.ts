// What came of the last action that was no run. The status element shows it until the user does something else.
import { create } from "zustand";
import { useSession } from "../debugger/store.ts";
import { useDocument } from "../document/store.ts";
import { useRuns } from "../runs/store.ts";
import type { Summary } from "./summary.ts";

export const useAnnouncement = create<{ readonly announcement?: Summary }>(() => ({}));

export function announce(announcement: Summary | undefined): void {
  useAnnouncement.setState({ announcement });
}

useDocument.subscribe(() => announce(undefined));
useRuns.subscribe(({ phase }) => (phase === "running" || phase === "stopped") && announce(undefined));
useSession.subscribe((now, before) => now.isMoving && !before.isMoving && announce(undefined));
