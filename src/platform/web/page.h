// The calls between the program and the page around it, whose scripts are in page/.
#ifndef BOARDWALK_PLATFORM_WEB_PAGE_H
#define BOARDWALK_PLATFORM_WEB_PAGE_H

#include "boardwalk/base/font_source.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The page's functions. imports.js passes each on to page/imports.js.

// `milliseconds` may be infinite.
void page_schedule_frame(double milliseconds, bool wakes_on_event);
void page_wake(void);
// Empty if the program ended without an error.
void page_end(const char *failure);

bool page_has_only_touch(void);
void page_attach(const char *name, void *data);
void page_name_renderer(char *name, size_t capacity);
bool page_has_lost_graphics(void);
bool page_can_fill_screen(void);
bool page_is_fullscreen(void);
void page_toggle_fullscreen(void);
void page_set_playing(bool playing, bool locks_pointer);

void page_set_typing(bool typing, bool shows_keyboard);
// In shares of the canvas's size.
void page_place_caret(float x, float y, float height);
void page_paste(void);
void page_copy(const char *text);
void page_copy_link(const char *query);
// Returns whether the browser has motion sensors.
bool page_sense_motion(bool sensing);

void page_set_language(const char *code, bool is_chosen);
void page_say(const char *text, bool interrupts);
// These four are a FontSource's.
const uint8_t *page_download_font(const char *asset);
float page_glyph_advance(uint32_t codepoint);
void page_measure_glyph(uint32_t codepoint, float em_pixels, InkBox *box);
void page_paint_glyph(uint32_t codepoint, float em_pixels, uint8_t *pixels, int32_t stride);

float page_assets_share(void);
void page_store(const char *path, size_t offset);
// "blocked", or the name of the browser's error. It is empty while all is well.
void page_name_storage_failure(char *failure, size_t capacity);
void page_pick_files(void);
void page_download(const char *path);

// The program's functions. cmake/Web.cmake exports them.

void web_run_frame(void);
// One of the names in events.c.
void web_post(const char *name);
void web_type(const char *text);
void web_compose(const char *text);
// A key by its name in the settings.
void web_press_key(const char *name);
// By its number in the DOM.
void web_press_mouse_button(int32_t number, bool down);
void web_drop(const char *folder);
// In radians a second, or in metres a second squared, on the axes of a MotionSample.
void web_sense(bool is_gyroscope, float x, float y, float z, double milliseconds);

#endif
