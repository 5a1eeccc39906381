import { workspacePacks } from "@houserule/packs";
import { serve } from "../../src/server/index.ts";

serve({ bundled: workspacePacks() });
