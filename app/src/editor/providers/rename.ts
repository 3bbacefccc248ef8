// Renames a symbol wherever it is mentioned, or says why not.
import type { Renaming } from "@phiddle/protocol";
import * as monaco from "monaco-editor/editor";
import { ask, rangeOfSpan, type TextModel } from "./model.ts";

interface MessageController extends monaco.editor.IEditorContribution {
  showMessage(message: string, position: monaco.Position): void;
}

/** Outside VS Code, Monaco would only log a refusal. */
function showRefusal(model: TextModel, position: monaco.Position, message: string): void {
  const editor = monaco.editor.getEditors().find((candidate) => candidate.getModel() === model);
  editor?.getContribution<MessageController>("editor.contrib.messageController")?.showMessage(message, position);
}

export async function rename(
  model: TextModel,
  position: monaco.Position,
  name: string,
): Promise<monaco.languages.WorkspaceEdit> {
  const versionId = model.getVersionId();
  const offset = model.getOffsetAt(position);
  const result = await ask<Renaming>(model, (engine, request) => engine.rename(request, offset, name));
  if (!result || "refusal" in result) {
    showRefusal(model, position, result?.refusal ?? "The engine did not answer.");
    return { edits: [] };
  }
  return {
    edits: result.edits.map((edit) => ({
      resource: model.uri,
      versionId,
      textEdit: { range: rangeOfSpan(model, edit), text: edit.text },
    })),
  };
}
