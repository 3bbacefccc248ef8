// What the page opens at the start, and when the address changes.
import { watchForCrashes } from "../drafts/crashes.ts";
import { drafts, latestWorkspace } from "../drafts/drafts.ts";
import { FIRST_EXAMPLE } from "../examples/gallery.ts";
import { idInHistory, readLink, setEntry, syncAddress } from "../share/address.ts";
import { openWorkspace } from "../state/documents.ts";
import { blankWorkspace, useWorkspace, type Workspace } from "../state/workspace.ts";
import { showNotice } from "../ui/notices.ts";

const CRASHED = "This tab died during a run, most likely for want of memory. Your work is here, and was not run again.";

/** Counts the changes of address, as only the last one is to be followed. */
let navigations = 0;

/** Opens the workspace that the history entry names, or else the link in the address, or else `otherwise`. */
async function showEntry(otherwise: () => Promise<Workspace>, runs = true): Promise<void> {
  const [own, id, { hash }] = [++navigations, idInHistory(), location];
  const [linked, kept] = await Promise.all([readLink(), id === undefined ? undefined : drafts().open(id, true)]);
  const workspace = kept ?? linked ?? (await otherwise());
  if (own !== navigations) return;
  setEntry(workspace.id, hash);
  if (workspace.id !== useWorkspace.getState().id) openWorkspace(workspace, { runs });
}

export function followHistory(): void {
  const hasCrashed = watchForCrashes();
  if (hasCrashed) showNotice({ severity: "warning", text: CRASHED });
  syncAddress();
  addEventListener("popstate", () => void showEntry(async () => useWorkspace.getState()));
  const { source, edits = [] } = FIRST_EXAMPLE;
  const firstExample = { ...blankWorkspace(), source, edits };
  void showEntry(async () => (await latestWorkspace()) ?? firstExample, !hasCrashed);
}

/** An embedded page stores nothing, so it has only its link. */
export function followLinks(): void {
  const openLink = (): void => void readLink().then((workspace) => workspace && openWorkspace(workspace));
  addEventListener("hashchange", openLink);
  openLink();
}
