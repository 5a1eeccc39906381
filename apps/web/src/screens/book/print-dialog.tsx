import { Download, Printer } from "lucide-preact";
import type { VNode } from "preact";
import type { BookSettings } from "../../jobs/book.ts";
import { ActionRow, useAction } from "../../shell/action.tsx";
import { useRemembered, useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Check, SelectField, TextField } from "../../ui/fields.tsx";
import { download } from "../../ui/transfer.ts";
import type { Output } from "../../workers/protocol.ts";
import { bytesOf, slug } from "../../workspace/files.ts";
import { Omissions } from "./omissions.tsx";
import { printDocument } from "./printing.ts";

export function PrintDialog({
  book,
  onClose,
}: {
  book: Output<"book">;
  onClose: () => void;
}): VNode {
  const { lab, workspace } = useStudio();
  const action = useAction();
  const kept = useRemembered<Omit<BookSettings, "name">>("book");
  const settings = { ...kept.value, name: workspace.info.name };
  const { title = "", paper = "a4", examples = "some", procedures = false } = settings;
  const set = (change: Partial<BookSettings>): void =>
    void (kept.value = { ...kept.value, ...change });

  async function saveSite(): Promise<void> {
    const folder = `${slug(title || book.title)}-book`;
    const zip = await lab.run("bookSite", { ...settings, folder });
    download(`${folder}.zip`, bytesOf(zip), "application/zip");
  }
  const print = async (): Promise<void> => printDocument(await lab.run("printedBook", settings));
  return (
    <Dialog title="Print or download the book" onClose={onClose}>
      <TextField
        label="Title on the cover"
        placeholder={book.title}
        value={title}
        onChange={(title) => set({ title })}
      />
      <div class="pair">
        <SelectField
          label="Paper"
          value={paper}
          choices={[
            ["a4", "A4"],
            ["letter", "US Letter"],
          ]}
          onChange={(paper) => set({ paper })}
        />
        <SelectField
          label="Worked examples on paper"
          value={examples}
          choices={[
            ["some", "One a section"],
            ["all", "All"],
            ["none", "None"],
          ]}
          onChange={(examples) => set({ examples })}
        />
      </div>
      <Check
        label="Add an appendix with every rule, step by step"
        value={procedures}
        onChange={(procedures) => set({ procedures })}
      />
      <Omissions omissions={book.omissions} />
      <p class="soft small">
        For a PDF, print and pick “Save as PDF”; leave the margins and the scale as they are. The
        site is a folder of pages with search, which opens from a disk or goes on any web host.
      </p>
      <ActionRow action={action} busy="Setting the book…">
        <Button icon={Download} label="Download the site" onClick={() => action.run(saveSite)} />
        <Button primary icon={Printer} label="Print" onClick={() => action.run(print)} />
      </ActionRow>
    </Dialog>
  );
}
