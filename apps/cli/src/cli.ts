import { run } from "./program.ts";

// A reader such as `head` may leave early, which is no fault.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) =>
    process.exit(error.code === "EPIPE" ? process.exitCode : 1),
  );
}

void run(process.argv.slice(2));
