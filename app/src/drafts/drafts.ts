// Keeps the user's work. A tab writes only to a draft that it began itself, so no two tabs share one.
import type { Snapshot } from "@phiddle/engine/protocol";
import { useComparison } from "../compare/store.ts";
import { useDebugger } from "../debugger/store.ts";
import { beforeOpening, useDocument } from "../document/store.ts";
import { useEditStore } from "../inputs/store.ts";
import { useRuns } from "../runs/store.ts";
import { captureSnapshot, restoreSnapshot } from "../share/snapshot.ts";
import { useTabs } from "../shell/store.ts";
import { dismissNotice, showNotice } from "../ui/notices.ts";
import { watchForCrashes } from "./crashes.ts";
import { dropOldestDrafts, listDrafts, newDraftKey, readDraft, writeDraft } from "./storage.ts";

const SAVE_DELAY_MILLISECONDS = 300;
/** In the tab's own storage: what it shows, be that a draft or not. */
const SHOWN = "phiddle.shown";
/** The key of the tab's draft. It is there only during a reload, so a duplicate of the tab does not inherit it. */
const HANDOVER = "phiddle.handover";
const CRASHED = "This tab died during a run, most likely for want of memory. Your work is here, and was not run again.";

/** What the tab last opened. It is no draft until the user changes it. */
let opened: Snapshot | undefined;
let ownKey: string | undefined;
let handedOver: string | undefined;
let pendingSave: ReturnType<typeof setTimeout> | undefined;
let hasCrashed = false;
let lastTrouble: string | undefined;

export const isOwnDraft = (key: string): boolean => key === ownKey;

/** Shows what the tab showed before a reload, or else the newest draft. False if there is neither. */
export function resumeDraft(): boolean {
  try {
    const shown = readDraft(sessionStorage, SHOWN);
    const draft = shown ?? listDrafts()[0];
    if (!draft) return false;
    void restoreSnapshot(draft.snapshot, { runs: !hasCrashed });
    if (hasCrashed) showNotice({ severity: "warning", text: CRASHED });
    if (shown) ownKey = handedOver;
    return true;
  } catch (error) {
    reportTrouble(error);
    return false;
  }
}

/** Call it before anything is opened. Every change is then saved, and opening leaves the present draft as it is. */
export function keepDrafts(): void {
  beforeOpening(setDraftAside);
  const stores = [useDocument, useEditStore, useRuns, useDebugger, useTabs, useComparison];
  for (const store of stores) store.subscribe(saveSoon);
  document.addEventListener("visibilitychange", saveIfPending);
  addEventListener("pagehide", handOver);
  addEventListener("pageshow", takeHandover);
  takeHandover();
  failuresOf(() => (hasCrashed = watchForCrashes()));
}

export function deleteDraft(key: string): void {
  localStorage.removeItem(key);
  if (key !== ownKey) return;
  ownKey = undefined;
  opened = captureSnapshot();
}

function setDraftAside(): void {
  saveIfPending();
  ownKey = undefined;
  opened = captureSnapshot();
  // By then, the new document has taken the place of the old.
  queueMicrotask(() => (opened = captureSnapshot()));
}

/** Further changes do not put the save off, so steady typing is saved too. */
function saveSoon(): void {
  pendingSave ??= setTimeout(saveIfPending, SAVE_DELAY_MILLISECONDS);
}

function saveIfPending(): void {
  if (pendingSave === undefined) return;
  clearTimeout(pendingSave);
  pendingSave = undefined;
  const snapshot = captureSnapshot();
  const failures = [saveShown, saveDraft].flatMap((save) => failuresOf(() => save(snapshot)));
  if (failures.length > 0) return reportTrouble(failures[0]);
  if (lastTrouble) dismissNotice(lastTrouble);
  lastTrouble = undefined;
}

function saveShown(snapshot: Snapshot): void {
  // If the write fails, a reload must not go back to older text.
  sessionStorage.removeItem(SHOWN);
  writeDraft(sessionStorage, SHOWN, snapshot);
}

function saveDraft(snapshot: Snapshot): void {
  if (snapshot.source.trim() === "") return;
  if (ownKey) return writeDraft(localStorage, ownKey, snapshot);
  if (!isChanged(snapshot)) return;
  const key = newDraftKey();
  writeDraft(localStorage, key, snapshot);
  ownKey = key;
  dropOldestDrafts();
}

function isChanged({ source, edits, comparison }: Snapshot): boolean {
  if (source !== opened?.source || comparison?.text !== opened.comparison?.text) return true;
  return edits !== undefined && JSON.stringify(edits) !== JSON.stringify(opened.edits);
}

/** Without a handover, the next change merely begins a new draft. */
function handOver(): void {
  saveIfPending();
  failuresOf(() => ownKey && sessionStorage.setItem(HANDOVER, ownKey));
}

function takeHandover(): void {
  failuresOf(() => {
    handedOver ??= sessionStorage.getItem(HANDOVER) ?? undefined;
    sessionStorage.removeItem(HANDOVER);
  });
}

function failuresOf(action: () => unknown): unknown[] {
  try {
    action();
    return [];
  } catch (error) {
    return [error];
  }
}

/** Says so once, and not at every key press. */
function reportTrouble(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const trouble = isFull
    ? "Your work is not being saved: the browser's storage is full. Delete some drafts, or save a file from Share."
    : "Your work is not being saved: the browser blocks storage for this page. To keep it, use Share.";
  if (trouble !== lastTrouble) showNotice({ severity: "warning", text: trouble });
  lastTrouble = trouble;
}
