// Monaco's name for each kind of symbol, which chooses its icon.
import type { SymbolKind } from "@phiddle/protocol";

export const ICONS = {
  value: "Variable",
  block: "Field",
  function: "Function",
  global: "Constant",
  type: "Struct",
  alias: "Property",
} as const satisfies Record<SymbolKind, string>;
