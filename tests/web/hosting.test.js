// What is downloaded, and when; playing offline; and updates.

import assert from "node:assert/strict";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { until } from "./harness/tab.js";
import { browserTest, DESK, SITE } from "./harness/world.js";

const NEXT = "v-000000000000";

function isInstalled(tab) {
    return tab.page.evaluate(
        async () => (await navigator.serviceWorker.ready).active.state === "activated",
    );
}

// Of the page's scripts and downloads.
function versionsLoaded(tab) {
    return tab.page.evaluate(() => [
        ...new Set(
            performance
                .getEntriesByType("resource")
                .flatMap(({ name }) => name.match(/v-\w+/) ?? []),
        ),
    ]);
}

async function copyAsNextVersion(folder) {
    await cp(SITE, folder, { recursive: true });
    const present = (await readdir(folder)).find((name) => name.startsWith("v-"));
    await cp(join(folder, present), join(folder, NEXT), { recursive: true });
    for (const name of ["index.html", "manifest.json", "service-worker.js"]) {
        const path = join(folder, name);
        await writeFile(path, (await readFile(path, "utf8")).replaceAll(present, NEXT));
    }
    return present;
}

// Returns the state that the new service worker ends in.
function lookForUpdate(tab) {
    return tab.page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting ?? registration.active;
        while (!["activated", "redundant"].includes(worker.state)) {
            await new Promise((resolve) => worker.addEventListener("statechange", resolve));
        }
        return worker.state;
    });
}

browserTest(
    "the pier and its pages need under 4 MB, and a game waits for the rest",
    DESK,
    async (world) => {
        let release;
        const held = new Promise((resolve) => (release = resolve));
        world.host.gate = (name) => name.endsWith("pictures.bin") && held;
        const tab = await world.open("");
        for (const page of ["Records", "How to play", "Settings", "About", "Daily", "Players"]) {
            await tab.click(page);
            for (let tabs = 0; tabs < 6; tabs++) {
                await tab.page.keyboard.press("PageDown");
            }
            await tab.click("Back");
        }
        await tab.click("Go to Prize Shelf");
        await tab.click("Prize Shelf");
        await tab.click("Back");
        const size = world.host.sent.reduce((sum, file) => sum + file.size, 0);
        console.log(`${size} bytes before the pier`);
        assert.ok(size <= 4_000_000);

        await tab.click("Go to Picture Slide");
        await tab.click("Picture Slide");
        assert.equal(tab.phase, "loading");
        release();
        await tab.reach("waiting");
        const grows = await tab.page.evaluate(() => window.boardwalk._malloc(256 << 20) !== 0);
        assert.equal(grows, false);
    },
);

browserTest("it installs, and then works offline", DESK, async (world) => {
    const tab = await world.open("");
    await until(() => isInstalled(tab));
    assert.deepEqual(
        (await tab.devtools.send("Page.getInstallabilityErrors")).installabilityErrors,
        [],
    );
    await world.context.close();
    world.host.stop();

    await world.launch();
    await world.context.setOffline(true);
    const offline = await world.open("game=gallery&stage=tin-alley");
    await offline.click("Start");
    await offline.reach("playing");
});

browserTest("an update takes over only once all of it has arrived", DESK, async (world) => {
    const tab = await world.open("");
    const reload = async () => {
        await tab.reload();
        await tab.reach("menu");
        return versionsLoaded(tab);
    };
    await until(() => isInstalled(tab));
    const next = join(world.scratch, "next");
    const present = await copyAsNextVersion(next);
    world.host.folder = next;

    world.host.gate = (name) => assert.ok(!name.endsWith("pictures.bin"));
    assert.equal(await lookForUpdate(tab), "redundant");
    assert.deepEqual(await reload(), [present]);

    world.host.gate = () => {};
    await until(async () => (await lookForUpdate(tab)) === "activated");
    assert.deepEqual(await reload(), [NEXT]);
});

browserTest(
    "a browser without WebGL 2 is told so, and downloads no game",
    { ...DESK, args: ["--disable-webgl2"] },
    async (world) => {
        const tab = await world.newTab();
        await tab.go();
        await tab.page.getByText("needs WebGL 2").waitFor();
        assert.ok(!world.host.sent.some(({ name }) => name.endsWith(".bin")));
    },
);
