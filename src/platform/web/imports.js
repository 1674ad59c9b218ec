// An Emscripten library, which gives the program the functions of page.h.

const FUNCTIONS = `schedule_frame wake end has_only_touch attach name_renderer has_lost_graphics can_fill_screen
    is_fullscreen
    toggle_fullscreen set_playing set_typing paste copy copy_link sense_motion assets_share store
    name_storage_failure pick_files download`;

for (const name of FUNCTIONS.split(/\s+/)) {
    addToLibrary({ [`page_${name}`]: `=(...values) => Module["page"]["${name}"](...values)` });
}

addToLibrary({
    // SDL asks this. A phone's third pixel to the point is hardly seen, and doubles the drawing.
    emscripten_get_device_pixel_ratio: () => Math.min(devicePixelRatio, 2),
});
