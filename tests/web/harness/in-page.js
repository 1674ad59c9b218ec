// Functions that are sent to the page, and run there.

export function readWidgets(layout) {
    const { attached, HEAPU8, UTF8ToString } = window.boardwalk ?? {};
    if (attached === undefined) {
        return [];
    }
    const memory = new DataView(HEAPU8.buffer);
    const float = (at) => memory.getFloat32(at, true);
    const canvas = document.getElementById("canvas");
    const box = canvas.getBoundingClientRect();
    const scale = (float(attached.canvas + layout.scale) * box.width) / canvas.width;
    return Array.from(
        { length: memory.getInt32(attached.canvas + layout.count, true) },
        (_, index) => {
            const at = attached.canvas + layout.first + index * layout.size;
            const [x, y, width, height] = [0, 4, 8, 12].map(
                (offset) => scale * float(at + layout.rect + offset),
            );
            return {
                label: UTF8ToString(at + layout.label),
                value: UTF8ToString(at + layout.value),
                focused: HEAPU8[at + layout.focused] !== 0,
                disabled: HEAPU8[at + layout.disabled] !== 0,
                offscreen: HEAPU8[at + layout.offscreen] !== 0,
                x: box.x + x + width / 2,
                y: box.y + y + height / 2,
            };
        },
    );
}

export function countWork() {
    window.work = { draws: 0, timers: 0 };
    const count = (owner, name, kind) => {
        const original = owner[name];
        owner[name] = function (...values) {
            window.work[kind]++;
            return original.apply(this, values);
        };
    };
    count(WebGL2RenderingContext.prototype, "drawArrays", "draws");
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
        count(window, name, "timers");
    }
}

// A headless browser never hides a tab, so the page is only told that it has.
export function setHidden(hidden) {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}

export function checksumFiles(paths) {
    const { FS } = window.boardwalk;
    const checksum = (bytes) => bytes.reduce((sum, byte) => (31 * sum + byte + 1) | 0, 1);
    return paths.map((path) => (FS.analyzePath(path).exists ? checksum(FS.readFile(path)) : null));
}

export async function readPixel(png) {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0);
    return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

export function awaitFrames() {
    return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}
