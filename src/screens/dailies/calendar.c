// The daily challenges: the five of one day, over a month of results. `day` is the one whose
// challenges are shown, and `choice` is the first day of the month that is.

#include "daily_results.h"

#include "boardwalk/art/medals.h"
#include "boardwalk/base/integer.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#define GAP 4.0F
#define LINE_HEIGHT 22.0F
#define BOOTH_ASPECT (640.0F / 592.0F)
#define SMALLEST_BOOTH 40.0F
#define LARGEST_BOOTH 112.0F
#define HEIGHT_OF_THE_REST 356.0F // Of the page, without the booths and the weeks.
#define WEEK_HEIGHT 44.0F
#define SHORT_WEEK_HEIGHT 42.0F // So that six of them fit.
#define ARROW_WIDTH 72.0F
#define PIP_SPACING 11.0F
#define NARROWEST_TILE 88.0F

enum {
    FIRST_CHALLENGE_ITEM = 1,
    MOST_WEEKS = 6,
};

static Day month_start(Day day) {
    return day - date_of_day(day).day + 1;
}

static int32_t count_weeks(Day first) {
    const Date month = date_of_day(first);
    return (date_weekday(first) + date_month_length(month.year, month.month) + DAYS_PER_WEEK - 1) /
           DAYS_PER_WEEK;
}

static float week_height(Day first) {
    return count_weeks(first) == MOST_WEEKS ? SHORT_WEEK_HEIGHT : WEEK_HEIGHT;
}

static void enter(Page *page, const PageContext *context) {
    (void)context;
    page->choice = month_start(page->day);
}

static void draw_streak(Canvas *canvas, const PageContext *context, Rect corner) {
    const Streak streak = sessions_streak(context->sessions, context->today);
    const Phrase days = tr_plural("{count} day", "{count} days", arg_int(streak.current));
    const float right = corner.x + corner.width;
    // A title has the rest of a compact sheet's head.
    const float room = corner.width * (viewport_is_compact(canvas->viewport) ? 1.0F : 1.7F);
    if (streak.longest == 0) {
        return;
    }
    text_draw_fitted(canvas, tr_format("Streak: {days}", arg_int(streak.current)).text,
                     point(right, corner.y + 13.0F), room,
                     text_right(FONT_BODY, streak.current > 0 ? COLOR_SUCCESS : COLOR_MIST));
    text_draw_fitted(canvas, tr_format("Longest: {days}", arg_int(streak.longest)).text,
                     point(right, corner.y + 37.0F), room, text_right(FONT_SMALL, COLOR_MIST));
    widget_list_add(&canvas->widgets, ROLE_TEXT, corner, tr("Streak"))->value = days;
}

static void draw_tile(Canvas *canvas, Rect tile, Color color, float highlight) {
    canvas_fill(canvas, tile, 10.0F, color);
    canvas_outline(canvas, tile, 10.0F, 2.5F, color_fade(COLOR_BULB, highlight));
}

static Request run_challenge(Ui *ui, const PageContext *context, Day day, int32_t game, Rect tile) {
    Canvas *canvas = ui->canvas;
    const GameSession *session = &context->sessions->list[game];
    const DailyResult result = daily_result(session, day);
    const bool is_tried = result.words.text[0] != '\0';
    const bool is_open = is_tried || day <= context->today;
    const ItemState item = ui_item(ui, tile, ROLE_BUTTON, tr(session->game->info->title));
    const float height = tile.height - 2 * LINE_HEIGHT - 3 * GAP;
    const float x = middle_of(tile).x;
    const Rect booth = rect_around(x, tile.y + GAP + height / 2, height * BOOTH_ASPECT, height);
    const float y = booth.y + booth.height + LINE_HEIGHT / 2 + GAP;
    const Phrase words =
        is_tried ? result.words : phrase("%s", is_open ? tr("Play") : tr("Not yet"));
    ui->widget->value = words;
    draw_tile(canvas, tile, color_fade(COLOR_CANVAS, 0.06F + 0.08F * item.highlight),
              item.highlight);
    canvas_picture(canvas, context->pictures, session->game->info->picture, booth,
                   color_fade(COLOR_WHITE, is_open ? 1.0F : 0.35F));
    text_draw_fitted(canvas, tr(session->game->info->short_title), point(x, y), tile.width - GAP,
                     text_centred(FONT_SMALL, COLOR_MIST));
    text_draw_fitted(canvas, words.text, point(x, y + LINE_HEIGHT), tile.width - GAP,
                     text_centred(FONT_BODY, is_tried || !is_open ? COLOR_CANVAS : COLOR_BULB));
    if (result.medal != MEDAL_NONE) {
        medal_draw_coin(canvas, result.medal, point(tile.x + tile.width - 18.0F, tile.y + 18.0F),
                        13.0F);
    }
    if (!item.interaction.chosen || !is_open) {
        return (Request){0};
    }
    return is_tried && !result.is_under_way
               ? request_open((Page){.kind = &DAILY_RESULT_PAGE, .tab = game, .day = day})
               : daily_request_play(session, day);
}

static Phrase hint_for(const PageContext *context, Day day, int32_t game) {
    const GameSession *session = &context->sessions->list[game];
    const DailyResult result = daily_result(session, day);
    const bool is_done = result.attempt != NULL && !result.is_under_way;
    if (result.words.text[0] == '\0' && day > context->today) {
        return tr_phrase("A new challenge opens each day, at midnight UTC.");
    }
    return phrase("%s · %s", daily_name(session, day).text,
                  is_done ? tr("Later tries are practice.")
                          : tr("The same for everyone: your first try counts."));
}

static Request run_challenges(Ui *ui, const Page *page, const PageContext *context, Phrase *hint) {
    const int32_t count = (int32_t)context->sessions->count;
    const float room = ui->canvas->viewport.height - HEIGHT_OF_THE_REST -
                       (float)count_weeks(page->choice) * week_height(page->choice);
    const int32_t columns = int_min(count, (int32_t)(ui->scroll.view.width / NARROWEST_TILE));
    const float widest = (ui->scroll.view.width / (float)columns - 4 * GAP) / BOOTH_ASPECT;
    const float booth = glm_clamp(room, SMALLEST_BOOTH, fminf(LARGEST_BOOTH, widest));
    const Phrase words = date_to_words(page->day);
    const Phrase date =
        page->day == context->today ? tr_format("Today, {date}", arg_text(words.text)) : words;
    const Rect heading = ui_strip(ui, LINE_HEIGHT + GAP);
    text_draw_in(ui->canvas, date.text, heading, text_centred(FONT_BODY, COLOR_CANVAS));
    widget_list_add(&ui->canvas->widgets, ROLE_TEXT, heading, tr("Date"))->value = date;
    Rect strip = {0};
    Request request = {0};
    for (int32_t game = 0; game < count; game++) {
        strip = game % columns == 0 ? ui_strip(ui, booth + 2 * LINE_HEIGHT + 5 * GAP) : strip;
        const Request chosen =
            run_challenge(ui, context, page->day, game,
                          rect_inset(widget_cell(strip, game % columns, columns), GAP));
        request = chosen.kind != REQUEST_NONE ? chosen : request;
        if (ui->focus == ui->last_item) {
            *hint = hint_for(context, page->day, game);
            ui->hint = hint->text;
        }
    }
    return request;
}

// The keys and buttons that change tabs elsewhere turn the month.
static void run_month_bar(Ui *ui, Page *page) {
    static const char *const WEEKDAYS[DAYS_PER_WEEK] = {
        TR_NOOP_IN("weekday", "Mon"), TR_NOOP_IN("weekday", "Tue"), TR_NOOP_IN("weekday", "Wed"),
        TR_NOOP_IN("weekday", "Thu"), TR_NOOP_IN("weekday", "Fri"), TR_NOOP_IN("weekday", "Sat"),
        TR_NOOP_IN("weekday", "Sun"),
    };
    const Date month = date_of_day(page->choice);
    const Rect bar = ui_strip(ui, WIDGET_ROW_HEIGHT);
    Rect arrow = {bar.x, bar.y, ARROW_WIDTH, bar.height};
    const bool goes_back = widget_button(ui, arrow, "←") || ui->input.kind == UI_INPUT_PREVIOUS_TAB;
    ui->widget->label = tr_phrase("Previous month");
    arrow.x += bar.width - ARROW_WIDTH;
    const bool goes_on = widget_button(ui, arrow, "→") || ui->input.kind == UI_INPUT_NEXT_TAB;
    ui->widget->label = tr_phrase("Next month");
    text_draw_fitted(ui->canvas, date_month_to_words(month).text, middle_of(bar),
                     bar.width - 2 * (ARROW_WIDTH + GAP), text_centred(FONT_LARGE, COLOR_BULB));
    const Rect names = ui_strip(ui, LINE_HEIGHT);
    for (int32_t i = 0; i < DAYS_PER_WEEK; i++) {
        text_draw_in(ui->canvas, tr(WEEKDAYS[i]),
                     rect_inset(widget_cell(names, i, DAYS_PER_WEEK), 1.0F),
                     (TextStyle){FONT_SMALL, COLOR_MIST, ALIGN_CENTRE, .role = TEXT_UNSPOKEN});
    }
    const int32_t days = goes_on ? date_month_length(month.year, month.month) : -goes_back;
    page->choice = month_start(date_clamp(page->choice + days));
}

// A pip for each game. Returns how many were tried.
static int32_t draw_pips(Canvas *canvas, const SessionList *sessions, Day day, Rect tile) {
    int32_t tried = 0;
    for (size_t i = 0; i < sessions->count; i++) {
        const DailyResult result = daily_result(&sessions->list[i], day);
        const float across = (float)i - (float)(sessions->count - 1) / 2;
        const float spacing = fminf(PIP_SPACING, (tile.width - GAP) / (float)sessions->count);
        const vec2s pip = point(middle_of(tile).x + across * spacing, tile.y + tile.height - 9.0F);
        tried += result.attempt != NULL;
        if (result.medal != MEDAL_NONE) {
            medal_draw_pip(canvas, result.medal, pip, 0.41F * spacing);
        } else if (result.attempt != NULL) {
            canvas_ring(canvas, pip, 0.41F * spacing, 1.5F, COLOR_CANVAS);
        } else {
            canvas_dot(canvas, pip, 1.5F, color_fade(COLOR_MIST, 0.3F));
        }
    }
    return tried;
}

static bool was_played(const SessionList *sessions, Day day) {
    for (size_t i = 0; i < sessions->count; i++) {
        if (daily_log_find(&sessions->list[i].save.board.dailies, day) != NULL) {
            return true;
        }
    }
    return false;
}

static bool run_day(Ui *ui, const Page *page, const PageContext *context, Day day, Rect cell) {
    Canvas *canvas = ui->canvas;
    const ItemState item = ui_item(ui, cell, ROLE_BUTTON, date_to_words(day).text);
    const Rect tile = rect_inset(cell, GAP / 2);
    const bool is_played = was_played(context->sessions, day);
    const bool is_open = is_played || day <= context->today;
    const Color plain = color_fade(COLOR_CANVAS, is_open ? 0.06F : 0.02F);
    const Color ink = day == context->today ? COLOR_BULB : COLOR_CANVAS;
    ui->widget->selected = day == page->day;
    ui_hint(ui, tr("A square is gold, a diamond silver and a dot bronze. A ring is a try without a "
                   "medal."));
    draw_tile(canvas, tile, is_played ? color_fade(COLOR_SEA, 0.55F) : plain, item.highlight);
    if (day == context->today) {
        canvas_fill(canvas, (Rect){tile.x + 4.0F, tile.y + 8.0F, 3.0F, 12.0F}, 1.5F, COLOR_BULB);
    }
    if (day == page->day) {
        canvas_outline(canvas, tile, 10.0F, 2.0F, color_fade(COLOR_CANVAS, 1.0F - item.highlight));
    }
    text_draw(canvas, phrase("%d", date_of_day(day).day).text,
              point(middle_of(tile).x, tile.y + (is_played ? 13.0F : tile.height / 2)),
              text_centred(FONT_BODY, color_fade(ink, is_open ? 1.0F : 0.35F)));
    if (is_played) {

        ui->widget->value = tr_plural("{count} tried", "{count} tried",
                                      arg_int(draw_pips(canvas, context->sessions, day, tile)));
    }
    return item.interaction.chosen;
}

static void run_days(Ui *ui, Page *page, const PageContext *context) {
    const Date month = date_of_day(page->choice);
    const Day end = page->choice + date_month_length(month.year, month.month);
    Rect week = {0};
    for (Day day = page->choice; day < end; day++) {
        if (day == page->choice || date_weekday(day) == 0) {
            week = ui_strip(ui, week_height(page->choice));
        }
        if (run_day(ui, page, context, day, widget_cell(week, date_weekday(day), DAYS_PER_WEEK))) {
            page->day = day;
            ui->focus = FIRST_CHALLENGE_ITEM;
            ui->scroll.goal = 0.0F;
        }
    }
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    const Sheet sheet = sheet_begin_wide(ui, tr("Daily"));
    draw_streak(ui->canvas, context, sheet.corner);
    sheet_scroll(ui, &sheet, true);
    Phrase hint;
    const Request request = run_challenges(ui, page, context, &hint);
    run_month_bar(ui, page);
    run_days(ui, page, context);
    return sheet_end(ui, &sheet) ? request_close() : request;
}

const PageKind CALENDAR_PAGE = {.run = run, .enter = enter};
