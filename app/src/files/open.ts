// Opens a source or a saved Phiddle file, whether it is chosen in a dialog or dropped anywhere on the page.
import { isSnapshotText, parseSnapshot, SnapshotError } from "@phiddle/protocol";
import { checkFileSize, decodeText, FileTooLarge, sourceFileKind } from "@phiddle/protocol/files";
import { openText, openWorkspace } from "../state/documents.ts";
import { fromSnapshot } from "../state/snapshot.ts";
import { showNotice } from "../ui/notices.ts";
import "./files.css";

const TENSOR_FILE = /\.(?:csv|tsv|npy)$/i;

export type TakeText = (text: string) => void;

export function chooseFile(take?: TakeText): void {
  const input = document.createElement("input");
  input.type = "file";
  input.addEventListener("change", () => openFiles(input.files!, take));
  input.click();
}

export function openFiles([file, ...others]: FileList, take: TakeText = openSource): void {
  if (!file) return;
  if (others.length > 0) return showNotice({ severity: "error", text: "Phiddle opens one file at a time." });
  openFile(file, take).catch((error) =>
    refuse(
      file,
      error instanceof SnapshotError || error instanceof FileTooLarge ? error.message : "It cannot be read.",
    ),
  );
}

async function openFile(file: File, take: TakeText): Promise<void> {
  if (TENSOR_FILE.test(file.name))
    return refuse(file, "To fill a buffer with it, drop it on that buffer under Inputs.");
  checkFileSize(sourceFileKind(file.name), file.size, "It");
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) {
    return refuse(file, "It is not text. Turn bitcode into text with llvm-dis or mlir-opt; upload tensors in Inputs.");
  }
  take(text);
}

function openSource(text: string): void {
  if (isSnapshotText(text)) openWorkspace(fromSnapshot(parseSnapshot(text)));
  else openText(text);
}

function refuse({ name }: File, reason: string): void {
  showNotice({ severity: "error", text: `${name} was not opened. ${reason}` });
}

export function acceptDroppedFiles(): void {
  addEventListener("dragover", (event) => {
    const isWelcome = isForPage(event);
    // A part of the page that takes files itself has the first say.
    showHint(isWelcome && !(event.target as Element).closest("[data-takes-files]"));
    if (isWelcome) event.preventDefault();
  });
  addEventListener("dragleave", () => showHint(false));
  addEventListener("drop", () => showHint(false), { capture: true });
  addEventListener("drop", (event) => {
    if (event.defaultPrevented || !isForPage(event)) return;
    event.preventDefault();
    openFiles(event.dataTransfer!.files);
  });
}

function isForPage({ dataTransfer, target }: DragEvent): boolean {
  const isOverPicker = target instanceof HTMLInputElement && target.type === "file";
  return dataTransfer?.types.includes("Files") === true && !isOverPicker;
}

function showHint(isShown: boolean): void {
  document.body.classList.toggle("is-drop-target", isShown);
}
