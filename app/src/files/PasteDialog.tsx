// Opens the text on the clipboard, which on a phone is far easier than to select all in the editor. If the browser keeps
// the clipboard shut, a plain field takes the paste.
import { Dialog } from "radix-ui";
import type { ReactNode } from "react";
import { create } from "zustand";
import { openText } from "../state/documents.ts";
import { isBlank } from "../state/workspace.ts";
import "./files.css";

const useIsAsking = create(() => false);

export async function pasteSource(): Promise<void> {
  const text = await readClipboard();
  if (isBlank(text)) useIsAsking.setState(true);
  else openText(text, { isEntered: true });
}

async function readClipboard(): Promise<string> {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return "";
  }
}

export function PasteDialog(): ReactNode {
  function take(text: string): void {
    if (isBlank(text)) return;
    useIsAsking.setState(false);
    openText(text, { isEntered: true });
  }
  return (
    <Dialog.Root open={useIsAsking()} onOpenChange={(isOpen) => useIsAsking.setState(isOpen)}>
      <Dialog.Portal>
        <Dialog.Overlay className="backdrop">
          <Dialog.Content className="floating paste">
            <Dialog.Title>Paste a program</Dialog.Title>
            <Dialog.Description className="muted">
              The browser gave no text from the clipboard. Paste into this field instead.
            </Dialog.Description>
            <textarea aria-label="Text to open" rows={4} onChange={({ target }) => take(target.value)} />
            <Dialog.Close>Cancel</Dialog.Close>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
