// The Share action: makes the link, and hands it to the clipboard and the address bar.
import {
  encodeFragment,
  formatSnapshot,
  LONG_LINK_CHARACTERS,
  type Snapshot,
  SNAPSHOT_EXTENSION,
  SnapshotError,
} from "@phiddle/protocol";
import { useCompareActivity } from "../compare/activity.ts";
import { announce, type StatusMessage } from "../state/announcement.ts";
import { pinnedSnapshot } from "../state/pinning.ts";
import { useWorkspace, type Workspace } from "../state/workspace.ts";
import { copy } from "../ui/browser/clipboard.ts";
import { download } from "../ui/browser/download.ts";
import { formatCount } from "../ui/text.ts";
import { isSameMoment, setEntry } from "./address.ts";
import { isEmbedded, pageAddress } from "./embed.ts";

export interface ShareResult {
  readonly snapshot: Snapshot;
  /** Absent if the snapshot is too large for a link. */
  readonly fragment?: string;
  readonly summary: StatusMessage;
}

/** The snapshot with Phiddle's own choices pinned: the function, the inferred inputs and the counterexample shown. */
export function snapshotToShare(workspace: Workspace): Promise<Snapshot> {
  const { found } = useCompareActivity.getState();
  const comparison = { ...workspace.comparison, counterexample: found };
  return pinnedSnapshot(found ? { ...workspace, comparison } : workspace);
}

export async function share(workspace: Workspace, snapshot = snapshotToShare(workspace)): Promise<ShareResult> {
  announce({ tone: "busy", text: "Making a link…" });
  const link = await copyLink(snapshot);
  const shared = { ...link, snapshot: await snapshot };
  const isCurrent = !isEmbedded && isSameMoment(useWorkspace.getState(), workspace);
  if (shared.fragment && isCurrent) setEntry(workspace.id, shared.fragment);
  announce(shared.summary);
  return shared;
}

async function copyLink(snapshot: Promise<Snapshot>): Promise<Omit<ShareResult, "snapshot">> {
  const encoding = snapshot.then(encodeFragment);
  try {
    const [fragment, isCopied] = await Promise.all([encoding, copy(encoding.then(pageAddress))]);
    return { fragment, summary: summarizeLink(pageAddress(fragment), isCopied) };
  } catch (error) {
    if (!(error instanceof SnapshotError)) throw error;
    return { summary: { tone: "warning", text: error.message } };
  }
}

export function saveSnapshot(snapshot: Snapshot): void {
  const name = (snapshot.function ?? "source").replaceAll(/[^\w-]+/g, "_").slice(0, 60) + SNAPSHOT_EXTENSION;
  download(new Blob([formatSnapshot(snapshot)], { type: "application/json" }), name);
  announce({ tone: "ok", text: `Saved as ${name}` });
}

function summarizeLink({ length }: string, isCopied: boolean): StatusMessage {
  const text = isCopied ? "Link copied" : "The browser kept the clipboard shut: copy the link from the address bar";
  if (length <= LONG_LINK_CHARACTERS) return { tone: isCopied ? "ok" : "warning", text };
  const warning = `At ${formatCount(length)} characters it is too long for some chat tools; a file is safer.`;
  return { tone: "warning", text: `${text}. ${warning}` };
}
