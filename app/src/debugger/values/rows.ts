// The table as a flat list: each value, and under an open one its flaw, its operands and its other spellings.
import type { Move, ValueView } from "@phiddle/protocol";

export interface ValueTableRow {
  readonly key: string;
  /** The value that the row is, or lies under. */
  readonly value: ValueView;
  readonly isDetail: boolean;
  readonly label: string;
  readonly text: string;
  /** Where a click on its text leads. */
  readonly why?: Move;
}

export const toDefinition = (value: string): Move => ({ kind: "definition", value });
export const toOrigin = (value: string): Move => ({ kind: "origin", value });

function detailsOf(value: ValueView, texts: ReadonlyMap<string, string>): ValueTableRow[] {
  const { name, flaw, operands, details } = value;
  const flaws = flaw ? [{ label: flaw.kind, text: flaw.reason, why: toOrigin(name) }] : [];
  const sources = operands.map((operand) => ({
    label: "from",
    text: texts.has(operand) ? `${operand} = ${texts.get(operand)}` : operand,
    why: toDefinition(operand),
  }));
  return [...flaws, ...sources, ...details].map((detail, index) => ({
    ...detail,
    key: `${index} ${name}`,
    value,
    isDetail: true,
  }));
}

/** A value's own row has its name as its key. */
export function rowsOf(values: readonly ValueView[], open: ReadonlySet<string>): ValueTableRow[] {
  const texts = new Map(values.map(({ name, text }) => [name, text]));
  return values.flatMap((value) => {
    const { name, text } = value;
    const row = { key: name, value, isDetail: false, label: name, text, why: toDefinition(name) };
    return open.has(name) ? [row, ...detailsOf(value, texts)] : [row];
  });
}
