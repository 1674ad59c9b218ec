// The two large files: the program, which can show the pier, and then the games' pictures.

import { tr } from "./language.js";
import { showProgress } from "./panel.js";
import { program } from "./program.js";

const { programSize, picturesSize } = document.body.dataset;

let picturesShare = 0;

async function download(name, size, onProgress) {
    const bytes = new Uint8Array(size);
    let filled = 0;
    try {
        const response = await fetch(new URL(name, import.meta.url));
        const reader = response.body.getReader();
        for (
            let part = await reader.read();
            response.ok && !part.done;
            part = await reader.read()
        ) {
            bytes.set(part.value, filled);
            onProgress(filled / size);
            filled += part.value.length;
        }
    } catch (error) {
        console.warn(error);
    }
    if (filled !== size) {
        throw new Error(tr("The game could not be downloaded. Check the connection, and reload."));
    }
    return bytes;
}

export async function downloadProgram() {
    const packed = new Blob([await download("program.bin", Number(programSize), showProgress)]);
    showProgress(1);
    return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export async function downloadPictures() {
    const bytes = await download("pictures.bin", Number(picturesSize), (share) => {
        picturesShare = share;
    });
    const pack = program._malloc(bytes.length);
    program.HEAPU8.set(bytes, pack);
    program._assets_supply(pack);
    picturesShare = 1;
}

export function assetsShare() {
    return picturesShare;
}
