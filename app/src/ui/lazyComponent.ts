// Loads a component when it is first shown, and never before the first result.
import { type ComponentType, lazy } from "react";
import { LoadFailure } from "../workers/failures.ts";
import { firstResult } from "../workers/firstResult.ts";

export function lazyComponent<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({ default: await firstResult.then(load).catch(explain) }));
}

/** An import that does not arrive is rejected with a `TypeError`. */
function explain(error: unknown): never {
  throw error instanceof TypeError ? new LoadFailure() : error;
}
