// The pointer lock, and the mouse buttons that a browser would keep for itself.

import { interrupt } from "./interruptions.js";
import { call, canvas } from "./program.js";

const FIRST_SIDE_BUTTON = 3;
// In milliseconds. Some browsers pass on the Esc that ended a lock.
const ESCAPE_DELAY = 250;

let isWanted = false;
let isReleasing = false;
let usesTouch = false;
let lostAt = -Infinity;

// It is refused without a recent press, as when a pad begins the game. The next press asks again.
async function lock() {
    if (!isWanted || usesTouch || document.pointerLockElement) {
        return;
    }
    try {
        await canvas.requestPointerLock({ unadjustedMovement: true });
    } catch (error) {
        if (error.name === "NotSupportedError") {
            canvas.requestPointerLock()?.catch(console.info);
        }
    }
}

function release() {
    if (document.pointerLockElement) {
        isReleasing = true;
        document.exitPointerLock();
    }
}

export function wantPointerLock(wanted) {
    isWanted = wanted;
    if (wanted) {
        lock();
    } else {
        release();
    }
}

export function hasJustLostLock() {
    return performance.now() - lostAt < ESCAPE_DELAY;
}

// The game may have changed its mind while the browser was answering.
function followLock() {
    if (document.pointerLockElement || isReleasing) {
        isReleasing = false;
        wantPointerLock(isWanted);
    } else if (isWanted) {
        lostAt = performance.now();
        interrupt();
    }
}

function passSideButton(event) {
    if (event.button >= FIRST_SIDE_BUTTON) {
        event.preventDefault();
        call("press_mouse_button", event.button, event.type === "mousedown");
    }
}

export function watchPointer() {
    document.addEventListener("pointerlockchange", followLock);
    addEventListener("pointerdown", (event) => {
        usesTouch = event.pointerType !== "mouse";
        lock();
    });
    addEventListener("keydown", (event) => event.repeat || lock());
    canvas.addEventListener("mousedown", passSideButton);
    canvas.addEventListener("mouseup", passSideButton);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
