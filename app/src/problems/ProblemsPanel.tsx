// The list of problems. A click shows one in the editor.
import type { Diagnostic } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { rangeOf } from "../document/positions.ts";
import { revealRange } from "../editor/reveal.ts";
import { Badge } from "../ui/Badge.tsx";
import { Icon } from "../ui/Icon.tsx";
import { asSentence } from "../ui/text.ts";
import { diagnosticKey, isError, useProblems } from "./problems.ts";
import "./problems.css";

export function ProblemsPanel(): ReactNode {
  const problems = useProblems();
  if (problems.length === 0) return <p className="placeholder">No problems.</p>;
  return (
    <ul className="problems">
      {problems.map((problem) => (
        <li key={diagnosticKey(problem)}>
          {[problem, ...problem.notes].map((diagnostic) => (
            <ProblemRow key={diagnosticKey(diagnostic)} diagnostic={diagnostic} />
          ))}
        </li>
      ))}
    </ul>
  );
}

export function ProblemsBadge(): ReactNode {
  const problems = useProblems();
  return <Badge count={problems.length} isAlarming={problems.some(isError)} />;
}

function ProblemRow({ diagnostic }: { readonly diagnostic: Diagnostic }): ReactNode {
  const { severity, line, column, message } = diagnostic;
  const range = rangeOf(diagnostic);
  const className = `problem problem-${severity}`;
  const content = (
    <>
      <Icon name={severity} />
      <span>{asSentence(message)}</span>
    </>
  );
  if (!range) return <p className={className}>{content}</p>;
  return (
    <button className={`${className} quiet`} onClick={() => revealRange(range, "focus")}>
      {content}
      <code className="muted">
        {line}:{column}
      </code>
    </button>
  );
}
