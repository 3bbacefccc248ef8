// Leads from a name to its definition and its other mentions.
import type { Span } from "@phiddle/protocol";
import type * as monaco from "monaco-editor/editor";
import { rangeOfSpan, symbolAt, type TextModel } from "./model.ts";

export async function findDefinition(
  model: TextModel,
  position: monaco.Position,
): Promise<monaco.languages.Location | undefined> {
  const definition = (await symbolAt(model, position))?.definition;
  return definition && locate(model, definition);
}

export async function findMentions(
  model: TextModel,
  position: monaco.Position,
): Promise<monaco.languages.Location[] | undefined> {
  const symbol = await symbolAt(model, position);
  return symbol?.mentions.map((span) => locate(model, span));
}

function locate(model: TextModel, span: Span): monaco.languages.Location {
  return { uri: model.uri, range: rangeOfSpan(model, span) };
}
