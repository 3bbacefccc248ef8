// Share copies a link at once. Its popover offers the other ways: embedding, and a file.
import { Popover } from "radix-ui";
import { type ReactNode, useState } from "react";
import { announce } from "../state/announcement.ts";
import { useWorkspace } from "../state/workspace.ts";
import { copy } from "../ui/browser/clipboard.ts";
import { Icon } from "../ui/Icon.tsx";
import { embedCode, pageAddress } from "./embed.ts";
import { saveSnapshot, share, type ShareResult } from "./share.ts";
import "./share.css";

export function ShareButton(): ReactNode {
  const [shared, setShared] = useState<ShareResult>();
  return (
    <Popover.Root open={shared !== undefined} onOpenChange={(isOpen) => isOpen || setShared(undefined)}>
      <Popover.Trigger
        title="Copy a link to this very moment"
        onClick={(event) => {
          // Every click shares anew, and none closes the popover.
          event.preventDefault();
          void share(useWorkspace.getState()).then(setShared);
        }}
      >
        Share
      </Popover.Trigger>
      <Popover.Content
        className="floating share"
        aria-label="Ways to share"
        align="end"
        sideOffset={6}
        collisionPadding={8}
      >
        {shared && <ShareOptions {...shared} />}
      </Popover.Content>
    </Popover.Root>
  );
}

function ShareOptions({ snapshot, fragment, summary }: ShareResult): ReactNode {
  return (
    <>
      <p className="share-summary">
        <Icon name={summary.tone} />
        {summary.text}
      </p>
      {fragment && <Copyable label="Link" text={pageAddress(fragment)} />}
      {fragment && <Copyable label="Embed code" text={embedCode(fragment)} />}
      <div className="share-row">
        <p className="muted">Source, inputs and step are all inside. Nothing is uploaded, and nothing expires.</p>
        <button className={summary.tone === "ok" ? undefined : "primary"} onClick={() => saveSnapshot(snapshot)}>
          Save as file
        </button>
      </div>
    </>
  );
}

function Copyable({ label, text }: { readonly label: string; readonly text: string }): ReactNode {
  async function copyText(): Promise<void> {
    if (await copy(Promise.resolve(text))) announce({ tone: "ok", text: `${label} copied` });
    else announce({ tone: "warning", text: "The browser kept the clipboard shut: select the text and copy it" });
  }
  return (
    <div className="share-row">
      <label>
        <span className="muted">{label}</span>
        <input readOnly value={text} onClick={(event) => event.currentTarget.select()} />
      </label>
      <button aria-label={`Copy ${label.toLowerCase()}`} onClick={() => void copyText()}>
        Copy
      </button>
    </div>
  );
}
