// The dialog that lists the keyboard's shortcuts, by where they work.
import { Dialog } from "radix-ui";
import { type ReactNode, useCallback, useState } from "react";
import { COMMANDS } from "../../debugger/commands.ts";
import { END_KEY } from "../../debugger/keys.ts";
import { RUN_SHORTCUT, STOP_SHORTCUT } from "../../runs/RunControls.tsx";
import { COMMAND_KEY, useShortcut } from "../../ui/browser/keys.ts";
import { Icon } from "../../ui/Icon.tsx";
import "./shortcuts.css";

type Shortcut = readonly [action: string, ...keys: string[]];

const SHORTCUTS: Readonly<Record<string, readonly Shortcut[]>> = {
  Anywhere: [
    ["Run", RUN_SHORTCUT],
    ["Stop", STOP_SHORTCUT],
    ["Next or previous pane", "F6", "Shift+F6"],
    ["This list, when not typing", "?"],
  ],
  Debugger: [
    ...Object.values(COMMANDS).map(({ names, key }): Shortcut => [names.forward, key]),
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

const TITLE = "Keyboard shortcuts";

export function Shortcuts(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const openOnKey = useCallback(({ key, target }: KeyboardEvent): boolean => {
    const isAsked = key === "?" && !(target as Element).closest("input, textarea, .monaco-editor");
    if (isAsked) setOpen(true);
    return isAsked;
  }, []);
  useShortcut(openOnKey);

  return (
    <Dialog.Root open={isOpen} onOpenChange={setOpen}>
      <Dialog.Trigger className="quiet shortcuts-button" aria-label={TITLE} title={`${TITLE} (?)`}>
        <Icon name="keyboard" />
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="backdrop">
          <Dialog.Content className="floating shortcuts" aria-describedby={undefined}>
            <div className="shortcuts-title">
              <Dialog.Title>{TITLE}</Dialog.Title>
              <Dialog.Close className="quiet" aria-label="Close">
                <Icon name="close" />
              </Dialog.Close>
            </div>
            <div className="shortcuts-groups">
              {Object.entries(SHORTCUTS).map(([title, shortcuts]) => (
                <ShortcutGroup key={title} title={title} shortcuts={shortcuts} />
              ))}
            </div>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

interface GroupProps {
  readonly title: string;
  readonly shortcuts: readonly Shortcut[];
}

function ShortcutGroup({ title, shortcuts }: GroupProps): ReactNode {
  return (
    <section>
      <h3 className="caption">{title}</h3>
      <dl>
        {shortcuts.map(([action, ...keys]) => (
          <div key={action}>
            <dt>{action}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
