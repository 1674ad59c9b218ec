// Decides which keys are the browser's, and takes typing through a hidden field. That brings up a
// phone's keyboard, and lets input methods and pasting work as they do on any page.

import { panelIsShown } from "./panel.js";
import { hasJustLostLock } from "./pointer.js";
import { call } from "./program.js";

const field = document.getElementById("typing");

let isTyping = false;
let sent = [];

export function setTyping(typing, showsKeyboard) {
    isTyping = typing;
    sent = [];
    field.value = "";
    field.inputMode = showsKeyboard ? "text" : "none";
    if (typing) {
        field.focus({ preventScroll: true });
    } else {
        field.blur();
    }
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
function sendDifference() {
    const now = [...field.value];
    while (sent.some((character, at) => character !== now[at])) {
        sent.pop();
        call("press_key", "Backspace");
    }
    for (const character of now.slice(sent.length)) {
        call("type", character);
    }
    sent = now;
}

function isForField(event) {
    const edits = event.key === "Backspace" && field.value !== "";
    const types = [...event.key].length === 1 || ["Dead", "Insert"].includes(event.key);
    return isTyping && (edits || types || event.isComposing);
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
    field.addEventListener("input", sendDifference);
}
