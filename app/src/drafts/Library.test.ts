import "fake-indexeddb/auto";
import { deleteDB } from "idb";
import { beforeEach, expect, it, vi } from "vitest";
import { blankWorkspace } from "../state/workspace.ts";
import { connect } from "./database.ts";
import { DraftLibrary } from "./Library.ts";

beforeEach(() => void vi.stubGlobal("indexedDB", new IDBFactory()));

const openLibrary = (taken?: string) => new DraftLibrary(connect(), async (id) => id !== taken, vi.fn());
const workspace = (id: string, isDraft: boolean) => ({ ...blankWorkspace(), id, isDraft, source: id });

it("tidies away only old workspaces that are no drafts, and that no tab is using", async () => {
  const first = openLibrary();
  const ids = ["draft", "in use", "old", "new"];
  for (const [index, id] of ids.entries()) first.keep(workspace(id, id === "draft"), Date.now() + index);
  await first.flush();

  await openLibrary("in use").tidy(1);
  const found = await Promise.all(ids.map((id) => openLibrary().open(id)));
  expect(found.map((each) => each?.source)).toEqual(["draft", "in use", undefined, "new"]);
});

it("saves a workspace whole once the database has been deleted", async () => {
  const library = openLibrary();
  const draft = workspace("mine", true);
  library.keep(draft);
  await vi.waitUntil(() => !library.hasUnsavedWork, 30_000);
  await deleteDB("phiddle");

  library.keep({ ...draft, function: "f" });
  await vi.waitUntil(() => !library.hasUnsavedWork, 30_000);
  expect(await openLibrary().open("mine")).toMatchObject({ source: "mine", function: "f" });
});
