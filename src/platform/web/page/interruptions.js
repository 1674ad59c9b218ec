// Tells the program what takes the player away. SDL itself reports the focus and the visibility.

import { runFrame } from "./frames.js";
import { tr } from "./language.js";
import { hidePanel, showFailure } from "./panel.js";
import { canvas, post } from "./program.js";
import { storeChanges } from "./storage.js";

let isBlurred = false;

// The page may get no later frame, so the program hears of it, and saves, at once.
function report(...events) {
    post(...events);
    runFrame();
    storeChanges(true);
}

// Pauses the game, as a machine's sleep does.
export function interrupt() {
    report("suspended", "resumed");
}

// SDL would quit here, although the page may yet stay.
export function guardUnloading() {
    addEventListener("beforeunload", (event) => {
        event.stopImmediatePropagation();
        interrupt();
    });
}

function watchGraphics() {
    canvas.addEventListener("webglcontextlost", (event) => {
        // Otherwise the browser would never restore it.
        event.preventDefault();
        report("graphics lost");
        showFailure(
            tr("The browser has taken the graphics away for a moment. Your game is saved."),
        );
    });
    canvas.addEventListener("webglcontextrestored", () => {
        hidePanel();
        report("graphics restored");
    });
}

function watchFocus() {
    addEventListener("blur", () => {
        isBlurred = true;
        runFrame();
    });
    addEventListener("focus", () => {
        isBlurred = false;
    });
    // A touch that the page handles does not give it the focus.
    addEventListener("pointerdown", (event) => {
        if (event.pointerType !== "mouse" && isBlurred) {
            isBlurred = false;
            post("focus gained");
        }
        window.focus();
    });
}

function watchSize() {
    screen.orientation?.addEventListener("change", interrupt);
    // The safe area and a phone's toolbars can change with no event from the window.
    new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
    // SDL has just cleared the canvas, even if its size is the same.
    addEventListener("resize", () => post("exposed"));
    document.addEventListener("fullscreenchange", () => post("exposed"));
}

export function watchInterruptions() {
    watchGraphics();
    watchFocus();
    watchSize();
    addEventListener("visibilitychange", () => report(document.hidden ? "hidden" : "shown"));
    addEventListener("pagehide", () => report("suspended"));
    // Another tab may have played since this page was put away.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    post(document.hidden ? "hidden" : "shown");
}
