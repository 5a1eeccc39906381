import base from "../../tooling/config/vitest.config.ts";
import { games } from "./plugins/games.ts";

export default { ...base, plugins: [games()] };
