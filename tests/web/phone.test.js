// Each game by touch alone, on a phone's screen.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./harness/tab.js";
import { browserTest, PHONE } from "./harness/world.js";

const MIDDLE = [195, 422];

async function enter(tab, booth) {
    await tab.tap(`Go to ${booth}`);
    await tab.tap(booth);
    if (booth === "Aim Range") {
        await tab.tap("Done");
    }
    await tab.tap("Start");
    await tab.reach("playing");
}

async function leave(tab, button) {
    await tab.tap(button);
    await tab.tap("Back to the pier");
    await tab.reach("menu");
}

// Taps its way down the middle of the board, each place twice, until a move is made.
async function makeMove(tab, game) {
    let taps = 0;
    await until(async () => {
        const place = Math.floor(taps++ / 2);
        await tab.page.touchscreen.tap(
            40 + 44 * (place % 8),
            400 + 44 * (Math.floor(place / 8) % 6),
        );
        return (await tab.game(game)).moves > 0;
    });
}

browserTest("each game is played by touch alone", PHONE, async (world) => {
    const tab = await world.open("");
    for (const [game, booth] of [
        ["gallery", "Shooting Gallery"],
        ["range", "Aim Range"],
    ]) {
        await enter(tab, booth);
        await tab.drag(MIDDLE, [60, 0]);
        await tab.tap("FIRE");
        await tab.gameUntil(game, ({ shots, yaw_degrees }) => shots === 1 && yaw_degrees > 1);
        assert.equal(await tab.isLocked(), false);
        await leave(tab, "Pause");
    }

    await enter(tab, "Snail Run");
    await tab.drag(MIDDLE, [-80, 0]);
    await tab.gameUntil("snail", ({ score }) => score > 0);
    await leave(tab, "Pause");

    for (const [game, booth] of [
        ["bubbles", "Bubble Breaker"],
        ["slide", "Picture Slide"],
    ]) {
        await enter(tab, booth);
        await makeMove(tab, game);
        // The backdrop is copied to the canvas, and not drawn on it.
        assert.notDeepEqual(await tab.colorAt(195, 100), [0, 0, 0]);
        await leave(tab, "Menu");
    }
    const view = await tab.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]);
    assert.deepEqual(view, [0, 0, 1]);
    const heap = await tab.heapSize();
    console.log(`${heap} bytes of heap`);
    assert.ok(heap <= 128 << 20);
});

browserTest(
    "turning the phone pauses, and the game keeps within the safe area",
    PHONE,
    async (world) => {
        const tab = await world.open("drill=static-1");
        await tab.tap("Start");
        await tab.gameUntil("range", ({ in_progress }) => in_progress);
        await tab.turn(844, 300, 90);
        await tab.reach("waiting");

        await tab.devtools.send("Emulation.setSafeAreaInsetsOverride", {
            insets: { left: 47, right: 47, bottom: 21 },
        });
        const size = () =>
            tab.page.evaluate(() => {
                const { width, height, offsetLeft } = document.getElementById("canvas");
                return [offsetLeft, width, height].join();
            });
        await until(async () => (await size()) === "47,750,279");
        await tab.tap("Continue");
        await tab.reach("playing");
        await tab.tap("FIRE");
        await tab.gameUntil("range", ({ shots }) => shots === 1);
    },
);

browserTest("a name is typed on the phone's own keyboard", PHONE, async (world) => {
    const tab = await world.open("");
    const field = () =>
        tab.page.evaluate(() => [document.activeElement.id, document.activeElement.inputMode]);
    await tab.tap("Players");
    await tab.tap("New player");
    assert.deepEqual(await field(), ["typing", "text"]);
    // Such a keyboard sends no keys, and rewrites the word as it goes.
    for (const text of ["Z", "Zo", "Zoe", "Zoey"]) {
        await tab.devtools.send("Input.imeSetComposition", {
            text,
            selectionStart: text.length,
            selectionEnd: text.length,
        });
    }
    await tab.page.keyboard.insertText("Zoë");
    await tab.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Enter" });
    await until(async () => (await tab.status()).player === "Zoë");
    assert.deepEqual(await field(), ["canvas", ""]);
});

// In the phone's own axes, as a browser reports them.
function moveSensors([spin, push]) {
    clearInterval(window.sensing);
    const rotationRate = { alpha: spin[0], beta: spin[1], gamma: spin[2] };
    const accelerationIncludingGravity = { x: push[0], y: push[1], z: push[2] };
    window.sensing = setInterval(
        () =>
            dispatchEvent(
                new DeviceMotionEvent("devicemotion", {
                    rotationRate,
                    accelerationIncludingGravity,
                }),
            ),
        16,
    );
}

browserTest(
    "the phone's gyroscope aims and its tilt steers, whichever way up it is",
    PHONE,
    async (world) => {
        const tab = await world.open("");
        const sense = (spin, push) => tab.page.evaluate(moveSensors, [spin, push]);
        await tab.tap("Settings");
        await tab.tap("Motion");
        for (const label of ["Motion from", "Aim by turning", "Steer by tilting"]) {
            await tab.choose(label);
        }
        await tab.tap("Back");

        // Upright, and turning to the right.
        await sense([0, -20, 0], [0, 9.8, 0]);
        await enter(tab, "Aim Range");
        const upright = await tab.gameUntil("range", ({ yaw_degrees }) => yaw_degrees > 5);
        assert.ok(Math.abs(upright.pitch_degrees) < 1);

        // With its top to the left, and looking up.
        await tab.turn(844, 390, 90);
        await sense([0, -20, 0], [9.8, 0, 0]);
        await tab.tap("Continue");
        await tab.gameUntil("range", ({ pitch_degrees }) => pitch_degrees > 5);
        await leave(tab, "Pause");

        // Flat, and then with the left of the screen lowered.
        await sense([0, 0, 0], [0, 0, 9.8]);
        await enter(tab, "Snail Run");
        await sleep(1000);
        await sense([0, 0, 0], [0, -5, 8.4]);
        await tab.gameUntil("snail", ({ heading }) => heading === "left");
    },
);
