// The ways to travel through a run, with their names and keys.
import type { Direction, StepKind } from "@phiddle/protocol";
import { useEditor } from "../editor/reveal.ts";
import { move, useSession } from "../state/session.ts";
import { togglePlay } from "./playback.ts";

export interface DebugCommand {
  /** With Alt, it goes backwards. */
  readonly key: string;
  readonly names: Record<Direction, string>;
  readonly hint: string;
  readonly go: (direction: Direction) => void;
}

function stepBy(kind: StepKind): DebugCommand["go"] {
  return (direction) => move({ kind, direction });
}

/** The first step only starts debugging, so that the first operation is seen before it runs. */
export function step(direction: Direction): void {
  const { moment, isMoving } = useSession.getState();
  move(moment || isMoving ? { kind: "step", direction } : { kind: "stay" });
}

export const COMMANDS = {
  into: {
    key: "F11",
    names: { forward: "Step into", backward: "Step back" },
    hint: "one operation",
    go: step,
  },
  over: {
    key: "F10",
    names: { forward: "Step over", backward: "Back over" },
    hint: "one operation, or a whole call",
    go: stepBy("over"),
  },
  out: {
    key: "Shift+F11",
    names: { forward: "Step out", backward: "Back out" },
    hint: "to the caller",
    go: stepBy("out"),
  },
  block: {
    key: "F7",
    names: { forward: "Next block", backward: "Previous block" },
    hint: "to the start of a block",
    go: stepBy("block"),
  },
  iteration: {
    key: "Shift+F7",
    names: { forward: "Next iteration", backward: "Previous iteration" },
    hint: "once round the loop",
    go: stepBy("iteration"),
  },
  cursor: {
    key: "Shift+F8",
    names: { forward: "Forward to cursor", backward: "Back to cursor" },
    hint: "to the editor's line",
    go: (direction) => move({ kind: "line", line: useEditor.getState().cursorLine, direction }),
  },
  continue: {
    key: "F8",
    names: { forward: "Continue", backward: "Continue backwards" },
    hint: "to a breakpoint",
    go: stepBy("continue"),
  },
  play: {
    key: "Shift+F9",
    names: { forward: "Play", backward: "Play backwards" },
    hint: "to a breakpoint; press again to pause",
    go: togglePlay,
  },
} satisfies Record<string, DebugCommand>;
