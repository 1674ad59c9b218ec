// The page on which a player moves and zooms the square of their photo.

#include "crop_picture.h"

#include "boardwalk/screens/pages.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#define GAP 8.0F
#define BUTTONS_WIDTH 288.0F // Beside the picture.
#define BUTTONS_HEIGHT (2 * WIDGET_ROW_HEIGHT)

#define LEAST_HEIGHT_FOR_HINT 320.0F
#define MOVE_STEP 0.05F // Of the square's side.
#define ICON_REACH 7.0F
#define ICON_LINE 3.0F

typedef struct CropEditor {
    ScaledImage photo;
    ImageSize size;
    PhotoCrop before;
    Crop crop;
    bool has_focus; // The picture had it, before the present input moved it.
    bool is_dragged;
    vec2s pointer;
    float notches; // Of the wheel, towards the next step. A touchpad sends fractions.
} CropEditor;

// One step, with its button and the input that is its shortcut.
typedef struct Nudge {
    const char *label;
    UiInputKind input;
    float across;
    float down;
    int32_t zoom;
} Nudge;

static const Nudge NUDGES[] = {
    {TR_NOOP("Move left"), UI_INPUT_LEFT, .across = -1.0F},
    {TR_NOOP("Move up"), UI_INPUT_UP, .down = -1.0F},
    {TR_NOOP("Move down"), UI_INPUT_DOWN, .down = 1.0F},
    {TR_NOOP("Move right"), UI_INPUT_RIGHT, .across = 1.0F},
    {TR_NOOP("Zoom out"), UI_INPUT_PREVIOUS_TAB, .zoom = -1},
    {TR_NOOP("Zoom in"), UI_INPUT_NEXT_TAB, .zoom = 1},
};

static const char *const HINTS[DEVICE_COUNT] = {
    [DEVICE_KEYBOARD] = TR_NOOP("Arrows move the square, Q and E zoom, and Enter keeps it."),
    [DEVICE_MOUSE] = TR_NOOP("Drag the picture, and turn the wheel to zoom."),
    [DEVICE_PAD] = TR_NOOP("The stick moves it, bumpers zoom, X resets, and A keeps it."),
    [DEVICE_TOUCH] = TR_NOOP("Drag the picture, and tap the buttons to zoom."),
};

typedef struct Layout {
    Rect picture;
    Rect buttons;
} Layout;

// The buttons go under the picture or beside it, whichever leaves the larger square.
static Layout lay_out(Rect room) {
    const float height_above = room.height - BUTTONS_HEIGHT - GAP;
    const float width_beside = room.width - BUTTONS_WIDTH - GAP;
    const bool is_short = room.height < LEAST_HEIGHT_FOR_HINT;
    if (is_short && width_beside > height_above) {
        return (Layout){{room.x, room.y, width_beside, room.height},
                        {room.x + width_beside + GAP, middle_of(room).y - BUTTONS_HEIGHT / 2,
                         BUTTONS_WIDTH, BUTTONS_HEIGHT}};
    }
    const float height = height_above - (is_short ? 0.0F : sheet_hint_height(room.width));
    return (Layout){{room.x, room.y, room.width, height},
                    {room.x, room.y + height + GAP, room.width, BUTTONS_HEIGHT}};
}

static void apply_nudge(CropEditor *editor, const Nudge *nudge) {
    const Crop zoomed = crop_zoomed(editor->crop, editor->size, nudge->zoom);
    editor->crop =
        crop_moved(zoomed, editor->size, MOVE_STEP * nudge->across, MOVE_STEP * nudge->down);
}

// Zooming works from anywhere on the page. Directions move the square only while the picture has
// the focus, which they then leave there.
static void follow_shortcuts(Ui *ui, CropEditor *editor) {
    for (const Nudge *nudge = NUDGES; nudge < NUDGES + COUNT_OF(NUDGES); nudge++) {
        if (ui->input.kind == nudge->input && (nudge->zoom != 0 || editor->has_focus)) {
            apply_nudge(editor, nudge);
            ui->focus = editor->has_focus ? ui->item_count : ui->focus;
        }
    }
    if (ui->input.kind == UI_INPUT_ERASE) {
        editor->crop = (Crop){0};
    }
}

static void follow_pointer(const Ui *ui, CropEditor *editor, Rect area) {
    const UiInput input = ui->input;
    const vec2s pointer = point(input.x, input.y);
    if (input.kind == UI_INPUT_POINTER_DOWN) {
        editor->is_dragged = rect_contains(area, input.x, input.y);
        editor->pointer = pointer;
    } else if (editor->is_dragged &&
               (input.kind == UI_INPUT_POINTER_MOVE || input.kind == UI_INPUT_POINTER_UP)) {
        const vec2s sides = glms_vec2_divs(glms_vec2_sub(editor->pointer, pointer),
                                           crop_picture_square(area).width);
        editor->crop = crop_moved(editor->crop, editor->size, sides.x, sides.y);
        editor->pointer = pointer;
    } else if (input.kind == UI_INPUT_SCROLL) {
        const float notches =
            glm_clamp(editor->notches - input.y, -(float)CROP_MAX_ZOOM, (float)CROP_MAX_ZOOM);
        editor->crop = crop_zoomed(editor->crop, editor->size, (int32_t)notches);
        editor->notches = notches - truncf(notches);
    }
    editor->is_dragged &= ui->drag != DRAG_NONE;
}

// Returns whether it was accepted, with a key or a pad's button.
static bool run_picture(Ui *ui, CropEditor *editor, Rect area) {
    follow_shortcuts(ui, editor);
    follow_pointer(ui, editor, area);
    const ItemState item = ui_item(ui, area, ROLE_BUTTON, tr("Picture"));
    const PixelBox box = crop_box(editor->crop, editor->size);
    ui->widget->value =
        tr_format("In pixels: {width} wide, {left} from the left and {top} from the top",
                  arg_int(box.width), arg_int(box.x), arg_int(box.y));
    editor->has_focus = item.focused;
    crop_picture_draw(ui->canvas, area, &editor->photo, editor->size, editor->crop, item.highlight);
    return item.interaction.chosen && !item.interaction.by_pointer;
}

// A chevron, a minus or a plus, which fit in any language.
static void draw_icon(Canvas *canvas, vec2s centre, const Nudge *nudge, Color color) {
    const vec2s along = nudge->zoom != 0
                            ? point(ICON_REACH, 0.0F)
                            : point(ICON_REACH * nudge->across, ICON_REACH * nudge->down);
    const vec2s aside = point(-along.y, along.x);
    if (nudge->zoom == 0) {
        const vec2s tip = glms_vec2_add(centre, glms_vec2_scale(along, 0.5F));
        const vec2s base = glms_vec2_sub(tip, along);
        canvas_stroke(canvas, tip, glms_vec2_add(base, aside), ICON_LINE, color);
        canvas_stroke(canvas, tip, glms_vec2_sub(base, aside), ICON_LINE, color);
        return;
    }
    canvas_stroke(canvas, glms_vec2_sub(centre, along), glms_vec2_add(centre, along), ICON_LINE,
                  color);
    if (nudge->zoom > 0) {
        canvas_stroke(canvas, glms_vec2_sub(centre, aside), glms_vec2_add(centre, aside), ICON_LINE,
                      color);
    }
}

static void run_nudges(Ui *ui, CropEditor *editor, Rect row) {
    const int32_t count = (int32_t)COUNT_OF(NUDGES);
    for (int32_t i = 0; i < count; i++) {
        const Rect cell = widget_cell(row, i, count);
        if (widget_button(ui, cell, "")) {
            apply_nudge(editor, &NUDGES[i]);
        }
        ui->widget->label = tr_phrase(NUDGES[i].label);
        ui_hint(ui, tr(NUDGES[i].label));
        const bool is_lit = ui->items[ui->last_item].highlight > 0.5F;
        draw_icon(ui->canvas, middle_of(cell), &NUDGES[i], is_lit ? COLOR_NIGHT : COLOR_CANVAS);
    }
}

// Returns whether Done was chosen.
static bool run_buttons(Ui *ui, CropEditor *editor, Rect area) {
    Rect row = {area.x, area.y, area.width, WIDGET_ROW_HEIGHT};
    run_nudges(ui, editor, row);
    row.y += row.height;
    if (widget_button(ui, widget_cell(row, 0, 2), tr("Reset"))) {
        editor->crop = (Crop){0};
    }
    return widget_button(ui, widget_cell(row, 1, 2), tr("Done"));
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    CropEditor *editor = (CropEditor *)page->data.data;
    const Sheet sheet = sheet_begin_wide(ui, tr("Crop"));
    const Layout layout = lay_out(sheet.content);
    bool is_done = run_picture(ui, editor, layout.picture);
    ui_hint(ui, tr(HINTS[context->device]));
    is_done |= run_buttons(ui, editor, layout.buttons);
    if (sheet.content.height < LEAST_HEIGHT_FOR_HINT) {
        ui->hint = NULL;
    }
    if (sheet_end(ui, &sheet) || (is_done && crops_match(editor->crop, editor->before.crop))) {
        return request_close();
    }
    return is_done ? request_load((LoadRequest){.kind = LOAD_CROP,
                                                .crop = {editor->before.photo, editor->crop}})
                   : (Request){0};
}

static void free_photo(Page *page) {
    image_free(&((CropEditor *)page->data.data)->photo.all_levels);
}

static const PageKind CROP_PAGE = {.run = run, .free_images = free_photo};

Page crop_page_for(const PhotoPreview *preview) {
    const CropEditor editor = {.photo.all_levels = preview->image,
                               .size = preview->size,
                               .before = preview->chosen,
                               .crop = preview->chosen.crop};
    Page page = {.kind = &CROP_PAGE};
    bytes_append(&page.data, &editor, sizeof editor);
    return page;
}
