// A text field that commits on Enter, or on leaving it or the page. A bad entry stays in place, with the reason under it.
import { EntryError } from "@phiddle/protocol/files";
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useId, useState } from "react";
import "./field.css";

interface Props {
  /** The accessible name. */
  readonly label: string;
  /** Shown before the field. */
  readonly caption?: string;
  readonly text: string;
  readonly placeholder?: string;
  readonly isWide?: boolean;
  /** Throws an `EntryError` to refuse the text. */
  readonly onCommit: (text: string) => void;
}

export function Field({ label, caption, text, placeholder, isWide = false, onCommit }: Props): ReactNode {
  const [draft, setDraft] = useState<{ readonly text: string; readonly error?: string }>();
  const errorId = useId();
  const shown = draft?.text ?? text;

  function commit(): void {
    try {
      if (shown !== text) onCommit(shown);
      setDraft(undefined);
    } catch (error) {
      if (!(error instanceof EntryError)) throw error;
      setDraft({ text: shown, error: error.message });
    }
  }

  // A field is not left when the page reloads or closes.
  const commitLast = useEffectEvent(commit);
  const isDirty = draft !== undefined;
  useEffect(() => {
    if (!isDirty) return undefined;
    const listen = (): void => commitLast();
    addEventListener("beforeunload", listen);
    return () => removeEventListener("beforeunload", listen);
  }, [isDirty]);

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === "Enter") commit();
    if (key === "Escape") setDraft(undefined);
  }

  return (
    <>
      <label className={isWide ? "field field-wide" : "field"}>
        {caption && <span>{caption}</span>}
        <input
          aria-label={label}
          aria-invalid={draft?.error !== undefined}
          aria-errormessage={errorId}
          size={Math.min(Math.max(shown.length + 1, placeholder ? 8 : 4), 24)}
          spellCheck={false}
          autoComplete="off"
          placeholder={placeholder}
          value={shown}
          onChange={(event) => setDraft({ text: event.target.value })}
          onBlur={commit}
          onKeyDown={onKeyDown}
        />
      </label>
      {draft?.error && (
        <p id={errorId} className="field-error" role="alert">
          {draft.error}
        </p>
      )}
    </>
  );
}
