// The little that the rest of the page knows of a comparison, whose code is loaded only with its panel.
import type { Inputs } from "@phiddle/protocol";
import { create } from "zustand";
import type { Summary } from "../state/announcement.ts";
import { isComparing, useWorkspace } from "../state/workspace.ts";

interface Activity {
  /** For the status element, while the panel is shown. */
  readonly summary?: Summary;
  /** Of the pair that is shown, for a link. */
  readonly found?: Inputs;
  /** Present while the worker is busy. */
  readonly stop?: () => void;
}

export const COMPARING: Summary = { tone: "busy", text: "Comparing…" };

export const useCompareActivity = create<Activity>(() => ({}));

/** Undefined unless the panel is in front. */
export function useCompareSummary(): Summary | undefined {
  const summary = useCompareActivity((activity) => activity.summary);
  return useWorkspace(isComparing) ? (summary ?? COMPARING) : undefined;
}
