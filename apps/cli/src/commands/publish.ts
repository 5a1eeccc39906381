import { checkPublishable, publishPackage } from "@houserule/release/packing";
import { shellWord } from "@houserule/text";
import { Option } from "commander";
import type { Define } from "../commands.ts";
import { checkedPackage, contentLines, type ReleaseFlags, withName } from "../release/releasing.ts";
import { withRegistry } from "../release/shelf.ts";
import { paragraphs } from "../terminal/layout.ts";

export const define: Define = (command, call) =>
  withRegistry(withName(command))
    .option("--tag <tag>", "the tag to publish under (default: latest, or next for a prerelease)")
    .addOption(
      new Option("--access <who>", "who may install a scoped pack").choices([
        "public",
        "restricted",
      ]),
    )
    .option("--otp <code>", "a one-time password, if the registry asks for one")
    .option("--dry-run", "make every check, and send nothing")
    .action(async (flags: ReleaseFlags & { dryRun?: boolean }) => {
      const [shelf, made] = await checkedPackage(call, flags);
      const destination = await checkPublishable(shelf, made);
      if (!flags.dryRun) await publishPackage(shelf, made, destination);
      const { name, version, files } = made;
      const { registry, tag } = destination;
      const isElsewhere = registry !== (await (await shelf.network()).registryOf(name));
      call.answer(
        { name, version, registry, tag, published: !flags.dryRun, files: [...files.keys()].sort() },
        () =>
          paragraphs(
            contentLines(made),
            flags.dryRun
              ? [`Ready to publish to ${registry}. Nothing has been sent.`]
              : [
                  `Published to ${registry}.`,
                  `Others get it with: houserule add ${name}${tag === "latest" ? "" : `@${tag}`}${flags.registry || isElsewhere ? ` --registry ${shellWord(registry)}` : ""}`,
                ],
          ),
      );
    });
