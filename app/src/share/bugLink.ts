// An internal error comes with a link that reproduces it.
import { toSnapshot } from "../state/snapshot.ts";
import { shownText, useWorkspace, type Workspace } from "../state/workspace.ts";
import { dismissNotice, showNotice } from "../ui/notices.ts";
import { asSentence } from "../ui/text.ts";
import { lastBug } from "../workers/failures.ts";
import { saveSnapshot, share } from "./share.ts";

export const BUG_LINK_LABEL = "Copy a link that reproduces it";

/** Shares the workspace without calling the engine, which may be what is broken. Returns a message for the user. */
export async function shareBug(workspace: Workspace): Promise<string> {
  const { snapshot, fragment, summary } = await share(workspace, Promise.resolve(toSnapshot(workspace)));
  if (fragment) return summary.text;
  saveSnapshot(snapshot);
  return "It is too large for a link, and was saved as a file";
}

/** The notice stays until the source changes. */
export function offerLinksToBugs(): void {
  let text = "";
  lastBug.subscribe(({ message = "" }) => {
    const workspace = useWorkspace.getState();
    text = asSentence(message);
    showNotice({ severity: "error", text, action: { label: BUG_LINK_LABEL, perform: () => void shareBug(workspace) } });
  });
  useWorkspace.subscribe((now, before) => shownText(now) !== shownText(before) && dismissNotice(text));
}
