// The Share action: makes the link, and hands it to the clipboard and the address bar.
import {
  encodeFragment,
  formatSnapshot,
  LONG_LINK_CHARACTERS,
  type Snapshot,
  SNAPSHOT_EXTENSION,
  SnapshotError,
} from "@phiddle/engine/protocol";
import { formatCount } from "../ui/counts.ts";
import { useDocument } from "../document/store.ts";
import type { Summary } from "../runs/outcome.ts";
import { download } from "../ui/download.ts";
import { showInAddressBar } from "./address.ts";
import { pageAddress } from "./embed.ts";
import { announce } from "./announce.ts";
import { capturePinnedSnapshot } from "./snapshot.ts";

export interface Shared {
  readonly snapshot: Snapshot;
  /** Absent if the snapshot is too large for a link. */
  readonly fragment?: string;
  readonly summary: Summary;
}

export async function share(snapshot = capturePinnedSnapshot()): Promise<Shared> {
  announce({ tone: "busy", text: "Making a link…" });
  const encoding = snapshot.then(encodeFragment);
  const shared = await Promise.all([encoding, copy(encoding.then(pageAddress))]).then(
    ([fragment, isCopied]) => ({ fragment, summary: summarizeLink(pageAddress(fragment), isCopied) }),
    (error) => {
      if (!(error instanceof SnapshotError)) throw error;
      return { fragment: undefined, summary: { tone: "warning", text: error.message } as const };
    },
  );
  const isCurrent = (await snapshot).source === useDocument.getState().source;
  if (shared.fragment && isCurrent) showInAddressBar(shared.fragment);
  announce(shared.summary);
  return { ...shared, snapshot: await snapshot };
}

/** Says whether the browser allowed it. Safari does so only within the click, so the text may follow later. */
export async function copy(text: Promise<string>): Promise<boolean> {
  const type = "text/plain";
  const blob = text.then((content) => new Blob([content], { type }));
  // Whoever makes the text reports a failure to make it.
  blob.catch(() => undefined);
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    return true;
  } catch {
    return false;
  }
}

export function saveSnapshot(snapshot: Snapshot): void {
  const name = (snapshot.function ?? "source").replaceAll(/[^\w-]+/g, "_").slice(0, 60) + SNAPSHOT_EXTENSION;
  download(new Blob([formatSnapshot(snapshot)], { type: "application/json" }), name);
  announce({ tone: "ok", text: `Saved as ${name}` });
}

function summarizeLink({ length }: string, isCopied: boolean): Summary {
  const text = isCopied ? "Link copied" : "The browser kept the clipboard shut: copy the link from the address bar";
  if (length <= LONG_LINK_CHARACTERS) return { tone: isCopied ? "ok" : "warning", text };
  const warning = `At ${formatCount(length)} characters it is too long for some chat tools; a file is safer.`;
  return { tone: "warning", text: `${text}. ${warning}` };
}
