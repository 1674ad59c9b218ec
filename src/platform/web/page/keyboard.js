// Decides which keys are the browser's, and takes typing through a hidden field. That brings up a
// phone's keyboard, and lets input methods and pasting work as they do on any page.

import { focusGame, panelIsShown } from "./panel.js";
import { hasJustLostLock } from "./pointer.js";
import { call } from "./program.js";

const field = document.getElementById("typing");

let isTyping = false;
let sent = [];
// What an input method has not yet settled on.
let composition = "";

export function setTyping(typing, showsKeyboard) {
    isTyping = typing;
    sent = [];
    composition = "";
    field.value = "";
    field.inputMode = showsKeyboard ? "text" : "none";
    if (typing) {
        field.focus({ preventScroll: true });
    } else {
        field.blur();
        focusGame();
    }
}

// An input method shows its candidates beside the field.
export function placeCaret(x, y, height) {
    Object.assign(field.style, {
        left: `${100 * x}%`,
        top: `${100 * y}%`,
        height: `${100 * height}%`,
    });
}

export function type(text) {
    for (const character of text
        .trimStart()
        .split(/[\r\n]/)[0]
        .slice(0, 640)) {
        call("type", character);
    }
}

// A phone's keyboard may rewrite a whole word, so only the difference says what was typed.
function sendDifference(text) {
    const now = [...text];
    while (sent.some((character, at) => character !== now[at])) {
        sent.pop();
        call("press_key", "Backspace");
    }
    for (const character of now.slice(sent.length)) {
        call("type", character);
    }
    sent = now;
}

// The game takes no keys during a composition, so that comes last.
function sendField() {
    if (isTyping) {
        const composed = field.value.endsWith(composition) ? composition : "";
        call("compose", "");
        sendDifference(field.value.slice(0, field.value.length - composed.length));
        call("compose", composed);
    }
}

function isForField(event) {
    const edits = event.key === "Backspace" && field.value !== "";
    const types = [...event.key].length === 1 || ["Dead", "Insert"].includes(event.key);
    // Safari ends a composition before it reports the key that did so, with this code.
    const composes = event.isComposing || event.keyCode === 229;
    return isTyping && (edits || types || composes);
}

// In play, Ctrl and Alt may be held as buttons of the game.
function isForBrowser(event) {
    const isShortcut =
        (event.ctrlKey || event.metaKey || event.altKey) &&
        !/^(z|y|enter|control|alt|meta)$/i.test(event.key);
    return ["F5", "F11"].includes(event.key) || (isShortcut && !document.pointerLockElement);
}

// SDL, which listens next, would keep every key from the browser.
function routeKey(event) {
    if (isForField(event)) {
        field.focus({ preventScroll: true });
    } else if (isTyping && event.key === "Enter" && event.code === "") {
        call("press_key", "Return");
    } else if (
        !panelIsShown() &&
        !isForBrowser(event) &&
        !(event.key === "Escape" && hasJustLostLock())
    ) {
        return;
    }
    event.stopImmediatePropagation();
}

export function watchKeyboard() {
    addEventListener("keydown", routeKey);
    field.addEventListener("input", sendField);
    field.addEventListener("compositionupdate", ({ data }) => {
        composition = data;
    });
    field.addEventListener("compositionend", () => {
        composition = "";
        sendField();
    });
}
