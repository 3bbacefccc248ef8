// Divides CHECK lines among the functions that they describe, and sees that those of a function leave no gap.
import { nameText } from "@phiddle/ir";
import { incompleteChecks } from "./directives.ts";
import { type CheckLine, NAME, WILDCARD } from "./patterns.ts";

export interface Section {
  readonly header: CheckLine;
  /** What the `Function Attrs:` line before the header lists. */
  readonly attributes: string | undefined;
  readonly body: CheckLine[];
}

interface Sections {
  /** By name, as LLVM writes it. */
  readonly functions: Map<string, Section>;
  /** The lines for globals, attributes and metadata. */
  readonly others: CheckLine[];
}

const SYMBOL = new RegExp(`@(${NAME})`);
const BARE_NAME = new RegExp(String.raw`^(?:«»\s*)?@?(${NAME})\s*(?:[(:]|$)`);
const TOP_LEVEL = new RegExp(
  String.raw`^(?:[@!$]${NAME} =|%${NAME} = type |attributes #|declare |target |Function Attrs:|${WILDCARD}$)`,
);
const TERMINATOR = new RegExp(
  String.raw`^(?:%${NAME} = )?(?:ret|br|switch|indirectbr|invoke|callbr|resume|unreachable|catchswitch|catchret|cleanupret)\b`,
);
export const LABEL = new RegExp(`^(${NAME}):$`);

function functionOpenedBy({ kind, code }: CheckLine, defined: ReadonlySet<string>): string | undefined {
  if (/^define\b/.test(code)) return SYMBOL.exec(code)?.[1];
  if (kind !== "LABEL" && !(kind === "" && /^(?:@|func|llvm\.func)/.test(code))) return undefined;
  const name = (SYMBOL.exec(code) ?? BARE_NAME.exec(code))?.[1];
  return name !== undefined && defined.has(name) ? name : undefined;
}

/** `names` are those of the functions that the test defines. */
export function divideLines(lines: readonly CheckLine[], names: readonly string[]): Sections {
  const defined = new Set(names.map(nameText));
  const sections: Sections = { functions: new Map(), others: [] };
  let open: Section | undefined;
  for (const [index, line] of lines.entries()) {
    const name = TOP_LEVEL.test(line.code) ? undefined : functionOpenedBy(line, defined);
    if (name !== undefined) {
      const attributes = /^Function Attrs: ([^«]*)$/.exec(lines[index - 1]?.code ?? "")?.[1];
      open = { header: line, attributes, body: [] };
      sections.functions.set(name, open);
    } else if (!open || TOP_LEVEL.test(line.code) || (line.kind === "LABEL" && !LABEL.test(line.code))) {
      open = undefined;
      sections.others.push(line);
    } else if (line.code === "}") open = undefined;
    else open.body.push(line);
  }
  return sections;
}

/** A blank line comes before a label, so only a label after a terminator may do without `-NEXT`. */
export function refuseGaps({ header, body }: Section): void {
  let isBlockOver = false;
  for (const line of body) {
    const isLabel = LABEL.test(line.code);
    if (line.kind !== "NEXT" && !(isLabel && isBlockOver)) {
      throw incompleteChecks(line, `this is not a ${line.prefix}-NEXT line, so any instructions may come before it`);
    }
    isBlockOver = !isLabel && (isBlockOver || TERMINATOR.test(line.code));
  }
  if (!isBlockOver) throw incompleteChecks(body.at(-1) ?? header, "they end here, before a 'ret' or a branch");
}
