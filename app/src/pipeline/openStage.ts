// Puts a stage in the editor, to be run or stepped, and offers the way back.
import { useComparison } from "../compare/store.ts";
import { useDebugger } from "../debugger/store.ts";
import { chooseFunction, openSource, useDocument } from "../document/store.ts";
import { run } from "../runs/run.ts";
import { showPanel } from "../shell/store.ts";
import { dismissNotice, showNotice } from "../ui/notices.ts";

/** A stage of a stage still leads back to the user's own source. */
let visit: { readonly module: string; readonly goHome: () => void } | undefined;

/** Returns how to come back to the present document. */
function bookmark(): () => void {
  const { source, dump, chosenFunction } = useDocument.getState();
  const { breakpoints } = useDebugger.getState();
  const comparison = useComparison.getState();
  return () => {
    openSource(source, dump);
    if (chosenFunction !== undefined) chooseFunction(chosenFunction);
    useDebugger.setState({ breakpoints });
    useComparison.setState(comparison, true);
    showPanel("Program", "Pipeline");
    run();
  };
}

export function openStage(module: string, name: string, title: string): void {
  const goHome = visit?.module === useDocument.getState().source ? visit.goHome : bookmark();
  visit = { module, goHome };
  openSource(module);
  chooseFunction(name);
  useDebugger.setState({ breakpoints: [] });
  showPanel("Program", "Graph");
  run();

  const text = `The editor shows the function ${title}.`;
  function goBack(): void {
    dismissNotice(text);
    goHome();
  }
  showNotice({ severity: "note", text, action: { label: "Back to my source", perform: goBack } });
}
