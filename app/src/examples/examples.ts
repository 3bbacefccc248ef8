// Opens an example, and runs or compares it.
import { showPanel } from "../state/actions.ts";
import { openText } from "../state/documents.ts";
import type { GalleryExample } from "./gallery.ts";

export function openExample({ source, isComparison }: GalleryExample): void {
  openText(source);
  if (isComparison) showPanel("Compare");
}
