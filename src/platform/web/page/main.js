// Downloads the program, gives it the player's files, and starts it.

import { downloadPictures, downloadProgram } from "./downloads.js";
import { watchFiles } from "./files.js";
import { stopFrames, watchPresses } from "./frames.js";
import { IMPORTS } from "./imports.js";
import { guardUnloading, watchInterruptions } from "./interruptions.js";
import { watchKeyboard } from "./keyboard.js";
import { tr } from "./language.js";
import { describeLinkFault, forgetLink, readLink } from "./links.js";
import { hidePanel, showFailure, showMessage } from "./panel.js";
import { watchPointer } from "./pointer.js";
import { createProgram, latestComplaint, program } from "./program.js";
import { DATA_FOLDER, loadFiles } from "./storage.js";
import { claimStorage } from "./tabs.js";

function findMissingFeature() {
    if (document.createElement("canvas").getContext("webgl2") === null) {
        return tr(
            "The game needs WebGL 2, which this browser lacks or has switched off. Update it, or turn on its hardware acceleration.",
        );
    }
    if (!("WebAssembly" in window && "DecompressionStream" in window)) {
        return tr("The game needs a newer browser, with WebAssembly switched on.");
    }
    return null;
}

// Returns whether the game is running. The first three must hear of events before SDL does.
function run() {
    guardUnloading();
    watchKeyboard();
    watchPointer();
    const link = readLink();
    // It has no exit status while it runs.
    if (link.fault || program.callMain([...link.words, "--data-dir", DATA_FOLDER]) !== undefined) {
        stopFrames();
        forgetLink();
        showFailure(describeLinkFault(link.fault, latestComplaint()), tr("Go to the pier"));
        return false;
    }
    watchPresses();
    watchInterruptions();
    watchFiles();
    return true;
}

async function start() {
    const missing = findMissingFeature();
    if (missing !== null) {
        showMessage(missing);
        return;
    }
    await createProgram(await downloadProgram(), IMPORTS);
    await loadFiles(claimStorage());
    if (!run()) {
        return;
    }
    hidePanel();
    await downloadPictures();
    // Until now, the reload after a failed download still needed it.
    forgetLink();
    // Without it the game only needs the network, as it does on a host without HTTPS.
    navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

start().catch((error) => showFailure(error.message));
