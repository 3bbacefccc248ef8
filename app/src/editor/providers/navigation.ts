// Leads from a name to its definition and its other mentions.
import type { Span } from "@phiddle/protocol";
import type * as monaco from "monaco-editor/editor";
import { type Model, rangeOf, symbolAt } from "./model.ts";

export async function findDefinition(
  model: Model,
  position: monaco.Position,
): Promise<monaco.languages.Location | undefined> {
  const definition = (await symbolAt(model, position))?.definition;
  return definition && locate(model, definition);
}

export async function findMentions(
  model: Model,
  position: monaco.Position,
): Promise<monaco.languages.Location[] | undefined> {
  const symbol = await symbolAt(model, position);
  return symbol?.mentions.map((span) => locate(model, span));
}

function locate(model: Model, span: Span): monaco.languages.Location {
  return { uri: model.uri, range: rangeOf(model, span) };
}
