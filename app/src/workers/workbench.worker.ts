// The engine, in a worker.
import { workbench } from "@phiddle/engine";
import { expose } from "comlink";

expose(workbench);
postMessage("ready");
