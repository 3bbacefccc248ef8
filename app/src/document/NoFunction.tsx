// What a panel about a function shows while there is none: the reason, and an example to try instead.
import type { ReactNode } from "react";
import { openExample, ROW_REDUCTION } from "../examples/gallery.ts";
import { LANGUAGES } from "../languages/index.ts";
import { isError } from "../problems/problems.ts";
import { useInspection } from "../state/inspection.ts";
import { asSentence } from "../ui/text.ts";
import "./document.css";

const LANGUAGE_LIST = Object.values(LANGUAGES)
  .map(({ label }) => label)
  .join(" or ");

export function NoFunction(): ReactNode {
  const inspection = useInspection();
  if (!inspection) return null;
  const isEmpty = inspection.request.source.trim() === "";
  const reason = isEmpty ? undefined : inspection.reply.diagnostics.find(isError)?.message;
  return (
    <div className="no-function">
      <h2>{isEmpty ? "Paste a function into the editor" : "This text has no function to run"}</h2>
      <p className="no-function-reason">
        {asSentence(reason ?? `A function in ${LANGUAGE_LIST} needs no main or harness.`)}
      </p>
      <button onClick={() => openExample(ROW_REDUCTION)}>Open the affine reduction example</button>
      {!isEmpty && <p className="muted">Your text stays under Open.</p>}
    </div>
  );
}
