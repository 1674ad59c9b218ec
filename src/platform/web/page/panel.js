// The panel that covers the game while it loads, or when it cannot go on.

import { tr } from "./language.js";

const panel = document.getElementById("panel");
const message = document.getElementById("message");
const progress = document.getElementById("progress");
const action = document.getElementById("action");

export function showProgress(share) {
    progress.value = share;
}

export function showMessage(text, label, onPress) {
    message.textContent = text;
    action.textContent = label;
    action.onclick = onPress;
    action.hidden = label === undefined;
    progress.hidden = true;
    panel.hidden = false;
    document.exitPointerLock?.();
    action.focus();
}

export function showFailure(text, label = tr("Reload")) {
    showMessage(text, label, () => location.reload());
}

export function hidePanel() {
    panel.hidden = true;
    focusGame();
}

export function panelIsShown() {
    return !panel.hidden;
}

// A screen reader leaves the keys to the game only while its canvas has the focus.
export function focusGame() {
    if (!panelIsShown()) {
        document.getElementById("canvas").focus({ preventScroll: true });
    }
}
