import { dirname, join } from "node:path";
import { serve } from "@houserule/language-server";

serve({ bundled: join(dirname(process.argv[1] ?? ""), "packs") });
