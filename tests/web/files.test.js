// Files that come in and go out, and replays and backups between a browser and a desktop.

import assert from "node:assert/strict";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { until } from "./harness/tab.js";
import { browserTest, DESK, desktop, ROOT } from "./harness/world.js";

const LEVELS = join(ROOT, "assets/snail/levels");

async function replaysUnder(folder) {
    const names = await readdir(join(ROOT, folder), { recursive: true });
    return names.filter((name) => name.endsWith(".replay")).map((name) => join(ROOT, folder, name));
}

function desktopStatus(folder, ...words) {
    return JSON.parse(desktop("status", "--data-dir", folder, ...words));
}

// As the system would, with the files' paths.
async function drop(tab, files) {
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
        await tab.devtools.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }
}

function drawWebp() {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 2000 });
    const context = canvas.getContext("2d");
    context.fillStyle = "#00c000";
    context.fillRect(0, 0, 3000, 2000);
    return canvas.toDataURL("image/webp", 1).split(",")[1];
}

browserTest("every recorded replay verifies, to the desktop's result", DESK, async (world) => {
    const tab = await world.open("");
    const paths = [...(await replaysUnder("tests/fixtures")), ...(await replaysUnder("assets"))];
    assert.ok(paths.length >= 60);
    for (const path of paths) {
        const base64 = await readFile(path, "base64");
        await tab.page.evaluate(
            (text) => window.boardwalk.FS.writeFile("/tmp/a.replay", Uint8Array.fromBase64(text)),
            base64,
        );
        const printed = await tab.command("replay", "/tmp/a.replay", "--verify");
        assert.equal(
            printed.replace("/tmp/a.replay", path),
            desktop("replay", path, "--verify").trim(),
        );
    }
});

browserTest(
    "a desktop's backup comes in beside what is there, and goes back",
    DESK,
    async (world) => {
        const [home, away, backup] = ["home", "away", "home.boardwalk"].map((name) =>
            join(world.scratch, name),
        );
        await cp(join(ROOT, "tests/fixtures/format-1"), home, { recursive: true });
        desktop("export", backup, "--data-dir", home);
        const { games, tickets } = desktopStatus(home);

        const tab = await world.open("game=snail&seed=9");
        await tab.click("Start");
        await tab.reach("playing");
        await tab.page.keyboard.press("Escape");
        await tab.click("Back to the pier");
        const own = await tab.status();
        await tab.click("Data");
        await tab.pick(() => tab.click("Import a backup"), backup);
        await until(async () => (await tab.status()).player);
        await tab.reload();
        await tab.reach("menu");
        const imported = await tab.status();
        assert.deepEqual([imported.games, imported.tickets], [games, tickets]);
        const first = await tab.command("status", "--data-dir", "/data", "--player", "Player 1");
        assert.deepEqual(JSON.parse(first).games, own.games);

        await tab.click("Data");
        const table = await tab.download(() => tab.click("Download the history: Aim Range"));
        assert.equal(table.name, "range.csv");
        assert.deepEqual(table.bytes, await readFile(join(home, "stats/range.csv")));
        const exported = await tab.download(() => tab.click("Export a backup"));
        await writeFile(backup, exported.bytes);
        const { player } = JSON.parse(desktop("import", backup, "--data-dir", away));
        assert.deepEqual(desktopStatus(away, "--player", player).games, games);
    },
);

browserTest(
    "a photo that only the browser can read becomes a puzzle, and is kept",
    DESK,
    async (world) => {
        const tab = await world.open("");
        const buffer = Buffer.from(await tab.page.evaluate(drawWebp), "base64");
        await tab.click("Data");
        await tab.pick(() => tab.click("Open a file"), {
            name: "Çim.webp",
            mimeType: "image/webp",
            buffer,
        });
        await tab.click("Start");
        const [red, green, blue] = await tab.colorAt(400, 220);
        assert.ok(red < 20 && green > 170 && blue < 20, `it shows ${[red, green, blue]}`);
        await tab.reload();
        await tab.reach("waiting");
        assert.equal((await tab.game("slide")).mode, "own");
        assert.ok((await tab.checksums(["/data/pictures/Çim.png"]))[0]);
    },
);

browserTest("a photo's profile is applied once, and it can be cropped", DESK, async (world) => {
    const tab = await world.open("");
    await tab.widget("Data");
    await drop(tab, [join(ROOT, "tests/fixtures/photos/adobe-rgb.jpg")]);
    await tab.click("Crop");
    const { x, y } = await tab.widget("Picture");
    const color = await tab.colorAt(x + 60, y - 60);
    assert.ok(
        [34, 195, 34].every((channel, at) => Math.abs(color[at] - channel) < 10),
        `it shows ${color}`,
    );
    await tab.click("Zoom in");
    await tab.click("Done");
    await tab.click("Crop");
    assert.match((await tab.widget("Picture")).value, /^In pixels: 275 wide/);
});

browserTest(
    "a map with its tileset, a stage, a drill, a replay and stats can each be dropped",
    DESK,
    async (world) => {
        const tab = await world.open("");
        const drops = [
            [
                "snail",
                "own",
                ["tiles.png", "tiles.tsx", "starter.tmx"].map((name) => join(LEVELS, name)),
            ],
            ["gallery", "custom", [join(ROOT, "docs/stage-example.json")]],
            ["range", "own", [join(ROOT, "assets/range/starter.ini")]],
            ["bubbles", "standard", [join(ROOT, "assets/benchmark/bubbles.replay")]],
        ];
        for (const [game, mode, files] of drops) {
            await drop(tab, files);
            await tab.gameUntil(game, (status) => status.mode === mode);
            await tab.reach("waiting");
        }
        assert.deepEqual(
            tab.lines.filter((line) => line.startsWith("boardwalk: ")),
            [],
        );

        const stats = join(world.scratch, "Dots - Challenge - 2026.11.03-18.31.00 Stats.csv");
        await writeFile(stats, "Score:,13.5\nSens Scale:,cm/360\nHoriz Sens:,35\n");
        await drop(tab, [stats]);
        await tab.click("Use these");
        await until(async () => Math.round((await tab.status()).settings.cm_per_360) === 35);

        await drop(tab, [join(ROOT, "LICENSE")]);
        await tab.hear("LICENSE is not a kind of file");
        await drop(tab, [join(LEVELS, "starter.tmx")]);
        await tab.hear("together with its tilesets");
        assert.deepEqual(await tab.checksums(["/data/maps/starter.tmx"]), [null]);
        await drop(tab, [LEVELS]);
        await until(
            async () => (await tab.checksums(["/data/maps/1-low-tide/levels/tiles.png"]))[0],
        );
    },
);
