// The dialog that lists the keyboard's shortcuts.
import { Dialog } from "radix-ui";
import { type ReactNode, useCallback, useState } from "react";
import { Icon } from "../ui/Icon.tsx";
import { useShortcut } from "../ui/keys.ts";
import { type Shortcut, SHORTCUTS } from "./shortcutList.ts";
import "./shortcuts.css";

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
