// Keeps the data folder, which is in memory, in IndexedDB.
//
// A file is stored in blocks, by [path, number], so that a growing log is not written whole at each
// save. All that has changed goes in one transaction, so the stored folder is always one that the
// program really had.

import { commit, openDatabase, resultOf } from "./database.js";
import { post, program } from "./program.js";

export const DATA_FOLDER = "/data";

const STORE = "files";
const BLOCK_SIZE = 1 << 16;
const RETRY_INTERVAL = 3000;

let database = null;
// From each changed path to its first block that differs.
let changes = new Map();
// The transactions under way, with any wait after one that failed.
let busyCount = 0;
let latest = Promise.resolve();
let failure = "";

function setFailure(message) {
    if (message !== failure) {
        failure = message;
        post("worker");
    }
}

// See page_name_storage_failure() in page.h.
export function storageFailure() {
    return failure;
}

async function readAll(opened) {
    const store = opened.transaction(STORE).objectStore(STORE);
    const [keys, blocks] = await Promise.all([
        resultOf(store.getAllKeys()),
        resultOf(store.getAll()),
    ]);
    keys.forEach(([path], at) => {
        program.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        program.FS.writeFile(path, blocks[at], { flags: "a" });
    });
}

// Unless all of it could be read, nothing is ever written, since that might replace a save.
export async function loadFiles(claim) {
    try {
        await claim;
        const opened = await openDatabase("boardwalk", (made) => made.createObjectStore(STORE));
        await readAll(opened);
        database = opened;
    } catch (error) {
        console.warn(error);
        failure = "blocked";
        return;
    }
    // Otherwise a browser that is short of room may remove it all. Firefox would put that to the
    // player, and refuse the pointer lock until it had an answer.
    if (!navigator.userAgent.includes("Firefox/")) {
        navigator.storage?.persist?.();
    }
}

function noteBlock(path, block) {
    changes.set(path, Math.min(block, changes.get(path) ?? Infinity));
}

export function noteChange(path, offset) {
    if (path.startsWith(`${DATA_FOLDER}/`) && database !== null) {
        noteBlock(path, Math.floor(offset / BLOCK_SIZE));
    }
}

function putFile(store, path, size, first) {
    const { FS } = program;
    const file = FS.open(path, "r");
    for (let number = first; number * BLOCK_SIZE <= size; number++) {
        const block = new Uint8Array(Math.min(BLOCK_SIZE, size - number * BLOCK_SIZE));
        FS.read(file, block, 0, block.length, number * BLOCK_SIZE);
        store.put(block, [path, number]);
    }
    FS.close(file);
}

function put(store, path, first) {
    const { FS } = program;
    const { mode, size } = FS.stat(path);
    if (!FS.isDir(mode)) {
        putFile(store, path, size, first);
        return;
    }
    for (const name of FS.readdir(path).filter((entry) => entry !== "." && entry !== "..")) {
        put(store, `${path}/${name}`, 0);
    }
}

function write(written) {
    const transaction = database.transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    try {
        for (const [path, first] of written) {
            store.delete(IDBKeyRange.bound([path, first], [path, Infinity]));
            // All that a folder held: "0" comes next after "/".
            store.delete(IDBKeyRange.bound([`${path}/`], [`${path}0`]));
            if (program.FS.analyzePath(path).exists) {
                put(store, path, first);
            }
        }
    } catch (error) {
        transaction.abort();
        throw error;
    }
    return commit(transaction);
}

async function attempt() {
    const written = changes;
    changes = new Map();
    busyCount++;
    try {
        await write(written);
        setFailure("");
    } catch (error) {
        written.forEach((first, path) => noteBlock(path, first));
        setFailure(error?.name ?? "Error");
        await new Promise((resolve) => setTimeout(resolve, RETRY_INTERVAL));
    }
    busyCount--;
    storeChanges();
}

// One transaction at a time, unless the page may be going away.
export function storeChanges(isUrgent = false) {
    if (changes.size > 0 && (busyCount === 0 || (isUrgent && failure === ""))) {
        latest = attempt();
    }
}

// Returns whether everything is stored.
export async function whenStored() {
    while (busyCount > 0 && failure === "") {
        await latest;
    }
    return failure === "";
}
