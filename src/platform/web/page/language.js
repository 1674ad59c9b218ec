// The page's own words, in the language last chosen in the game, or else in the browser's.

import CATALOGUES from "./messages.js";

const KEY = "boardwalk-language";

let catalogue = {};

// scripts/messages.sh gathers each message that is written in a call of this.
export function tr(message, values = {}) {
    return (catalogue[message] ?? message).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function use(code) {
    catalogue = CATALOGUES[code] ?? {};
    document.documentElement.lang = code.replace("_", "-");
    // Translators: Names the field that is typed in, for a screen reader.
    document.getElementById("typing").ariaLabel = tr("Text");
    document.getElementById("progress").ariaLabel = tr("Loading…");
}

// As the program chooses: by the first part alone.
function browserLanguage() {
    const firstPart = (code) => code.split(/[-_]/)[0].toLowerCase();
    const codes = ["en", ...Object.keys(CATALOGUES)];
    const offered = navigator.languages.flatMap((wanted) =>
        codes.filter((code) => firstPart(code) === firstPart(wanted)),
    );
    return offered[0] ?? "en";
}

// Where storage is blocked, even naming it throws.
function withStorage(action) {
    try {
        return action(localStorage);
    } catch {
        return null;
    }
}

export function setLanguage(code, isChosen) {
    use(code);
    withStorage((storage) => (isChosen ? storage.setItem(KEY, code) : storage.removeItem(KEY)));
}

use(withStorage((storage) => storage.getItem(KEY)) ?? browserLanguage());
document.getElementById("message").textContent = tr("Loading…");
// For index.html, if another script does not arrive.
document.body.dataset.failure = tr(
    "The game could not be downloaded. Check the connection, and reload.",
);
