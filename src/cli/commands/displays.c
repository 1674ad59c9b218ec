#include "../commands.h"

bool command_displays(const Arguments *arguments, Error *error) {
    (void)arguments;
    Displays displays;
    if (!displays_probe(&displays, error)) {
        return false;
    }
    for (int32_t i = 0; i < displays.count; i++) {
        const DisplayInfo *display = &displays.list[i];
        const Bounds bounds = display->bounds;
        printf("Display %d: %s, %dx%d at %d,%d\n", i, display->name.text, display->styles[0].width,
               display->styles[0].height, bounds.x, bounds.y);
        for (int32_t style = 0; style < display->style_count; style++) {
            printf("  %s\n", style_describe(display->styles[style]).text);
        }
    }
    return fflush(stdout) == 0 || error_set(error, "cannot write the list of displays");
}
