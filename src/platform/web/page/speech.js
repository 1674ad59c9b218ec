// Speaks through a live region, which a screen reader reads out as it changes.

const region = document.getElementById("speech");

// A frame's lines make one change. A new element makes it one even if the words are the same.
export function say(text, interrupts) {
    if (interrupts || region.firstChild === null) {
        region.replaceChildren(document.createElement("p"));
    }
    region.firstChild.append(`${text}\n`);
}
