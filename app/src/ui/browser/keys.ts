// The modifier keys, and shortcuts that work wherever the focus is.
import { useEffect } from "react";

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);
export const COMMAND_KEY = IS_APPLE ? "⌘" : "Ctrl";

/** Such a key belongs to the page or the browser, and not to the focused element. */
export function hasModifier({
  altKey,
  ctrlKey,
  metaKey,
}: Pick<KeyboardEvent, "altKey" | "ctrlKey" | "metaKey">): boolean {
  return altKey || ctrlKey || metaKey;
}

/** `handle` sees each key after the focused element has, and returns whether it took it. */
export function useShortcut(handle: (event: KeyboardEvent) => boolean): void {
  useEffect(() => {
    function listen(event: KeyboardEvent): void {
      if (handle(event)) event.preventDefault();
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [handle]);
}
