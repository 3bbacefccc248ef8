// Random sessions of a user. Each thing that they enter holds a number of its own, by which it is looked for in the drafts.
import "fake-indexeddb/auto";
import { formatSnapshot, parseSnapshot, type TextName } from "@phiddle/protocol";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { connect } from "../drafts/database.ts";
import { DraftLibrary } from "../drafts/Library.ts";
import * as act from "./actions.ts";
import { fromSnapshot, toSnapshot } from "./snapshot.ts";
import {
  blankWorkspace,
  isComparing,
  PANEL_GROUPS,
  shownEdits,
  shownTextName,
  textIn,
  useWorkspace,
  type Workspace,
} from "./workspace.ts";

const PANELS = Object.values(PANEL_GROUPS).flat();
const FUNCTIONS = [
  { name: "a", signature: "i32, i32" },
  { name: "a", signature: "i32, i3" },
  { name: "b", signature: "i32, i32" },
];

const now = () => useWorkspace.getState();
const pick = <Item>(items: readonly Item[], choice: number) => items[choice % items.length]!;
const program = (mark: number | string) => `define i32 @a(i32 %x, i32 %y) {\n  ret i32 ${mark}\n}\n`;
const marksIn = (value: unknown) => (JSON.stringify(value) ?? "").match(/\b777\d{4}\b/g)?.map(Number) ?? [];
const contentOf = ({ id: _id, ...content }: Workspace) => content;

class User {
  /** What they have entered, and have not since overwritten or deleted on purpose. */
  readonly owed = new Set<number>();
  earlier: Workspace[] = [];
  library = this.openLibrary(true);
  #marks = 7_770_000;

  openLibrary(getsLocks: boolean) {
    return new DraftLibrary(
      connect(),
      async () => getsLocks,
      (error) => expect(error).toBeUndefined(),
    );
  }

  enter() {
    this.owed.add(++this.#marks);
    return this.#marks;
  }

  /** The Compare panel has an editor of its own. */
  textName(choice: number): TextName {
    return isComparing(now()) && choice % 2 === 0 ? "second" : shownTextName(now());
  }

  /** Keeps the first `kept` characters of a text, and adds to them. */
  edit(name: TextName, kept: number, added: string, isUndo = false) {
    const old = textIn(now(), name);
    const change = { removed: old.length - kept, inserted: added.length, isUndo, moveLine: (line: number) => line };
    act.changeText(name, old.slice(0, kept) + added, change, this.earlier);
  }

  async drafts() {
    // As another tab sees them.
    const other = this.openLibrary(false);
    return Promise.all((await other.list()).map(async ({ id }) => ({ ...(await other.open(id))!, id })));
  }

  /** A page that closes waits for nothing. */
  async reload() {
    const before = now();
    void this.library.flush();
    this.library = this.openLibrary(true);
    const after = await this.library.open(before.id, true);
    expect(after).toEqual(before);
    act.assign(after!);
    this.earlier = [];
    expect(marksIn(await this.drafts())).toEqual(expect.arrayContaining([...this.owed]));
  }
}

const STEPS: Record<string, (user: User, choice: number) => unknown> = {
  type(user, choice) {
    const name = user.textName(choice);
    user.edit(name, textIn(now(), name).length, `; a line that says ${user.enter()}\n`);
  },
  pasteOverAll: (user, choice) => user.edit(user.textName(choice), 0, program(user.enter())),
  cutAll: (user, choice) => user.edit(user.textName(choice), 0, ""),
  cutMost(user, choice) {
    const name = user.textName(choice);
    if (textIn(now(), name).length > 40) user.edit(name, 5, "");
  },
  undo(user, choice) {
    const name = user.textName(choice);
    if (user.earlier[0]) user.edit(name, 0, textIn(user.earlier[0], name), true);
  },
  openSecondFile: (user) => isComparing(now()) && act.replaceText("second", program(user.enter())),
  pasteByButton: (user) => act.startDocument(program(user.enter()), true),
  openExample: (_, choice) => act.startDocument(pick([program("0"), ""], choice), false),
  setInput(user, choice) {
    const fn = pick(FUNCTIONS, choice);
    const { args = [null, null] } = shownEdits(now(), fn) ?? {};
    const index = (choice >> 2) % 2;
    user.owed.delete(args[index] as number);
    const buffer = { dtype: "i32", shape: [1], fill: { kind: "constant", value: 1 }, only: ["contents"] } as const;
    act.setInputs(fn, { args: args.with(index, user.enter()), globals: { table: buffer } });
  },
  chooseFunction: (_, choice) => act.chooseFunction(pick(FUNCTIONS, choice).name),
  chooseDump: (_, choice) => act.chooseDump(choice),
  chooseSettings(_, choice) {
    act.setEngine(pick(["wasm", "interpreter", "both"] as const, choice));
    act.setReassociate(choice % 2 === 0);
  },
  showPanel: (_, choice) => act.showPanel(pick(PANELS, choice)),
  compareWithText() {
    act.showPanel("Compare");
    act.chooseComparison({ basis: "text" });
  },
  choosePass: (_, choice) => act.choosePass({ name: "licm", stage: choice }),
  debugSide(_, choice) {
    const [kind, name] = pick(
      [
        ["first", "source"],
        ["second", "second"],
        ["second", "visit"],
      ] as const,
      choice,
    );
    const text = name === "visit" ? program("1") : undefined;
    act.startVisit({ kind, in: name, text, function: "a", inputs: { args: [1, 2], globals: {} } }, "Values");
  },
  openStage() {
    const visit = { kind: "stage", in: "visit", text: program("2"), function: "a", signature: "i32, i32" } as const;
    act.startVisit(visit, "Results");
  },
  step: (_, choice) => act.setStep(choice, choice % 2 === 0 ? 0 : undefined),
  setBreakpoint: (_, choice) => act.setHitCount({ line: 1 + (choice % 3) }, choice || undefined),
  openOwnLink() {
    const linked = fromSnapshot(parseSnapshot(formatSnapshot(toSnapshot(now()))));
    expect(contentOf(linked)).toEqual({ ...contentOf(now()), isDraft: false });
    act.assign(linked);
  },
  async openDraft(user, choice) {
    const entry = pick(await user.library.list(), choice);
    if (entry) act.assign((await user.library.open(entry.id))!);
  },
  async deleteAndUndo(user, choice) {
    const entry = pick(await user.library.list(), choice);
    if (!entry || entry.id === now().id) return;
    user.earlier = user.earlier.filter(({ id }) => id !== entry.id);
    (await user.library.delete(entry.id))();
  },
  async editInAnotherTab(user) {
    await user.library.flush();
    const other = user.openLibrary(false);
    const copy = (await other.open(now().id))!;
    other.keep({ ...copy, isDraft: true, source: program(user.enter()) });
    await other.flush();
  },
  reload: (user) => user.reload(),
};

async function play(steps: [string, number][]) {
  vi.stubGlobal("indexedDB", new IDBFactory());
  const user = new User();
  const unsubscribe = useWorkspace.subscribe((workspace, before) => {
    if (workspace.id !== before.id) user.earlier = [before, ...user.earlier.filter(({ id }) => id !== workspace.id)];
    user.library.keep(workspace);
  });
  try {
    act.assign(blankWorkspace());
    user.earlier = [];
    for (const [name, choice] of steps) await STEPS[name]!(user, choice);
    await user.reload();
  } finally {
    unsubscribe();
  }
}

const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(23));

it("after any steps, a reload gives the same workspace, and all that was entered is in some draft", async () => {
  await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 40, size: "max" }), play), { seed: 17, numRuns: 300 });
});

it("makes no draft of looking around", async () => {
  const looks = [
    "showPanel",
    "debugSide",
    "openStage",
    "step",
    "setBreakpoint",
    "choosePass",
    "chooseFunction",
    "reload",
  ];
  const look = fc.tuple(fc.constantFrom(...looks), fc.nat(23));
  const property = fc.asyncProperty(fc.array(look), async (steps) => {
    await play([["pasteByButton", 0], ...steps, ["showPanel", PANELS.indexOf("Pipeline")], ["type", 1]]);
    expect(await new User().drafts()).toHaveLength(1);
  });
  await fc.assert(property, { seed: 17, numRuns: 50 });
});
