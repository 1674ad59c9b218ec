// Two tabs, and a browser that cannot store anything.

import assert from "node:assert/strict";
import { until } from "./harness/tab.js";
import { browserTest, DESK } from "./harness/world.js";

const PUZZLE = "game=slide&seed=3";

// The first press only scatters the picture.
async function slideTiles(tab, button, keys) {
    const before = (await tab.game("slide")).moves ?? 0;
    await tab.click(button);
    await tab.reach("playing");
    await until(async () => {
        await tab.page.keyboard.press(keys);
        return (await tab.game("slide")).moves > before;
    });
    await tab.page.keyboard.press("Escape");
    await tab.reach("waiting");
    return (await tab.game("slide")).tiles;
}

async function alerts(tab) {
    return (await tab.widgets()).map(({ label, value }) => label + value).join();
}

browserTest(
    "a second tab waits, and takes over only with all that the first has done",
    DESK,
    async (world) => {
        const first = await world.open(PUZZLE);
        const second = await world.newTab();
        await second.go();
        await second.page.getByRole("button", { name: "Play here" }).waitFor();
        assert.equal(second.phase, "");

        await first.page.bringToFront();
        const tiles = await slideTiles(first, "Start", "ArrowRight");
        await second.page.getByRole("button", { name: "Play here" }).click();
        await second.reach("waiting");
        assert.deepEqual((await second.game("slide")).tiles, tiles);
        await first.page.getByRole("button", { name: "Play here" }).waitFor();

        const later = await slideTiles(second, "Continue", "ArrowDown");
        await second.page.close({ runBeforeUnload: true });
        await first.reach("waiting");
        assert.deepEqual((await first.game("slide")).tiles, later);
    },
);

browserTest(
    "blocked storage is told, and the game can still be played and exported",
    DESK,
    async (world) => {
        await world.context.addInitScript(() => {
            IDBFactory.prototype.open = () => {
                throw new DOMException("", "SecurityError");
            };
        });
        const tab = await world.open(PUZZLE);
        await until(async () => /blocks the game’s storage/.test(await alerts(tab)));
        await slideTiles(tab, "Start", "ArrowRight");
        await tab.choose("Back to the pier");
        await tab.choose("Data");
        const backup = await tab.download(() => tab.choose("Export a backup"));
        assert.ok(backup.bytes.includes("Boardwalk backup"));
    },
);

browserTest(
    "full storage is told, and what waited is stored once there is room",
    DESK,
    async (world) => {
        const tab = await world.newTab();
        const origin = new URL(world.host.address).origin;
        const setQuota = (quotaSize) =>
            tab.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
        await setQuota(4096);
        await tab.go(PUZZLE);
        await until(async () => /storage is full/.test(await alerts(tab)));
        const tiles = await slideTiles(tab, "Start", "ArrowRight");

        await setQuota(1 << 30);
        await until(async () => !/storage is full/.test(await alerts(tab)));
        await tab.reload();
        await tab.reach("waiting");
        assert.deepEqual((await tab.game("slide")).tiles, tiles);
    },
);

browserTest("a file is stored whole as it grows, shrinks, moves and goes", DESK, async (world) => {
    const tab = await world.open("");
    const expected = await tab.page.evaluate(async () => {
        const { FS } = window.boardwalk;
        const storage = await import(
            document.querySelector("script[src$='main.js']").src.replace("main", "storage")
        );
        let seed = 1;
        const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
        const anyPath = () => `/data/test/${below(2)}/${below(3)}`;
        const listAll = () =>
            [0, 1].flatMap((folder) => [0, 1, 2].map((file) => `/data/test/${folder}/${file}`));
        FS.mkdirTree("/data/test/0");
        FS.mkdirTree("/data/test/1");
        for (let step = 0; step < 200; step++) {
            const path = anyPath();
            const { exists } = FS.analyzePath(path);
            const action = exists ? below(6) : 0;
            const bytes = new Uint8Array(below(3) === 0 ? 65536 * below(3) : below(90000)).fill(
                step,
            );
            storage.noteChange(path, action > 2 ? FS.stat(path).size : 0);
            if (action === 1) {
                FS.unlink(path);
            } else if (action === 2) {
                const to = anyPath();
                FS.rename(path, to);
                storage.noteChange(to, 0);
            } else {
                FS.writeFile(path, bytes, { flags: action === 0 ? "w" : "a" });
            }
            storage.storeChanges(below(2) === 0);
            await (below(4) === 0 && storage.whenStored());
        }
        for (const path of listAll().slice(3)) {
            storage.noteChange(path, 0);
            FS.writeFile(path, path, { flags: "a" });
        }
        storage.storeChanges();
        await storage.whenStored();
        FS.rename("/data/test", "/data/moved");
        storage.noteChange("/data/test", 0);
        storage.noteChange("/data/moved", 0);
        storage.storeChanges();
        await storage.whenStored();
        return listAll().map((path) => path.replace("test", "moved"));
    });
    const before = await tab.checksums(expected);
    await tab.reload();
    await tab.reach("menu");
    assert.deepEqual(await tab.checksums(expected), before);
    assert.ok(before.filter(Boolean).length > 2);
    assert.deepEqual(await tab.checksums(["/data/test"]), [null]);
});
