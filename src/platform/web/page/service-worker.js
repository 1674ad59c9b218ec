// Keeps one whole version of the game, to play offline. The browser looks for a newer one at each
// visit, and that takes over only once all of it has arrived.

const FOLDER = "v-@VERSION@/";
const FILES = "@FILES@".split(";").map((name) => FOLDER + name);
const FONTS = "@FONTS@".split(";");
const PREFIX = `boardwalk ${self.registration.scope} `;
const CACHE = PREFIX + FOLDER;

// A language's font is kept only once it has been used, in this version or an earlier one.
async function fontsInUse() {
    const names = new Set();
    for (const name of (await caches.keys()).filter((each) => each.startsWith(PREFIX))) {
        for (const request of await (await caches.open(name)).keys()) {
            names.add(request.url.split("/").at(-1));
        }
    }
    return FONTS.filter((font) => names.has(font)).map((font) => `${FOLDER}fonts/${font}`);
}

async function keepFont({ url, bytes }) {
    await (await caches.open(CACHE)).put(url, new Response(bytes));
}

async function keepVersion() {
    const page = await fetch("./", { cache: "reload" });
    if (!page.ok || !(await page.clone().text()).includes(FOLDER)) {
        throw new Error("The host has the page of another version.");
    }
    const cache = await caches.open(CACHE);
    await cache.addAll(["manifest.json", ...FILES, ...(await fontsInUse())]);
    await cache.put("./", page);
    await self.skipWaiting();
}

// The version before this one stays, since a page of it may still be loading.
async function removeOldVersions() {
    const others = (await caches.keys()).filter(
        (name) => name.startsWith(PREFIX) && name !== CACHE,
    );
    await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

async function respond(request) {
    const path = new URL(request.url).pathname.slice(
        new URL(self.registration.scope).pathname.length,
    );
    const cache = await caches.open(CACHE);
    const own = await cache.match(path === "" || path === "index.html" ? "./" : request);
    return (
        own ?? (path.startsWith("v-") ? await caches.match(request) : undefined) ?? fetch(request)
    );
}

self.addEventListener("install", (event) => event.waitUntil(keepVersion()));
self.addEventListener("activate", (event) => event.waitUntil(removeOldVersions()));
self.addEventListener("message", (event) => event.waitUntil(keepFont(event.data)));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
