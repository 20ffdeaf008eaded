// Every frame of every preset.
import { lookAtEveryFrame } from "./looking.js";
import { PRESETS } from "./support.js";

for (const args of Object.values(PRESETS)) lookAtEveryFrame(args, "laptop");
