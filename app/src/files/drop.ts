// Opens a file that is dropped anywhere on the page.
import "./files.css";
import { openFiles } from "./open.ts";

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
