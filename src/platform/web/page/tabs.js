// Lets one tab at a time have the player's files.
//
// The lock is an empty database, which cannot be deleted while the tab that made it has it open.
// Unlike a Web Lock, that also works on a host without HTTPS.

import { openDatabase, resultOf } from "./database.js";
import { stopFrames } from "./frames.js";
import { interrupt } from "./interruptions.js";
import { tr } from "./language.js";
import { showMessage } from "./panel.js";
import { whenStored } from "./storage.js";

const LOCK = "boardwalk-lock";
// In milliseconds. The page before a reload may take a moment to let go.
const PATIENCE = 1500;

const channel = new BroadcastChannel(LOCK);

// Null if another tab made it between the two steps.
async function takeLock() {
    let isOurs = false;
    await resultOf(indexedDB.deleteDatabase(LOCK));
    const lock = await openDatabase(LOCK, () => {
        isOurs = true;
    });
    if (!isOurs) {
        lock.close();
    }
    return isOurs ? lock : null;
}

// After the reload, this tab is the one that waits. One that cannot save keeps what it has.
async function handOver(lock) {
    interrupt();
    if (await whenStored()) {
        stopFrames();
        lock.close();
        location.reload();
    } else {
        channel.postMessage("cannot save");
    }
}

function showWaiting(
    text = tr("Boardwalk is open in another tab. Close that, or move the game here."),
) {
    showMessage(text, tr("Play here"), () => channel.postMessage("hand over"));
}

// Waits for as long as another tab has it.
export async function claimStorage() {
    const timer = setTimeout(showWaiting, PATIENCE);
    let lock = null;
    channel.onmessage = ({ data }) =>
        data === "cannot save" &&
        showWaiting(
            tr("Boardwalk is open in another tab. It cannot save just now, so go on there."),
        );
    try {
        while (lock === null) {
            lock = await takeLock();
        }
    } finally {
        clearTimeout(timer);
    }
    channel.onmessage = () => handOver(lock);
}
