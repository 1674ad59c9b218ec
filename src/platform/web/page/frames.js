// Runs the program's frames when they are due, and none between.

import { tr } from "./language.js";
import { showFailure } from "./panel.js";
import { call, latestComplaint, program } from "./program.js";
import { storeChanges } from "./storage.js";

// In milliseconds. A frame that is due within this waits for the display, and not for a timer.
const SOON = 12;

let timer = 0;
let request = 0;
let wakesOnEvent = true;
let isInFrame = false;
let hasStopped = false;

function cancel() {
    clearTimeout(timer);
    cancelAnimationFrame(request);
    request = 0;
}

export function stopFrames() {
    hasStopped = true;
    cancel();
}

export function runFrame() {
    if (isInFrame || hasStopped) {
        return;
    }
    cancel();
    isInFrame = true;
    try {
        call("run_frame");
    } catch (error) {
        stopFrames();
        showFailure([tr("The game has stopped, at its last save."), latestComplaint()].join("\n"));
        throw error;
    }
    isInFrame = false;
    storeChanges();
}

function awaitDisplay() {
    request = requestAnimationFrame(runFrame);
}

// A hidden page has no display, but may have something to save.
export function scheduleFrame(milliseconds, wakes) {
    cancel();
    wakesOnEvent = wakes;
    if (milliseconds === Infinity || hasStopped) {
        return;
    }
    if (document.hidden) {
        timer = setTimeout(runFrame, milliseconds);
    } else if (milliseconds <= SOON) {
        awaitDisplay();
    } else {
        timer = setTimeout(awaitDisplay, milliseconds - SOON / 2);
    }
}

export function wake() {
    if (wakesOnEvent && request === 0 && !isInFrame) {
        scheduleFrame(0, true);
    }
}

// Safari allows sound, its keyboard and the clipboard only while a press is being handled.
export function watchPresses() {
    for (const type of ["touchend", "mouseup", "keydown"]) {
        addEventListener(type, () => {
            if (wakesOnEvent) {
                runFrame();
            }
            program.SDL2?.audioContext?.resume().catch(console.warn);
        });
    }
}
