import { serve } from "@houserule/language-server";
import { Option } from "commander";
import type { Define } from "../commands.ts";
import { installation } from "../rules/installation.ts";

export const define: Define = (command, call) =>
  command
    .option("--stdio", "the only way that it talks; accepted because editors add it")
    .addOption(new Option("--clientProcessId <id>").hideHelp())
    .action(() => serve({ bundled: installation.packs, rules: call.flags.rules }));
