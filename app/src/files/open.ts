// Opens a source or a saved Phiddle file.
import { checkFileSize, decodeText, FileTooLarge, sourceFileKind } from "@phiddle/protocol/files";
import { isSnapshotText, parseSnapshot, SnapshotError } from "@phiddle/protocol";
import { openText, openWorkspace } from "../state/documents.ts";
import { fromSnapshot } from "../state/snapshot.ts";
import { showNotice } from "../ui/notices.ts";

const TENSOR_FILE = /\.(?:csv|tsv|npy)$/i;

type TakeText = (text: string) => void;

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
