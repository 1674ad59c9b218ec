// The compiled program, and calls into it.

import createModule from "./boardwalk.js";

export const canvas = document.getElementById("canvas");

// Emscripten's module. It is set before anything that uses it runs.
export let program;

let complaint = "";

function printError(line) {
    if (line.startsWith("boardwalk: ")) {
        complaint = line.slice("boardwalk: ".length);
    }
    console.info(line);
}

export async function createProgram(wasmBinary, page) {
    program = await createModule({ wasmBinary, canvas, page, printErr: printError });
    // For the tests, and the browser's console.
    window.boardwalk = program;
}

// The first line of the latest warning or error, as a sentence.
export function latestComplaint() {
    return complaint.charAt(0).toUpperCase() + complaint.slice(1);
}

// One of the web_ functions of page.h.
export function call(name, ...values) {
    program.ccall(
        `web_${name}`,
        null,
        values.map((value) => typeof value),
        values,
    );
}

export function post(...events) {
    for (const event of events) {
        call("post", event);
    }
}
