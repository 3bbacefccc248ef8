// Begins a new text or opens a file, and reopens or deletes a draft.
import { DropdownMenu } from "radix-ui";
import { type ReactNode, useEffect, useState } from "react";
import { create } from "zustand";
import { functionLabel, useDemangler } from "../document/names.ts";
import { chooseFile } from "../files/open.ts";
import { pasteText } from "../files/PasteDialog.tsx";
import { openText, openWorkspace } from "../state/documents.ts";
import { useWorkspace } from "../state/workspace.ts";
import { Icon } from "../ui/Icon.tsx";
import { Menu, MenuItem } from "../ui/Menu.tsx";
import { showNotice } from "../ui/notices.ts";
import type { DraftEntry } from "./database.ts";
import { deleteDraft, drafts } from "./drafts.ts";
import "./drafts.css";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface DraftListRow {
  readonly entry: DraftEntry;
  /** Present if it has been deleted. */
  readonly undo?: () => void;
}

/** Deleted drafts keep their rows, with Undo, until the tab closes. */
const useDeleted = create<readonly DraftListRow[]>(() => []);

export function OpenMenu(): ReactNode {
  return (
    <Menu title="Open" className="drafts">
      <MenuItem title="New" hint="An empty editor" onSelect={() => openText("")} />
      <MenuItem title="Paste" hint="The text on the clipboard" onSelect={() => void pasteText()} />
      <MenuItem title="Open a file…" hint="Or drop one anywhere on the page" onSelect={() => chooseFile()} />
      <Drafts />
    </Menu>
  );
}

function Drafts(): ReactNode {
  const deleted = useDeleted();
  const [rows, setRows] = useState<readonly DraftListRow[]>();
  useEffect(() => {
    void drafts()
      .list()
      .then((entries) => {
        const gone = deleted.filter(({ entry }) => !entries.some(({ id }) => id === entry.id));
        const all = [...entries.map((entry) => ({ entry })), ...gone];
        setRows(all.toSorted((a, b) => b.entry.savedAt - a.entry.savedAt));
      });
  }, [deleted]);
  if (!rows) return null;

  return (
    <DropdownMenu.Group>
      <DropdownMenu.Label className={rows.length > 0 ? "caption drafts-label" : "muted drafts-label drafts-note"}>
        {rows.length > 0 ? "Drafts" : "What you paste or edit is kept here as a draft"}
      </DropdownMenu.Label>
      {rows.map((row) => (
        <DraftRow key={row.entry.id} {...row} />
      ))}
    </DropdownMenu.Group>
  );
}

function DraftRow({ entry, undo }: DraftListRow): ReactNode {
  const isShown = useWorkspace(({ id }) => id === entry.id);
  useDemangler();
  const title = entry.function === undefined ? entry.opening : functionLabel(entry.function);
  const hint = [isShown ? "In this tab now" : TIME.format(entry.savedAt), ...entry.details].join(" · ");

  function toggle(event: Event): void {
    event.preventDefault(); // The menu stays open.
    const setRow = (...row: DraftListRow[]): void =>
      useDeleted.setState((rows) => [...rows.filter((other) => other.entry.id !== entry.id), ...row], true);
    if (!undo) return void deleteDraft(entry.id).then((restore) => setRow({ entry, undo: restore }));
    undo();
    setRow();
  }

  return (
    <div className="draft">
      <MenuItem
        title={title}
        hint={undo ? "Deleted" : hint}
        isDisabled={undo !== undefined}
        onSelect={() => isShown || void openDraft(entry.id, title)}
      />
      <DropdownMenu.Item
        className={undo ? "menu-item draft-undo" : "menu-item muted"}
        aria-label={undo ? `Undo the deletion of ${title}` : `Delete ${title}`}
        title={undo ? undefined : "Delete"}
        onSelect={toggle}
      >
        {undo ? "Undo" : <Icon name="close" />}
      </DropdownMenu.Item>
    </div>
  );
}

async function openDraft(id: string, title: string): Promise<void> {
  const workspace = await drafts().open(id);
  if (workspace) openWorkspace(workspace);
  else
    showNotice({ severity: "error", text: `${title} was not opened. It has been deleted, or needs a newer Phiddle.` });
}
