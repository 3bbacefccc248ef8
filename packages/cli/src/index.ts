#!/usr/bin/env node
// The `phiddle` command.
import { Command } from "commander";
import { batch } from "./batch.ts";

const program = new Command("phiddle");
program.command("batch").description("answer one JSON request a line, until input ends").action(batch);
await program.parseAsync();
