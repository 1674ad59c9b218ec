// Shows how to aim, fire or walk, with the device in hand and the player's own bindings.
#include "layout.h"

#include "../icons.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/settings/button_names.h"

#define HEIGHT 64.0F
#define PADDING 20.0F
#define ICON_SIZE 52.0F
#define KEY_SIZE 36.0F
#define KEY_GAP 4.0F
#define LEAST_ROOM 120.0F
#define LEAST_OPACITY 0.35F

enum {
    DIRECTIONS = 4,
};

// It shows its keys, or without any its icon.
typedef struct Advice {
    Icon icon;
    Phrase keys[DIRECTIONS];
    int32_t key_count;
    Phrase words;
} Advice;

static Advice with_icon(Icon icon, const char *words) {
    return (Advice){.icon = icon, .words = phrase("%s", words)};
}

// It has no keys if one of the actions is unbound.
static Advice with_keys(const Settings *settings, Device device, Action first, int32_t count,
                        const char *words) {
    Advice advice = {.key_count = count, .words = phrase("%s", words)};
    for (int32_t i = 0; i < count; i++) {
        const uint32_t code = binding_first(&settings->bindings[device][(int32_t)first + i]);
        if (code == 0) {
            return (Advice){0};
        }
        advice.keys[i] = button_label(device, code);
    }
    return advice;
}

static Advice how_to_aim(const Settings *settings, Device device) {
    if (device == DEVICE_TOUCH) {
        return with_icon(ICON_FINGER, tr("Drag anywhere to aim"));
    }
    if (device == DEVICE_PAD) {
        return with_icon(ICON_STICK, tr("Right stick to aim"));
    }
    const Advice keys = with_keys(settings, DEVICE_KEYBOARD, ACTION_LOOK_UP, DIRECTIONS,
                                  tr("Aim with these, or the mouse"));
    return device == DEVICE_KEYBOARD && keys.key_count > 0
               ? keys
               : with_icon(ICON_MOUSE, tr("Move the mouse to aim"));
}

static Advice how_to_fire(const Settings *settings, Device device) {
    if (device == DEVICE_TOUCH) {
        // Translators: FIRE and WALK are the labels of the touch controls.
        return with_icon(ICON_FINGER, tr("Tap FIRE to shoot"));
    }
    // The keyboard and the mouse stand in for each other.
    const uint32_t click = binding_first(&settings->bindings[DEVICE_MOUSE][ACTION_FIRE]);
    const Advice key = with_keys(settings, device == DEVICE_PAD ? DEVICE_PAD : DEVICE_KEYBOARD,
                                 ACTION_FIRE, 1, tr("Fire"));
    if (device == DEVICE_PAD || click == 0 || (device == DEVICE_KEYBOARD && key.key_count > 0)) {
        return key;
    }
    const Icon other = click == button_named(DEVICE_MOUSE, "right") ? ICON_MOUSE_RIGHT : ICON_MOUSE;
    return with_icon(
        click == button_named(DEVICE_MOUSE, "left") ? ICON_MOUSE_LEFT : other,
        tr_format("{button} to fire", arg_text(button_label(DEVICE_MOUSE, click).text)).text);
}

static Advice how_to_walk(const Settings *settings, Device device) {
    if (device == DEVICE_TOUCH) {
        return with_icon(ICON_FINGER, tr("Drag in WALK to move"));
    }
    return device == DEVICE_PAD
               ? with_icon(ICON_STICK, tr("Left stick to walk"))
               : with_keys(settings, DEVICE_KEYBOARD, ACTION_FORWARD, DIRECTIONS, tr("Walk"));
}

static float key_width(Canvas *canvas, const Phrase *key) {
    return fmaxf(text_width(canvas, key->text, FONT_BODY) + 16.0F, KEY_SIZE);
}

static float picture_width(Canvas *canvas, const Advice *advice) {
    float width = advice->key_count > 0 ? 0.0F : ICON_SIZE;
    for (int32_t i = 0; i < advice->key_count; i++) {
        width += key_width(canvas, &advice->keys[i]) + KEY_GAP;
    }
    return width;
}

static void draw_picture(const HudLayout *layout, const Advice *advice, vec2s left) {
    Canvas *canvas = layout->canvas;
    if (advice->key_count == 0) {
        // It acts out what it asks for: a press, or a sweep.
        const float sway = 4.0F * draw_sway(layout->context, 4.0F, 0.0F);
        const bool presses = layout->hud->lesson == LESSON_FIRE;
        icon_draw(canvas, layout->context->view, advice->icon,
                  point(left.x + ICON_SIZE / 2 + (presses ? 0.0F : sway), left.y),
                  ICON_SIZE - (presses ? fabsf(sway) : 0.0F));
    }
    for (int32_t i = 0; i < advice->key_count; i++) {
        const Rect key = {left.x, left.y - KEY_SIZE / 2 - 2.0F, key_width(canvas, &advice->keys[i]),
                          KEY_SIZE};
        canvas_fill(canvas, (Rect){key.x, key.y + 4.0F, key.width, key.height}, 8.0F, COLOR_BRASS);
        canvas_fill(canvas, key, 8.0F, COLOR_CANVAS);
        text_draw(canvas, advice->keys[i].text, middle_of(key),
                  text_centred(FONT_BODY, COLOR_NIGHT));
        left.x += key.width + KEY_GAP;
    }
}

static Phrase in_words(const Advice *advice) {
    Phrase all = {0};
    for (int32_t i = 0; i < advice->key_count; i++) {
        text_append(all.text, sizeof all.text, "%s ", advice->keys[i].text);
    }
    text_append(all.text, sizeof all.text, "%s", advice->words.text);
    return all;
}

void lesson_draw(HudLayout *layout) {
    static Advice (*const HOW_TO[])(const Settings *, Device) = {
        [LESSON_AIM] = how_to_aim, [LESSON_FIRE] = how_to_fire, [LESSON_WALK] = how_to_walk};
    Canvas *canvas = layout->canvas;
    if (layout->hud->lesson_shown <= 0.0F) {
        return;
    }
    Advice advice = HOW_TO[layout->hud->lesson](layout->context->settings, layout->device);
    if (advice.words.text[0] == '\0') {
        advice = with_icon(ICON_DO_NOT, tr("Choose its keys in Settings"));
    }
    const float picture = picture_width(canvas, &advice) + 12.0F;
    const float room = fmaxf(layout_low_width(layout) - picture - 2 * PADDING, LEAST_ROOM);
    const Font font =
        text_width(canvas, advice.words.text, FONT_LARGE) <= room ? FONT_LARGE : FONT_BODY;
    const float width = fminf(text_width(canvas, advice.words.text, font), room);
    const Rect plate = layout_find_low(layout, point(picture + width + 2 * PADDING, HEIGHT));
    const float y = middle_of(plate).y;
    layout_name(layout, plate, "lesson", in_words(&advice));
    canvas->opacity = layout->hud->lesson_shown * layout_opacity(layout, plate, LEAST_OPACITY);
    panel_badge(canvas, plate);
    draw_picture(layout, &advice, point(plate.x + PADDING, y));
    text_draw_in(canvas, advice.words.text,
                 (Rect){plate.x + PADDING + picture, plate.y + 4.0F, width, HEIGHT - 8.0F},
                 text_left(font, COLOR_CANVAS));
    canvas->opacity = 1.0F;
}
