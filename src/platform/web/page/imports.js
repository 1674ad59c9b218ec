// The page's functions that the program calls. page.h declares them.

import { assetsShare } from "./downloads.js";
import { download, pickFiles } from "./files.js";
import { downloadFont, glyphAdvance, measureGlyph, paintGlyph } from "./fonts.js";
import { scheduleFrame, stopFrames, wake } from "./frames.js";
import { placeCaret, setTyping, type } from "./keyboard.js";
import { setLanguage, tr } from "./language.js";
import { linkTo } from "./links.js";
import { senseMotion } from "./motion.js";
import { showFailure } from "./panel.js";
import { wantPointerLock } from "./pointer.js";
import { canvas, program } from "./program.js";
import { say } from "./speech.js";
import { noteChange, storageFailure } from "./storage.js";

let screenLock = null;

function textAt(pointer) {
    return program.UTF8ToString(pointer);
}

function rendererName() {
    const gl = canvas.getContext("webgl2");
    const name = gl.getParameter(gl.RENDERER);
    const details = name === "WebKit WebGL" && gl.getExtension("WEBGL_debug_renderer_info");
    return details ? gl.getParameter(details.UNMASKED_RENDERER_WEBGL) : name;
}

function keepScreenOn(on) {
    screenLock?.then((lock) => lock?.release());
    screenLock = on ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}

// A host without HTTPS has no clipboard.
async function copy(text) {
    try {
        await navigator.clipboard.writeText(text);
    } catch {
        prompt(tr("Copy this:"), text);
    }
}

export const IMPORTS = {
    schedule_frame: scheduleFrame,
    wake,
    end(failure) {
        stopFrames();
        showFailure(textAt(failure) || tr("The game is saved, and closed."));
    },

    has_only_touch: () => matchMedia("(pointer: coarse)").matches,
    attach(name, data) {
        program.attached = { ...program.attached, [textAt(name)]: data };
    },
    name_renderer: (name, capacity) => program.stringToUTF8(rendererName(), name, capacity),
    has_lost_graphics: () => canvas.getContext("webgl2").isContextLost(),
    can_fill_screen: () => document.fullscreenEnabled === true,
    is_fullscreen: () => Boolean(document.fullscreenElement),
    toggle_fullscreen() {
        const change = document.fullscreenElement
            ? document.exitFullscreen()
            : document.documentElement.requestFullscreen?.();
        change?.catch(console.info);
    },
    set_playing(playing, locksPointer) {
        keepScreenOn(playing);
        wantPointerLock(Boolean(locksPointer));
    },

    set_typing: setTyping,
    place_caret: placeCaret,
    paste: () => navigator.clipboard?.readText().then(type, console.info),
    copy: (text) => copy(textAt(text)),
    copy_link: (query) => copy(linkTo(textAt(query))),
    sense_motion: senseMotion,

    set_language: (code, isChosen) => setLanguage(textAt(code), isChosen),
    say: (text, interrupts) => say(textAt(text), interrupts),
    download_font: (asset) => downloadFont(textAt(asset)),
    glyph_advance: glyphAdvance,
    measure_glyph: measureGlyph,
    paint_glyph: paintGlyph,

    assets_share: assetsShare,
    store: (path, offset) => noteChange(textAt(path), offset),
    name_storage_failure: (text, capacity) =>
        program.stringToUTF8(storageFailure(), text, capacity),
    pick_files: pickFiles,
    download: (path) => download(textAt(path)),
};
