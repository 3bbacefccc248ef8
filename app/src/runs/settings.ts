// A change of the settings runs the function again.
import * as act from "../state/actions.ts";
import { run } from "../state/run.ts";
import type { EngineChoice } from "../state/workspace.ts";

export function chooseEngine(engine: EngineChoice): void {
  act.chooseEngine(engine);
  run();
}

export function allowReordering(isAllowed: boolean): void {
  act.allowReordering(isAllowed);
  run();
}
