// Opens the text on the clipboard, which on a phone is far easier than to select all in the editor. If the browser keeps
// the clipboard shut, a plain field takes the paste.
import { Dialog } from "radix-ui";
import type { ReactNode } from "react";
import { create } from "zustand";
import { openText } from "../state/documents.ts";
import { isBlank } from "../state/workspace.ts";
import type { TakeText } from "./open.ts";
import "./files.css";

/** The callback for the pasted text. The dialog is open while there is one. */
const useWaiting = create<{ readonly take?: TakeText }>(() => ({}));

const close = (): void => useWaiting.setState({ take: undefined });
const openPasted: TakeText = (text) => openText(text, { isEntered: true });

export async function pasteText(take = openPasted): Promise<void> {
  const text = await readClipboard();
  if (isBlank(text)) useWaiting.setState({ take });
  else take(text);
}

async function readClipboard(): Promise<string> {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return "";
  }
}

export function PasteDialog(): ReactNode {
  const { take } = useWaiting();
  function finish(text: string): void {
    if (isBlank(text)) return;
    close();
    take!(text);
  }
  return (
    <Dialog.Root open={take !== undefined} onOpenChange={close}>
      <Dialog.Portal>
        <Dialog.Overlay className="backdrop">
          <Dialog.Content className="floating paste">
            <Dialog.Title>Paste a program</Dialog.Title>
            <Dialog.Description className="muted">
              The browser gave no text from the clipboard. Paste into this field instead.
            </Dialog.Description>
            <textarea aria-label="Text to open" rows={4} onChange={({ target }) => finish(target.value)} />
            <Dialog.Close>Cancel</Dialog.Close>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
