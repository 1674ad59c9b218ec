// An Emscripten library, which gives the program the functions of page.h.

const FUNCTIONS = `schedule_frame wake end has_only_touch attach name_renderer has_lost_graphics can_fill_screen
    is_fullscreen
    toggle_fullscreen set_playing set_typing place_caret paste copy copy_link sense_motion
    set_language say download_font glyph_advance measure_glyph paint_glyph assets_share store
    name_storage_failure pick_files download`;

for (const name of FUNCTIONS.split(/\s+/)) {
    addToLibrary({ [`page_${name}`]: `=(...values) => Module["page"]["${name}"](...values)` });
}

addToLibrary({
    // SDL asks this. A phone's third pixel to the point is hardly seen, and doubles the drawing.
    emscripten_get_device_pixel_ratio: () => Math.min(devicePixelRatio, 2),
});
