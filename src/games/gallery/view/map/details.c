#include "details.h"

#include "../../rules/play.h"
#include "../ui/icons.h"
#include "catalogue.h"

#include "boardwalk/canvas/text.h"
#include "boardwalk/ui/widgets.h"

#define WIDEST 800.0F
#define PADDING 12.0F
#define PICTURE_HEIGHT 88.0F
#define BUTTON_WIDTH 120.0F
#define SCORES_HEIGHT 36.0F
#define MEDAL_PITCH 112.0F
#define ICON_ROOM 32.0F

// The words of the panel.
typedef struct Details {
    const char *hint;
    Phrase note; // The clue to its secret, or how to open it.
    Phrase best;
} Details;

const char *details_name_stop(int32_t stop) {
    if (stop < MIDWAY_STAGES) {
        return modes_name_stage(stop);
    }
    return stop == STOP_MIX ? tr(MIX_NAME) : tr("The Ending");
}

Phrase details_describe_stop(const Promenade *promenade, int32_t stop, Difficulty difficulty) {
    if (stop >= MIDWAY_STAGES) {
        return promenade->progress.is_finished
                   ? (Phrase){0}
                   : tr_phrase("Win a medal on the Midway’s last stage to open it.");
    }
    const StageProgress *stage = &promenade->progress.stages[stop];
    if (!stage->is_open) {
        return tr_plural("Win a medal on {count} more stage to open it.",
                         "Win a medal on {count} more stages to open it.",
                         arg_int(stage->medals_to_open));
    }
    Phrase won = phrase("%s", medal_title(stage->medals[difficulty]));
    phrase_add_item(&won, stage->found_secret ? tr("Secret found!") : "");
    return won;
}

static Phrase describe_best(const Scoreboard *board, int32_t stop, Difficulty difficulty) {
    const int32_t mode = stop == STOP_MIX ? MODE_MIX : MODE_MIDWAY;
    const GameOptions options = midway_options(stop % MIDWAY_STAGES, difficulty);
    const Phrase best = modes_describe_best(board, mode, options);
    return best.text[0] != '\0' ? best : tr_phrase("No score yet");
}

static Details describe(const Promenade *promenade, const Scoreboard *board,
                        Difficulty difficulty) {
    const int32_t stop = promenade->map->stop;
    Details details = {
        .hint = tr("Fireworks over the pier, and a last look at all that you have won.")};
    if (stop != STOP_ENDING) {
        details.hint = stop == STOP_MIX ? tr(MIX_BLURB) : shown_hint(catalogue_stage(stop)->hint);
        details.best = describe_best(board, stop, difficulty);
    }
    if (!promenade_is_open(promenade, stop)) {
        details.note = details_describe_stop(promenade, stop, difficulty);
    } else if (stop < MIDWAY_STAGES) {
        details.note = phrase("%s", shown_clue(catalogue_stage(stop)->clue));
    }
    return details;
}

// Its targets on a little stage, in the colours of its venue. A closed one shows their shadows.
static void draw_picture(const Promenade *promenade, Rect rect, bool colour_blind) {
    static const int32_t WALLS[PLACE_COUNT] = {0xC8654A, 0xB87848, 0x4C4080, 0x2C94A4,
                                               0xB8403A, 0x34467E, 0x8E4A8A};
    Canvas *canvas = promenade->canvas;
    const int32_t stop = promenade->map->stop;
    const Color wall = color_of_rgb(WALLS[place_of_stop(stop)]);
    const vec2s middle = middle_of(rect);
    canvas_plate(canvas, rect, 10.0F, color_shade(wall, 0.55F), wall);
    canvas_sprite(canvas, SPRITE_SOFT_SPOT, rect, color_fade(COLOR_CANVAS, 0.55F));
    canvas_outline(canvas, rect, 10.0F, 2.0F, COLOR_BRASS);
    const Color tint = promenade_is_open(promenade, stop) ? COLOR_WHITE : COLOR_TROUGH;
    if (stop >= MIDWAY_STAGES) {
        map_view_draw_icon(promenade->map, canvas, icon_of_last_stop(stop), middle, 72.0F, tint);
        return;
    }
    static const float SIDES[ENTRY_LOOKS][ENTRY_LOOKS] = {
        {0.0F}, {-0.35F, 1.0F}, {0.0F, 1.0F, -1.0F}};
    const CatalogueEntry *stage = catalogue_stage(stop);
    // The first is the largest, in front of the others.
    for (int32_t i = stage->look_count - 1; i >= 0; i--) {
        const float side = SIDES[stage->look_count - 1][i];
        const vec2s centre =
            point(middle.x + side * (rect.width / 2 - 26.0F), middle.y + (i == 0 ? 0.0F : 14.0F));
        look_draw_icon(map_view_look(promenade->map, i, stage->looks[i]), colour_blind, centre,
                       i == 0 ? 31.0F : 18.0F, tint, &canvas->triangles);
    }
}

static void draw_medals(const GamePageContext *page, int32_t stage, Medal won, vec2s left) {
    Canvas *canvas = page->ui->canvas;
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        const float x = left.x + MEDAL_PITCH * (float)(medal - MEDAL_BRONZE);
        const Phrase points = phrase_grouped(catalogue_stage(stage)->medal_points[medal]);
        icon_draw_medal(canvas, page->view, medal, medal <= won, point(x + 14.0F, left.y + 2.0F),
                        32.0F);
        text_draw(canvas, points.text, point(x + ICON_ROOM, left.y),
                  (TextStyle){FONT_BODY, medal <= won ? COLOR_BULB : COLOR_CANVAS,
                              .role = TEXT_UNSPOKEN});
    }
}

static void draw_note(const Promenade *promenade, const char *note, Rect area) {
    const int32_t stop = promenade->map->stop;
    const bool is_open = promenade_is_open(promenade, stop);
    const bool is_found = stop < MIDWAY_STAGES && promenade->progress.stages[stop].found_secret;
    const vec2s icon = point(area.x - ICON_ROOM + 14.0F, area.y + text_line_height(FONT_SMALL) / 2);
    if (note[0] == '\0') {
        return;
    }
    if (is_open && !is_found) {
        canvas_ring(promenade->canvas, icon, 11.0F, 1.5F, COLOR_MIST);
        text_draw(promenade->canvas, "?", icon,
                  (TextStyle){FONT_SMALL, COLOR_MIST, ALIGN_CENTRE, .role = TEXT_UNSPOKEN});
    } else {
        map_view_draw_icon(promenade->map, promenade->canvas,
                           is_open ? MAP_ICON_SECRET : MAP_ICON_PADLOCK, icon, 24.0F,
                           is_open ? COLOR_WHITE : COLOR_BULB);
    }
    const Color open_ink = is_found ? COLOR_SUCCESS : COLOR_MIST;
    text_draw_wrapped(promenade->canvas, note, area,
                      text_left(FONT_SMALL, is_open ? open_ink : COLOR_BULB));
}

static bool run_button(Ui *ui, const Promenade *promenade, Rect rect) {
    const int32_t stop = promenade->map->stop;
    const bool is_open = promenade_is_open(promenade, stop);
    const char *verb = stop == STOP_ENDING ? tr("Watch") : tr("Play");
    ui->canvas->opacity = is_open ? 1.0F : 0.4F;
    const bool chosen =
        widget_button(ui, rect, is_open ? verb : tr_in("stage that is locked", "Closed"));
    ui->widget->disabled = !is_open;
    ui->canvas->opacity = 1.0F;
    return chosen;
}

bool details_run(const GamePageContext *page, const Promenade *promenade, Difficulty difficulty,
                 float bottom) {
    Canvas *canvas = promenade->canvas;
    const int32_t stop = promenade->map->stop;
    const Details details = describe(promenade, page->context->board, difficulty);
    const float width = fminf(canvas->viewport.width - 32.0F, WIDEST) - 2 * PADDING;
    const float left = (canvas->viewport.width - width) / 2;
    const float picture_width = width / 5;
    const float text_x = left + picture_width + PADDING;
    const float hint_width = left + width - text_x;

    // Long words make it taller.
    const float upper =
        fmaxf(WIDGET_ROW_HEIGHT +
                  text_wrapped_height(canvas, details.hint, hint_width, FONT_SMALL) - 4.0F,
              PICTURE_HEIGHT);
    const float lower =
        fmaxf(text_wrapped_height(canvas, details.note.text, width - ICON_ROOM, FONT_SMALL),
              text_line_height(FONT_SMALL));
    const float top = bottom - PADDING - lower - SCORES_HEIGHT - upper;
    const Rect panel = rect_inset((Rect){left, top, width, bottom - PADDING - top}, -PADDING);
    canvas_plate(canvas, panel, 16.0F, color_shade(COLOR_NIGHT, 1.35F), COLOR_NIGHT);
    canvas_outline(canvas, panel, 16.0F, 2.0F, COLOR_BRASS);

    draw_picture(promenade, (Rect){left, top, picture_width, PICTURE_HEIGHT},
                 page->context->settings->view.colour_blind);
    text_draw_fitted(canvas, details_name_stop(stop), point(text_x, top + 20.0F),
                     hint_width - BUTTON_WIDTH - PADDING,
                     (TextStyle){FONT_LARGE, COLOR_BULB, .role = TEXT_UNSPOKEN});
    text_draw_wrapped(canvas, details.hint,
                      (Rect){text_x, top + WIDGET_ROW_HEIGHT - 2.0F, hint_width, 0.0F},
                      text_left(FONT_SMALL, COLOR_CANVAS));
    const float scores_y = top + upper + SCORES_HEIGHT / 2 + 2.0F;
    if (stop < MIDWAY_STAGES) {
        draw_medals(page, stop, promenade->progress.stages[stop].medals[difficulty],
                    point(left, scores_y));
    }
    text_draw_fitted(canvas, details.best.text, point(left + width - 4.0F, scores_y),
                     width - (float)MEDAL_GOLD * MEDAL_PITCH - 4.0F,
                     text_right(FONT_BODY, COLOR_CANVAS));
    draw_note(promenade, details.note.text,
              (Rect){left + ICON_ROOM, bottom - PADDING - lower + 2.0F, width - ICON_ROOM, 0.0F});
    return run_button(
        page->ui, promenade,
        (Rect){left + width - BUTTON_WIDTH, top - 4.0F, BUTTON_WIDTH, WIDGET_ROW_HEIGHT});
}
