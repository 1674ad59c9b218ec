// The gallery with a mouse, keys and a pad.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./harness/tab.js";
import { browserTest, DESK, desktop } from "./harness/world.js";

const CLASSIC = "game=gallery&stage=classic&seed=7";

browserTest(
    "the gallery is played with mouse and keys, and goes on after a reload in mid-flight",
    DESK,
    async (world) => {
        const tab = await world.open(CLASSIC);
        const { keyboard, mouse } = tab.page;
        const start = await tab.game("gallery");
        await tab.click("Start");
        await tab.reach("playing");
        await until(() => tab.isLocked());
        await mouse.move(460, 200, { steps: 4 });
        await keyboard.down("KeyA");
        const moved = await tab.gameUntil(
            "gallery",
            (game) => game.x < start.x && game.yaw_degrees !== 0,
        );
        await keyboard.up("KeyA");
        assert.equal(moved.seed, "7");

        // The ball is fired in the same task as the reload, so that it cannot land first.
        const reloaded = tab.page.waitForEvent("load");
        await tab.page.evaluate(() => {
            document.getElementById("canvas").dispatchEvent(new MouseEvent("mousedown"));
            location.reload();
        });
        await reloaded;
        await tab.widget("Continue");
        const resumed = await tab.game("gallery");
        assert.deepEqual([resumed.shots, resumed.balls.length], [1, 1]);

        await tab.click("Continue");
        await tab.reach("playing");
        await tab.gameUntil("gallery", (game) => game.balls[0].z < resumed.balls[0].z - 1);
        await keyboard.down("Space");
        await tab.gameUntil("gallery", (game) => game.shots > 1);
        await keyboard.up("Space");
        await keyboard.press("Escape");
        await tab.reach("waiting");
        await until(async () => !(await tab.isLocked()));

        await tab.click("Back to the pier");
        await tab.click("Records");
        await tab.choose("Watch the latest game");
        const replay = await tab.download(() => tab.click("Save"));
        const path = join(world.scratch, replay.name);
        await writeFile(path, replay.bytes);
        assert.match(desktop("replay", path, "--verify"), /verified: gallery, classic/);
    },
);

browserTest("a killed browser loses under a second", DESK, async (world) => {
    let tab = await world.open(CLASSIC);
    await tab.click("Start");
    await tab.reach("playing");
    const began = tab.phaseSince;
    await sleep(3000);
    const played = (Date.now() - began) / 1000;
    assert.equal(tab.phase, "playing");
    await world.crash();

    await world.launch();
    tab = await world.open("", "waiting");
    const lost = played - (await tab.game("gallery")).played_seconds;
    assert.ok(Math.abs(lost) < 1, `it lost ${lost} s`);
});

function plugInPad() {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = {
        id: "Test pad",
        index: 0,
        connected: true,
        mapping: "standard",
        timestamp: 0,
        axes: [0, 0, 0, 0],
        buttons,
    };
    window.pad = pad;
    navigator.getGamepads = () => [{ ...pad, timestamp: performance.now() }];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
}

async function pressPad(tab, number) {
    for (const pressed of [true, false]) {
        await tab.page.evaluate(
            ([at, down]) =>
                Object.assign(window.pad.buttons[at], { pressed: down, value: Number(down) }),
            [number, pressed],
        );
        await sleep(400);
    }
}

browserTest("a pad plays, although the browser gives it no pointer lock", DESK, async (world) => {
    const [A, RIGHT_TRIGGER, START] = [0, 7, 9];
    const tab = await world.open(CLASSIC);
    await tab.page.evaluate(plugInPad);
    await until(async () => {
        await pressPad(tab, A);
        return tab.phase !== "waiting";
    });
    await tab.reach("playing");
    // SDL takes a stick's first report for where it rests.
    for (const push of [0.1, 1]) {
        await tab.page.evaluate((amount) => window.pad.axes.fill(amount, 2, 3), push);
        await pressPad(tab, RIGHT_TRIGGER);
    }
    await tab.gameUntil("gallery", (game) => game.shots > 0 && game.yaw_degrees > 0);
    await pressPad(tab, START);
    await tab.reach("waiting");
});

function listenToSound() {
    const node = window.boardwalk.SDL2.audio.scriptProcessorNode;
    node.addEventListener("audioprocess", ({ outputBuffer }) => {
        window.isHeard ||= outputBuffer
            .getChannelData(0)
            .some((sample) => Math.abs(sample) > 0.001);
    });
}

browserTest(
    "there is sound after a press, fullscreen, and no setting that cannot work",
    DESK,
    async (world) => {
        const tab = await world.open("");
        assert.ok(!(await tab.labels()).includes("Quit"));
        await tab.click("Settings");
        await tab.page.evaluate(listenToSound);
        await tab.click("Motion");
        await until(() => tab.page.evaluate(() => window.isHeard));
        assert.ok(!(await tab.labels()).includes("Server"));

        await tab.click("Display");
        assert.deepEqual(
            (await tab.labels()).filter((label) => /^(Vsync|Display \d)/.test(label)),
            [],
        );
        await tab.click("Fullscreen");
        await until(() => tab.page.evaluate(() => document.fullscreenElement !== null));

        const shot = await tab.download(() => tab.page.keyboard.press("F12"));
        assert.match(shot.name, /^boardwalk-.*\.png$/);
        assert.equal(shot.bytes.readUInt32BE(16), DESK.viewport.width);
    },
);
