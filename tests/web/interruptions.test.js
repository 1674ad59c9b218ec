// Whatever takes the player away pauses the game, and costs nothing.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./harness/tab.js";
import { browserTest, DESK } from "./harness/world.js";

async function resume(tab, button = "Continue") {
    await tab.click(button);
    await tab.reach("playing");
}

async function startPlaying(world) {
    const tab = await world.open("game=gallery&stage=classic");
    await resume(tab, "Start");
    return tab;
}

browserTest("a hidden tab draws no frame and sets no timer", DESK, async (world) => {
    const tab = await startPlaying(world);
    assert.ok((await tab.workIn(1000)).draws > 0);
    await tab.setHidden(true);
    assert.equal(tab.phase, "waiting");
    const saved = await tab.game("gallery");
    assert.equal((await tab.workIn(1500)).draws, 0);
    // By now the sound has faded, and its device is closed.
    assert.deepEqual(await tab.workIn(2500), { draws: 0, timers: 0 });
    assert.equal(await tab.page.evaluate(() => window.boardwalk.SDL2.audioContext), undefined);

    await tab.setHidden(false);
    await tab.widget("Continue");
    assert.deepEqual(await tab.game("gallery"), saved);
    await resume(tab);
});

browserTest("losing the focus or the pointer lock pauses", DESK, async (world) => {
    const tab = await startPlaying(world);
    await until(() => tab.isLocked());
    // Some browsers pass on the Esc that did it, which must not resume the game.
    await tab.page.evaluate(() => {
        const pressEscape = () =>
            dispatchEvent(
                new KeyboardEvent("keydown", { key: "Escape", code: "Escape", keyCode: 27 }),
            );
        document.addEventListener("pointerlockchange", pressEscape, { once: true });
        document.exitPointerLock();
    });
    await tab.widget("Continue");
    assert.equal(tab.phase, "waiting");
    await resume(tab);

    await tab.page.evaluate(() => dispatchEvent(new FocusEvent("blur")));
    await tab.reach("waiting");
    await sleep(500);
    assert.equal((await tab.workIn(1000)).draws, 0);
    await tab.page.evaluate(() => dispatchEvent(new FocusEvent("focus")));
    // A click that comes with the focus is not a press.
    await sleep(500);
    await resume(tab);
});

async function loseAndRestoreContext(tab) {
    const context = await tab.page.evaluateHandle(() =>
        document.getElementById("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
    );
    await context.evaluate((extension) => extension.loseContext());
    await tab.reach("waiting");
    assert.match(await tab.panel().textContent(), /taken the graphics away/);
    assert.equal((await tab.workIn(500)).draws, 0);
    await context.evaluate((extension) => extension.restoreContext());
    await tab.panel().waitFor({ state: "hidden" });
}

browserTest("a lost context pauses, and the game goes on once it is back", DESK, async (world) => {
    const tab = await startPlaying(world);
    await tab.gameUntil("gallery", ({ in_progress }) => in_progress);
    await loseAndRestoreContext(tab);
    await resume(tab);
    assert.ok((await tab.workIn(1000)).draws > 0);
});

// It stays on the card, since without a GPU a frame may be long enough to pause the game.
browserTest("after a lost context, high quality looks the same", DESK, async (world) => {
    const tab = await world.open("game=gallery&stage=classic&quality=high");
    await tab.pressable("Start");
    await until(async () => (await tab.workIn(1500)).draws === 0);
    const ceiling = await tab.colorAt(60, 140);
    assert.notDeepEqual(ceiling, [0, 0, 0]);
    await loseAndRestoreContext(tab);
    await until(async () => (await tab.colorAt(60, 140)).join() === ceiling.join());
    assert.ok(!tab.lines.some((line) => line.includes("cannot draw")));
});
