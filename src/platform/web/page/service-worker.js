// Keeps one whole version of the game, to play offline. The browser looks for a newer one at each
// visit, and that takes over only once all of it has arrived.

const FOLDER = "v-@VERSION@/";
const FILES = "@FILES@".split(";").map((name) => FOLDER + name);
const PREFIX = `boardwalk ${self.registration.scope} `;
const CACHE = PREFIX + FOLDER;

async function keepVersion() {
    const page = await fetch("./", { cache: "reload" });
    if (!page.ok || !(await page.clone().text()).includes(FOLDER)) {
        throw new Error("The host has the page of another version.");
    }
    const cache = await caches.open(CACHE);
    await cache.addAll(["manifest.json", ...FILES]);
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
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
