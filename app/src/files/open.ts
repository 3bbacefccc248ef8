// Opens a source or a saved Phiddle file.
import { checkFileSize, decodeText, FileTooLarge, sourceFileKind } from "@phiddle/engine/files";
import { isSnapshotText, parseSnapshot, SnapshotError } from "@phiddle/engine/protocol";
import { openSource } from "../document/store.ts";
import { run } from "../runs/run.ts";
import { restoreSnapshot } from "../share/snapshot.ts";
import { showNotice } from "../ui/notices.ts";

type TakeText = (text: string) => void | Promise<void>;

export function chooseFile(take?: TakeText): void {
  const input = document.createElement("input");
  input.type = "file";
  input.addEventListener("change", () => openFiles(input.files!, take));
  input.click();
}

export function openFiles([file, ...others]: FileList, take: TakeText = openText): void {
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
  checkFileSize(sourceFileKind(file.name), file.size, "It");
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) {
    return refuse(file, "It is not text. Turn bitcode into text with llvm-dis or mlir-opt; upload tensors in Inputs.");
  }
  return take(text);
}

async function openText(text: string): Promise<void> {
  if (isSnapshotText(text)) return restoreSnapshot(parseSnapshot(text));
  openSource(text);
  run();
}

function refuse({ name }: File, reason: string): void {
  showNotice({ severity: "error", text: `${name} was not opened. ${reason}` });
}
