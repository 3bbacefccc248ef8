// What the list of drafts says of one.
import { LANGUAGES } from "../languages/index.ts";
import { countEdits, isBlank, type Workspace } from "../state/workspace.ts";
import { plural } from "../ui/text.ts";

const LONGEST_TITLE = 40;
const KEYWORDS = Object.values(LANGUAGES)
  .map(({ definitionKeyword }) => definitionKeyword.source)
  .join("|");
const DEFINITION = new RegExp(String.raw`^[ \t]*(?:${KEYWORDS})\b([^@\n]*)@(?:"([^"\n]*)"|([\w.$-]+))`, "gm");

export interface Description {
  /** Without its `@`. Absent if the text defines none. */
  readonly function?: string;
  /** The start of the text. */
  readonly opening: string;
  /** What tells it from a draft of the same function, such as `12 lines`. */
  readonly details: readonly string[];
}

/** The function that the draft opens on: the chosen one if the text still has it, or else the likeliest. */
function functionOf({ source, function: chosen }: Workspace): string | undefined {
  const defined = Array.from(source.matchAll(DEFINITION), ([, words, quoted, plain]) => ({
    name: quoted ?? plain!,
    isHelper: /\b(?:internal|private)\b/.test(words!),
  }));
  const named = (name: string | undefined): string | undefined => defined.find((fn) => fn.name === name)?.name;
  return named(chosen) ?? named("main") ?? (defined.find(({ isHelper }) => !isHelper) ?? defined[0])?.name;
}

function countLines(text: string): number {
  let count = isBlank(text) ? 0 : 1;
  for (const _ of text.trimEnd().matchAll(/\r\n?|\n/g)) count++;
  return count;
}

export function describeDraft(workspace: Workspace): Description {
  const { source, edits, unbound, comparison, visit } = workspace;
  const inputs = [...edits, unbound?.edits].reduce((sum, each) => sum + countEdits(each), 0);
  const details = [
    visit?.isEdited && (visit.kind === "stage" ? `edited ${visit.title}` : `edited ${visit.kind} side`),
    plural(countLines(source), "line"),
    inputs > 0 && `${plural(inputs, "input")} set`,
    !isBlank(comparison.text ?? "") && "a second text",
  ];
  return {
    function: functionOf(workspace),
    opening:
      source
        .trimStart()
        .slice(0, LONGEST_TITLE)
        .split(/[\r\n]/)[0] || "No source",
    details: details.filter((detail) => typeof detail === "string"),
  };
}
