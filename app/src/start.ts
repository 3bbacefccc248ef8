// The page's entry. It is small, so that the engine's worker loads while the rest of the page does.
import { startSpare } from "./workers/EngineWorker.ts";

startSpare();
void import("./main.tsx");
