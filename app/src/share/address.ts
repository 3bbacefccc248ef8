// The address bar and the history. Each entry of the history names the workspace that it shows, so a reload, Back and
// Forward each find theirs. A link in the address is opened if the entry names none, and goes once it is out of date.
import { decodeFragment, isLinkFragment, SnapshotError } from "@phiddle/protocol";
import { announce } from "../state/announcement.ts";
import { fromSnapshot } from "../state/snapshot.ts";
import { useWorkspace, type Workspace } from "../state/workspace.ts";
import { dismissNotice, showNotice } from "../ui/notices.ts";
import { isSameJson } from "../workers/equal.ts";

/** The error shown for the last link, if it was bad. */
let linkError = "";

export const idInHistory = (): string | undefined => (history.state as { workspace?: string } | null)?.workspace;

export function setEntry(id: string, fragment: string): void {
  history.replaceState({ workspace: id }, "", location.pathname + location.search + fragment);
}

/** Whether one link describes both workspaces. A change of tab and the binding of inputs are ignored. */
export function isSameMoment(now: Workspace, before: Workspace): boolean {
  const isBinding = before.unbound !== undefined && now.unbound === undefined;
  const { panels, isDraft, edits, unbound } = before;
  return isSameJson({ ...now, panels, isDraft, ...(isBinding && { edits, unbound }) }, before);
}

export function syncAddress(): void {
  useWorkspace.subscribe((now, before) => {
    const isOutdated = location.hash !== "" && now.id === before.id && !isSameMoment(now, before);
    if (isOutdated || idInHistory() !== now.id) setEntry(now.id, "");
  });
}

/** The workspace of the link in the address, if there is one. If it is bad, the page says why. */
export async function readLink(): Promise<Workspace | undefined> {
  dismissNotice(linkError);
  if (!isLinkFragment(location.hash)) return undefined;
  try {
    return fromSnapshot(await decodeFragment(location.hash));
  } catch (error) {
    if (!(error instanceof SnapshotError)) throw error;
    linkError = `${error.message} It was not opened.`;
    showNotice({ severity: "error", text: linkError });
    announce({ tone: "error", text: error.message });
    return undefined;
  }
}
