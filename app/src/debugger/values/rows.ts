// The table as a flat list: each value, and under an open one its flaw, its operands and its other spellings.
import type { Move, ValueView } from "@phiddle/protocol";

export interface GridRow {
  readonly key: string;
  /** 0 for the outermost. */
  readonly level: number;
  readonly label: string;
  /** Shown when the label is pointed at. */
  readonly hint?: string;
  readonly text: string;
  readonly type?: string;
  /** Absent if nothing lies under it. */
  readonly isOpen?: boolean;
  readonly isChanged?: boolean;
  readonly flaw?: ValueView["flaw"];
  /** Where a click on its text leads. */
  readonly why?: Move;
}

export interface ValueTableRow extends GridRow {
  /** The value that the row is, or lies under. */
  readonly value: ValueView;
}

export const toDefinition = (value: string): Move => ({ kind: "definition", value });
export const toOrigin = (value: string): Move => ({ kind: "origin", value });

function detailsOf(value: ValueView, texts: ReadonlyMap<string, string>): ValueTableRow[] {
  const { name, flaw, operands, details, lead } = value;
  const flaws = flaw ? [{ label: flaw.kind, text: flaw.reason, why: toOrigin(name) }] : [];
  const sources = operands.map((operand) => ({
    label: "from",
    text: texts.has(operand) ? `${operand} = ${texts.get(operand)}` : operand,
    why: toDefinition(operand),
  }));
  const leads = lead ? [{ label: "from", text: lead.text, why: lead.move }] : [];
  return [...flaws, ...leads, ...sources, ...details].map((detail, index) => ({
    ...detail,
    key: `${index} ${name}`,
    value,
    level: 1,
  }));
}

/** A value's own row has its name as its key. */
export function rowsOf(values: readonly ValueView[], open: ReadonlySet<string>): ValueTableRow[] {
  const texts = new Map(values.map(({ name, text }) => [name, text]));
  return values.flatMap((value) => {
    const { name, text, type, isChanged, flaw } = value;
    const isOpen = open.has(name);
    const row = {
      key: name,
      value,
      level: 0,
      label: name,
      text,
      type,
      isOpen,
      isChanged,
      flaw,
      why: toDefinition(name),
    };
    return isOpen ? [row, ...detailsOf(value, texts)] : [row];
  });
}
