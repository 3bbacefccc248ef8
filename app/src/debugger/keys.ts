// The debugger's keys, which work wherever the focus is.
import type { Direction } from "@phiddle/protocol";
import { useEditor } from "../editor/reveal.ts";
import { toggleBreakpoint } from "../state/actions.ts";
import { endDebugging, move, useSession } from "../state/session.ts";
import { COMMANDS, type DebugCommand } from "./commands.ts";

export const END_KEY = "Shift+F5";

export function keyFor({ key }: DebugCommand, direction: Direction): string {
  return direction === "forward" ? key : `Alt+${key}`;
}

/** The keys are caught on their way down, before the editor can take them. Returns how to let go of them. */
export function listenForKeys(): () => void {
  addEventListener("keydown", handleKey, true);
  return () => removeEventListener("keydown", handleKey, true);
}

function handleKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey) return;
  const action = actionFor(event.shiftKey ? `Shift+${event.key}` : event.key, event.altKey ? "backward" : "forward");
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  // A key that is held down must not queue moves faster than they are made.
  if (!(event.repeat && useSession.getState().isMoving)) action();
}

function actionFor(key: string, direction: Direction): (() => void) | undefined {
  if (key === "F9") return () => toggleBreakpoint({ line: useEditor.getState().cursorLine });
  // F5 is left to the browser until debugging has begun.
  const isDebugging = useSession.getState().moment !== undefined;
  if (isDebugging && key === "F5") return () => move({ kind: "continue", direction });
  if (isDebugging && key === END_KEY) return endDebugging;
  const command = Object.values(COMMANDS).find((candidate) => candidate.key === key);
  return command && (() => command.go(direction));
}
