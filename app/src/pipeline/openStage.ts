// Puts a stage in the editor, to be run or stepped, and offers the way back.
import type { Snapshot } from "@phiddle/engine/protocol";
import { chooseFunction, openSource } from "../document/store.ts";
import { run } from "../runs/run.ts";
import { captureSnapshot, restoreSnapshot } from "../share/snapshot.ts";
import { showPanel } from "../shell/store.ts";
import { dismissNotice, showNotice } from "../ui/notices.ts";

/** A stage of a stage still leads back to the user's own source. */
let visit: { readonly home: Snapshot; readonly module: string } | undefined;

export function openStage(module: string, name: string, title: string): void {
  const shown = captureSnapshot();
  const home = shown.source === visit?.module ? visit.home : shown;
  visit = { home, module };
  openSource(module);
  chooseFunction(name);
  showPanel("Program", "Graph");
  run();

  const text = `The editor shows the function ${title}.`;
  function goBack(): void {
    dismissNotice(text);
    void restoreSnapshot(home);
  }
  showNotice({ severity: "note", text, action: { label: "Back to my source", perform: goBack } });
}
