// Keeps the address bar true: a link that arrives there is opened, and one that an edit has made stale is dropped.
import { decodeFragment, isLinkFragment, type Snapshot, SnapshotError } from "@phiddle/engine/protocol";
import { useComparison } from "../compare/store.ts";
import { useDocument } from "../document/store.ts";
import { useEditStore } from "../inputs/store.ts";
import { useRuns } from "../runs/store.ts";
import { announce } from "../status/announce.ts";
import { dismissNotice, showNotice } from "../ui/notices.ts";
import { restoreSnapshot } from "./snapshot.ts";

/** What the page has said of the last link, if it was bad. */
let complaint = "";
/** The stores change while a link opens, and that is no edit. */
let opening: Snapshot | undefined;

/** `startWithoutLink` fills the page on a visit that brings no link, or a bad one. */
export function followLinks(startWithoutLink?: () => void): void {
  addEventListener("hashchange", () => void openLink());
  void openLink(startWithoutLink);
}

export function showInAddressBar(fragment: string): void {
  history.replaceState(null, "", location.pathname + location.search + fragment);
}

/** A reload must not go back to the link, once the user has worked on it. */
export function dropLinkOnEdit(): void {
  useDocument.subscribe(dropLink);
  useEditStore.subscribe(dropLink);
  useComparison.subscribe((now, before) => now.text !== before.text && dropLink());
  useRuns.subscribe((now, before) => {
    if (now.engine !== before.engine || now.reassociate !== before.reassociate) dropLink();
  });
}

function dropLink(): void {
  const isLinkOpening = opening !== undefined && opening.source === useDocument.getState().source;
  if (location.hash !== "" && !isLinkOpening) showInAddressBar("");
}

async function openLink(startWithoutLink?: () => void): Promise<void> {
  if (!isLinkFragment(location.hash)) return startWithoutLink?.();
  dismissNotice(complaint);
  try {
    opening = await decodeFragment(location.hash);
    await restoreSnapshot(opening);
  } catch (error) {
    if (!(error instanceof SnapshotError)) throw error;
    startWithoutLink?.();
    complaint = `${error.message} It was not opened.`;
    showNotice({ severity: "error", text: complaint });
    announce({ tone: "error", text: error.message });
  } finally {
    opening = undefined;
  }
}
