// The font of a language that needs one, and the browser's own drawing of any other character.

import { post, program } from "./program.js";

// The size at which an advance is measured.
const EM_PIXELS = 100;

// From each font that has been asked for to its place in the program's memory, or zero.
const addresses = new Map();

let context = null;

async function fetchFont(name) {
    const url = new URL(`fonts/${name}`, import.meta.url).href;
    const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
    // A host or a network's login page may answer with anything.
    if (new TextDecoder().decode(bytes.subarray(0, 4)) !== "OTTO") {
        throw new Error(`${url} is not a font.`);
    }
    const address = program._malloc(bytes.length);
    program.HEAPU8.set(bytes, address);
    addresses.set(name, address);
    post("exposed");
    // At a first visit, the service worker has not seen the request.
    navigator.serviceWorker?.ready.then(({ active }) => active.postMessage({ url, bytes }));
}

// The browser's own fonts stand in meanwhile.
function tryAgainWhenOnline(name) {
    const forget = () => {
        addresses.delete(name);
        post("exposed");
    };
    addEventListener("online", forget, { once: true });
}

export function downloadFont(asset) {
    const name = asset.slice(asset.lastIndexOf("/") + 1);
    if (!addresses.has(name)) {
        addresses.set(name, 0);
        fetchFont(name).catch((error) => {
            console.warn(error);
            tryAgainWhenOnline(name);
        });
    }
    return addresses.get(name);
}

// The language chooses between the Chinese and the Japanese shape of a character.
function penOf(emPixels) {
    context ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    context.canvas.lang = document.documentElement.lang;
    context.font = `bold ${emPixels}px sans-serif`;
    return context;
}

export function glyphAdvance(codepoint) {
    return penOf(EM_PIXELS).measureText(String.fromCodePoint(codepoint)).width / EM_PIXELS;
}

// As an InkBox, with a pixel to spare for the smoothing.
function inkBox(codepoint, emPixels) {
    const ink = penOf(emPixels).measureText(String.fromCodePoint(codepoint));
    return [
        Math.floor(-ink.actualBoundingBoxLeft) - 1,
        Math.floor(-ink.actualBoundingBoxAscent) - 1,
        Math.ceil(ink.actualBoundingBoxRight) + 1,
        Math.ceil(ink.actualBoundingBoxDescent) + 1,
    ];
}

export function measureGlyph(codepoint, emPixels, box) {
    new Int32Array(program.HEAPU8.buffer, box, 4).set(inkBox(codepoint, emPixels));
}

export function paintGlyph(codepoint, emPixels, pixels, stride) {
    const [left, top, right, bottom] = inkBox(codepoint, emPixels);
    const [width, height] = [right - left, bottom - top];
    // This clears it, and forgets the font.
    Object.assign(context.canvas, { width, height });
    penOf(emPixels).fillText(String.fromCodePoint(codepoint), -left, -top);
    const { data } = context.getImageData(0, 0, width, height);
    for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
            program.HEAPU8[pixels + y * stride + x] = data[4 * (y * width + x) + 3];
        }
    }
}
