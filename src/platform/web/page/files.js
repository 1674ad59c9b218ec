// Files that the player picks, drops or downloads.

import { tr } from "./language.js";
import { hidePanel, showMessage } from "./panel.js";
import { decodePhoto } from "./photos.js";
import { call, program } from "./program.js";

// Messages name files by this path.
const FOLDER = "given";
const MOST_FILES = 20000;
const MOST_BYTES = 512 << 20;

const picker = document.getElementById("picker");

function remove(path) {
    const { FS } = program;
    if (!FS.isDir(FS.stat(path).mode)) {
        FS.unlink(path);
        return;
    }
    for (const name of FS.readdir(path).filter((entry) => entry !== "." && entry !== "..")) {
        remove(`${path}/${name}`);
    }
    FS.rmdir(path);
}

// Beside a map, a picture is a tileset, and must stay as it is.
async function decodeIfPhotos(files) {
    const arePhotos = !files.some(({ path }) => /\.(tm[xj]|ts[xj]|json|fm[pa])$/i.test(path));
    const decoded = [];
    for (const each of files) {
        decoded.push((arePhotos && (await decodePhoto(each))) || each);
    }
    return decoded;
}

// Each is {path, file}, where the path is its place among the others.
async function receive(files) {
    if (
        files.length > MOST_FILES ||
        files.reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES
    ) {
        throw new Error(
            tr("That is past the limit of {count} files and {size} MiB.", {
                count: MOST_FILES,
                size: MOST_BYTES >> 20,
            }),
        );
    }
    const decoded = await decodeIfPhotos(files);
    const contents = await Promise.all(decoded.map(({ file }) => file.arrayBuffer()));
    program.FS.mkdirTree(FOLDER);
    remove(FOLDER);
    decoded.forEach(({ path }, at) => {
        const place = `${FOLDER}/${path}`;
        program.FS.mkdirTree(place.slice(0, place.lastIndexOf("/")));
        program.FS.writeFile(place, new Uint8Array(contents[at]), { canOwn: true });
    });
    if (files.length > 0) {
        call("drop", FOLDER);
    }
}

async function gather(entry, files) {
    if (entry.name.startsWith(".") || files.length > MOST_FILES) {
        return;
    }
    if (entry.isFile) {
        files.push({
            path: entry.fullPath.slice(1),
            file: await new Promise(entry.file.bind(entry)),
        });
        return;
    }
    const reader = entry.createReader();
    const readSome = () => new Promise(reader.readEntries.bind(reader));
    for (let some = await readSome(); some.length > 0; some = await readSome()) {
        for (const inner of some) {
            await gather(inner, files);
        }
    }
}

function byName(files) {
    return [...files].map((file) => ({ path: file.name, file }));
}

// A picture that is dragged from another page has no entry.
async function receiveDrop(transfer) {
    const entries = [...transfer.items].map((item) => item.webkitGetAsEntry());
    if (!entries.some((entry) => entry?.isDirectory)) {
        return receive(byName(transfer.files));
    }
    const files = [];
    for (const entry of entries.filter(Boolean)) {
        await gather(entry, files);
    }
    return receive(files);
}

function refuse(error) {
    showMessage(
        tr("The files could not be opened. {cause}", { cause: error.message }),
        tr("Back"),
        hidePanel,
    );
}

export function watchFiles() {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        receiveDrop(event.dataTransfer).catch(refuse);
    });
    picker.addEventListener("change", () => receive(byName(picker.files)).catch(refuse));
}

export function pickFiles() {
    // Otherwise picking the same file again would be no change.
    picker.value = "";
    picker.click();
}

export function download(path) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(
        new Blob([program.FS.readFile(path)], { type: "application/octet-stream" }),
    );
    link.download = path.slice(path.lastIndexOf("/") + 1);
    link.click();
    // Safari reads it only once the player has agreed.
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
