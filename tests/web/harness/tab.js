// One tab with the game in it, which is played by its widgets' labels.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import {
    awaitFrames,
    checksumFiles,
    countWork,
    readPixel,
    readWidgets,
    setHidden,
} from "./in-page.js";

const BUILD = new URL("../../../build/", import.meta.url).pathname;
const LAYOUT = JSON.parse(execFileSync(process.execPath, [`${BUILD}emscripten/widget_layout.cjs`]));
const PATIENCE = Number(process.env.PATIENCE ?? 60_000);
// A second press this soon after one that changed the page would be half of a double click.
const DOUBLE_CLICK_TIME = 450;
// A card that comes up by itself drops presses for this long.
const GUARD_TIME = 1100;

// Returns the first result of `look` that is truthy.
export async function until(look, what = look.toString()) {
    const deadline = Date.now() + PATIENCE;
    for (let found = await look(); Date.now() < deadline; found = await look()) {
        if (found) {
            return found;
        }
        await sleep(50);
    }
    assert.fail(`never came true: ${what}`);
}

export class Tab {
    // `problems` gets every error, every complaint of WebGL's, and any request to another host.
    static async create(context, address, problems) {
        const tab = new Tab();
        Object.assign(tab, { page: await context.newPage(), address, phase: "" });
        // Every line of the console, and those of stdout.
        Object.assign(tab, { lines: [], printed: [] });
        tab.devtools = await context.newCDPSession(tab.page);
        tab.page.setDefaultTimeout(PATIENCE);
        await tab.page.addInitScript(countWork);
        tab.page.on("domcontentloaded", () => {
            tab.phase = "";
        });
        tab.page.on("pageerror", (error) => problems.push(error.stack));
        tab.page.on("request", (request) => {
            if (new URL(request.url()).origin !== new URL(address).origin) {
                problems.push(`asked for ${request.url()}`);
            }
        });
        tab.page.on("console", (message) => {
            const text = message.text();
            tab.lines.push(text);
            if (message.type() === "log") {
                tab.printed.push(text);
            }
            if (text.startsWith("phase: ")) {
                tab.phase = text.slice("phase: ".length);
                tab.phaseSince = message.timestamp();
            }
            if (message.type() === "error" || /INVALID_/.test(text)) {
                problems.push(text);
            }
        });
        return tab;
    }

    async go(query = "") {
        await this.page.goto(`${this.address}?verbose&${query}`);
    }

    async reload() {
        await this.page.reload();
    }

    reach(phase) {
        return until(() => this.phase === phase, `the phase ${phase}`);
    }

    hear(words) {
        return until(() => this.lines.some((line) => line.includes(words)), `the line "${words}"`);
    }

    widgets() {
        return this.page.evaluate(readWidgets, LAYOUT);
    }

    async labels() {
        return (await this.widgets()).map((widget) => widget.label);
    }

    // Once it is enabled, and has stopped moving.
    async widget(label) {
        let before = null;
        const look = async () => {
            const found = (await this.widgets()).find(
                (each) => each.label === label && !each.disabled,
            );
            const isStill = found && found.x === before?.x && found.y === before?.y;
            before = found;
            await sleep(isStill ? 0 : 100);
            return isStill && found;
        };
        return until(look, `a widget called "${label}"`).catch(async (error) => {
            throw new Error(`${error.message}, among ${await this.labels()}`);
        });
    }

    async pressable(label) {
        await this.widget(label);
        if (this.phase === "waiting") {
            await sleep(Math.max(0, this.phaseSince + GUARD_TIME - Date.now()));
            await this.page.evaluate(awaitFrames);
        }
        return this.widget(label);
    }

    async click(label) {
        const { x, y } = await this.pressable(label);
        await this.page.mouse.click(x, y);
        await sleep(DOUBLE_CLICK_TIME);
    }

    async tap(label) {
        const { x, y, offscreen } = await this.pressable(label);
        assert.ok(!offscreen, `"${label}" is out of view`);
        await this.page.touchscreen.tap(x, y);
        await sleep(DOUBLE_CLICK_TIME);
    }

    // By the keyboard, which also scrolls to it.
    async choose(label) {
        for (let presses = 0; !(await this.widget(label)).focused; presses++) {
            assert.ok(presses < 50, `"${label}" never takes the focus`);
            await this.page.keyboard.press("Tab");
        }
        await this.page.keyboard.press("Enter");
    }

    async drag([x, y], [across, down]) {
        const steps = 4;
        const send = (type, touchPoints) =>
            this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
        await send("touchStart", [{ x, y }]);
        for (let step = 1; step <= steps; step++) {
            await send("touchMove", [
                { x: x + (across * step) / steps, y: y + (down * step) / steps },
            ]);
        }
        await send("touchEnd", []);
    }

    // What the command prints, run in the page beside the game.
    async command(...words) {
        const first = this.printed.length;
        await this.page.evaluate((all) => {
            console.log(`exit: ${window.boardwalk.callMain(all)}`);
        }, words);
        await until(() => this.printed.length > first && this.printed.at(-1).startsWith("exit: "));
        assert.equal(this.printed.at(-1), "exit: 0", this.lines.slice(-3).join("\n"));
        return this.printed.slice(first, -1).join("\n");
    }

    async status() {
        return JSON.parse(await this.command("status", "--data-dir", "/data"));
    }

    async game(id) {
        return (await this.status()).games[id];
    }

    // The first status of that game that passes.
    gameUntil(id, passes) {
        const look = async () => {
            const game = await this.game(id);
            return passes(game) && game;
        };
        return until(look, passes.toString());
    }

    // Null for a file that is not there.
    checksums(paths) {
        return this.page.evaluate(checksumFiles, paths);
    }

    isLocked() {
        return this.page.evaluate(() => document.pointerLockElement !== null);
    }

    heapSize() {
        return this.page.evaluate(() => window.boardwalk.HEAPU8.length);
    }

    // As the browser shows it.
    async colorAt(x, y) {
        const png = await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
        return this.page.evaluate(readPixel, [...png]);
    }

    turn(width, height, angle) {
        return this.devtools.send("Emulation.setDeviceMetricsOverride", {
            width,
            height,
            deviceScaleFactor: 1,
            mobile: true,
            screenOrientation: { type: "landscapePrimary", angle },
        });
    }

    setHidden(hidden) {
        return this.page.evaluate(setHidden, hidden);
    }

    // The draw calls and the timers of that many milliseconds.
    async workIn(milliseconds) {
        await this.page.evaluate(() => Object.assign(window.work, { draws: 0, timers: 0 }));
        await sleep(milliseconds);
        return this.page.evaluate(() => window.work);
    }

    panel() {
        return this.page.locator("#panel:visible #message");
    }

    // `press` must open the picker.
    async pick(press, files) {
        const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), press()]);
        await picker.setFiles(files);
    }

    // `press` must start it.
    async download(press) {
        const [download] = await Promise.all([this.page.waitForEvent("download"), press()]);
        return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
    }
}
