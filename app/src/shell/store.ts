// Which panel each group of tabs shows, by its id.
import { create } from "zustand";
import { useEditor } from "../editor/store.ts";
import { useRuns } from "../runs/store.ts";
import { isNarrow } from "./screen.ts";

/** What goes into a run is above, and what comes out of it below, so that both can be seen at once. */
export type GroupName = "Program" | "Outcome";

export const useTabs = create<Partial<Record<GroupName, string>>>(() => ({}));

export function showPanel(group: GroupName, id: string): void {
  useTabs.setState({ [group]: id });
}

// Whoever runs from the list of problems wants to see what came of it.
useRuns.subscribe(({ phase }) => {
  if (phase === "running" && useTabs.getState().Outcome === "Problems") showPanel("Outcome", "Results");
});

useEditor.subscribe(({ reveal }, before) => {
  if (reveal !== before.reveal && reveal?.manner === "focus" && isNarrow()) showPanel("Program", "Source");
});
