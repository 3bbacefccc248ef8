// Opens a file, or reopens or deletes an earlier draft.
import { DropdownMenu } from "radix-ui";
import { type ReactNode, useState } from "react";
import { chooseFile } from "../files/open.ts";
import { restoreSnapshot } from "../share/snapshot.ts";
import { Icon } from "../ui/Icon.tsx";
import { Menu, MenuItem } from "../ui/Menu.tsx";
import "./drafts.css";
import { deleteDraft, isOwnDraft } from "./drafts.ts";
import { type Draft, listDrafts, MOST_DRAFTS } from "./storage.ts";
import { draftTitle } from "./title.ts";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function OpenMenu(): ReactNode {
  return (
    <Menu title="Open" className="drafts">
      <MenuItem title="Open a file…" hint="Or drop one anywhere on the page" onSelect={() => chooseFile()} />
      <Drafts />
    </Menu>
  );
}

function Drafts(): ReactNode {
  const [drafts, setDrafts] = useState(readableDrafts);

  function remove(event: Event, { key }: Draft): void {
    event.preventDefault(); // The menu stays open.
    deleteDraft(key);
    setDrafts(readableDrafts());
  }

  return (
    <DropdownMenu.Group>
      <DropdownMenu.Label className={drafts?.length ? "caption drafts-label" : "muted drafts-label drafts-note"}>
        {captionFor(drafts)}
      </DropdownMenu.Label>
      {drafts?.map((draft) => (
        <DraftRow key={draft.key} draft={draft} onDelete={(event) => remove(event, draft)} />
      ))}
    </DropdownMenu.Group>
  );
}

interface RowProps {
  readonly draft: Draft;
  readonly onDelete: (event: Event) => void;
}

function DraftRow({ draft, onDelete }: RowProps): ReactNode {
  const title = draftTitle(draft.snapshot);
  const isShown = isOwnDraft(draft.key);
  return (
    <div className="draft">
      <MenuItem
        title={title}
        hint={isShown ? "In this tab now" : TIME.format(draft.savedAt)}
        onSelect={() => isShown || void restoreSnapshot(draft.snapshot)}
      />
      <DropdownMenu.Item className="menu-item muted" aria-label={`Delete ${title}`} title="Delete" onSelect={onDelete}>
        <Icon name="close" />
      </DropdownMenu.Item>
    </div>
  );
}

/** Undefined if storage is blocked. */
function readableDrafts(): Draft[] | undefined {
  try {
    return listDrafts();
  } catch {
    return undefined;
  }
}

function captionFor(drafts: readonly Draft[] | undefined): string {
  if (!drafts) return "No drafts: the browser blocks storage";
  return drafts.length === 0 ? "What you edit is kept here as a draft" : `Drafts (the last ${MOST_DRAFTS} are kept)`;
}
