// An internal error comes with a link that reproduces it.
import type { Snapshot } from "@phiddle/engine/protocol";
import { useDocument } from "../document/store.ts";
import { dismissNotice, showNotice } from "../ui/notices.ts";
import { asSentence } from "../ui/sentence.ts";
import { lastBug } from "../workers/bugs.ts";
import { saveSnapshot, share } from "./share.ts";
import { captureSnapshot } from "./snapshot.ts";

export const BUG_LINK_LABEL = "Copy a link that reproduces it";

/** Asks nothing of the engine, which may be what is broken. Says what came of it. */
export async function shareBug(snapshot: Snapshot): Promise<string> {
  const { fragment, summary } = await share(Promise.resolve(snapshot));
  if (fragment) return summary.text;
  saveSnapshot(snapshot);
  return "It is too large for a link, and was saved as a file";
}

/** The notice stays until the source changes. */
export function offerLinksToBugs(): void {
  let text = "";
  lastBug.subscribe(({ message = "" }) => {
    const snapshot = captureSnapshot();
    text = asSentence(message);
    showNotice({ severity: "error", text, action: { label: BUG_LINK_LABEL, perform: () => void shareBug(snapshot) } });
  });
  useDocument.subscribe((now, before) => now.source !== before.source && dismissNotice(text));
}
