// What the keys do, by where they work.
import { COMMANDS, PLAY } from "../debugger/commands.ts";
import { END_KEY } from "../debugger/keys.ts";
import { RUN_SHORTCUT, STOP_SHORTCUT } from "../runs/RunControls.tsx";
import { COMMAND_KEY } from "../ui/keys.ts";

export type Shortcut = readonly [action: string, ...keys: string[]];

export const SHORTCUTS: Readonly<Record<string, readonly Shortcut[]>> = {
  Anywhere: [
    ["Run", RUN_SHORTCUT],
    ["Stop", STOP_SHORTCUT],
    ["Next or previous pane", "F6", "Shift+F6"],
    ["This list, when not typing", "?"],
  ],
  Debugger: [
    ...[...COMMANDS, PLAY].map(({ names, key }): Shortcut => [names.forward, key]),
    ["Any of these, backwards", "with Alt"],
    ["Set or clear a breakpoint", "F9"],
    ["End debugging", END_KEY],
  ],
  Editor: [
    ["Go to the definition", "F12"],
    ["Find the uses", "Shift+F12"],
    ["Rename", "F2"],
    ["Complete", "Ctrl+Space"],
    ["Find", `${COMMAND_KEY}+F`],
    ["Go to a line", "Ctrl+G"],
    ["Outline", `${COMMAND_KEY}+Shift+O`],
  ],
  Graph: [
    ["Move between blocks", "Arrows"],
    ["Pan", "Shift+Arrows"],
    ["Zoom in, zoom out, fit", "+", "−", "0"],
    ["Show the block's source", "Enter"],
    ["Break at the block", "B"],
  ],
  Tensors: [
    ["Move between elements", "Arrows"],
    ["Go to the element's store", "Enter"],
  ],
};
