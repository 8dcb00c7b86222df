// For pages that use no session but must hand one on, in their links, when storage is blocked.

import { openSession } from "./api.js";
import { sessionId, storageWorks } from "./session.js";

// Opened now, so that coming Back to this page finds the id in its address.
if (!storageWorks && !sessionId()) openSession();
