// What the rest of the page needs to know of a comparison. The rest of this folder is loaded only with its panel.
import type { Inputs } from "@phiddle/protocol";
import { create } from "zustand";
import type { StatusMessage } from "../state/announcement.ts";
import { isComparing, useWorkspace } from "../state/workspace.ts";

interface Activity {
  /** For the status element, while the panel is shown. */
  readonly summary?: StatusMessage;
  /** The counterexample of the pair that is shown, which a link includes. */
  readonly found?: Inputs;
  /** Present while the worker is busy. */
  readonly stop?: () => void;
}

export const COMPARING: StatusMessage = { tone: "busy", text: "Comparing…" };

export const useCompareActivity = create<Activity>(() => ({}));

/** Undefined unless the panel is in front. */
export function useCompareSummary(): StatusMessage | undefined {
  const summary = useCompareActivity((activity) => activity.summary);
  return useWorkspace(isComparing) ? (summary ?? COMPARING) : undefined;
}
