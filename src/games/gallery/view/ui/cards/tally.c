#include "pictures.h"

#include "../icons.h"
#include "ceremony.h"
#include "news.h"

#include "boardwalk/canvas/text.h"

#define SUMS_HEIGHT 168.0F
#define SUMS_WIDTH 312.0F
#define ROW_HEIGHT 25.0F
#define TOTAL_HEIGHT 42.0F
#define MEDAL_SIZE 128.0F
#define NEWS_GAP 6.0F
#define NEWS_PITCH_SAVED 2.0F // Its lines are set a little closer than usual.
#define PRIZE_WIDTH 176.0F
#define DETAIL_X 108.0F
#define FIRST_ROW_SECONDS 0.25F
#define ROW_SECONDS 0.32F
#define LANDING_SECONDS 0.25F
#define FADE_SECONDS 0.2F

enum {
    MOST_ROWS = 6,
};

typedef struct Row {
    const char *label;
    Phrase detail;
    int32_t points;
} Row;

typedef struct Rows {
    Row list[MOST_ROWS];
    size_t count;
} Rows;

static void add_row(Rows *rows, Row row) {
    if (row.points != 0) {
        rows->list[rows->count++] = row;
    }
}

static Rows rows_of(Gallery gallery, int32_t level) {
    const LevelStats *stats = &gallery.state->level_stats[level];
    Rows rows = {{{tr("Points"), tr_plural("{count} hit", "{count} hits", arg_int(stats->hits)),
                   stats->points + stats->lost_points}},
                 1};
    add_row(&rows, (Row){.label = tr("Penalties"), .points = -stats->lost_points});
    rows.list[rows.count++] =
        (Row){tr("Accuracy"), phrase_percent(phrase_grouped(level_accuracy_percent(stats))),
              scoring_accuracy_points(gallery, level)};
    add_row(&rows, (Row){tr("Time left"),
                         tr_format("{seconds} s", arg_decimal(seconds_in(stats->ticks_left), 1)),
                         stats->time_points});
    add_row(&rows, (Row){.label = tr("Shots left"), .points = stats->ammo_points});
    add_row(&rows, (Row){.label = tr("Lives left"), .points = stats->life_points});
    return rows;
}

static float row_start(size_t index) {
    return FIRST_ROW_SECONDS + (float)index * ROW_SECONDS;
}

// The details stand in a column, past the longest label that has one.
static float details_x(Canvas *canvas, const Rows *rows) {
    float x = DETAIL_X;
    for (const Row *row = rows->list; row < rows->list + rows->count; row++) {
        if (row->detail.text[0] != '\0') {
            x = fmaxf(x, text_width(canvas, row->label, FONT_BODY) + 8.0F);
        }
    }
    return x;
}

// Returns how much of it has been counted.
static int32_t draw_row(const GamePageContext *page, const Rows *rows, size_t index, Rect area) {
    Canvas *canvas = page->ui->canvas;
    const Row *row = &rows->list[index];
    const float share = ceremony_progress(page, row_start(index), ROW_SECONDS);
    const int32_t counted = (int32_t)((double)row->points * share);
    const Phrase value =
        phrase("%s%s", index > 0 && row->points >= 0 ? "+" : "", phrase_grouped(counted).text);
    const float y = middle_of(area).y;
    const float shown = 4.0F * share;
    const float room =
        area.width - 24.0F -
        text_width(canvas, phrase("+%s", phrase_grouped(row->points).text).text, FONT_BODY);

    const float detail = fminf(text_width(canvas, row->detail.text, FONT_SMALL), room / 2.5F);
    const float detail_x = detail > 0.0F ? fminf(details_x(canvas, rows), room - detail) : room;
    text_draw_fitted(canvas, row->label, point(area.x + 8.0F, y), detail_x - 8.0F,
                     text_left(FONT_BODY, color_fade(COLOR_CANVAS, shown)));
    text_draw_fitted(canvas, row->detail.text, point(area.x + 8.0F + detail_x, y), detail,
                     text_left(FONT_SMALL, color_fade(COLOR_MIST, shown)));
    text_draw(canvas, value.text, point(area.x + area.width - 8.0F, y),
              text_right(FONT_BODY, color_fade(COLOR_CANVAS, shown)));
    widget_list_add(&canvas->widgets, ROLE_TEXT, area, row->label)->value = value;
    return counted;
}

// Returns the score so far.
static int32_t draw_sums(const GamePageContext *page, const Rows *rows, Rect area) {
    Canvas *canvas = page->ui->canvas;
    const float height = fminf(ROW_HEIGHT, (area.height - TOTAL_HEIGHT) / (float)rows->count);
    const float spare = area.height - TOTAL_HEIGHT - (float)rows->count * height;
    Rect strip = {area.x, area.y + spare / 2, area.width, height};
    int32_t score = 0;
    for (size_t i = 0; i < rows->count; i++) {
        score += draw_row(page, rows, i, strip);
        strip.y += height;
    }
    strip = (Rect){strip.x, strip.y + 4.0F, strip.width, TOTAL_HEIGHT - 4.0F};
    const float y = middle_of(strip).y;
    canvas_fill(canvas, strip, 8.0F, color_fade(COLOR_CANVAS, 0.08F));
    text_draw_fitted(canvas, tr("Score"), point(strip.x + 8.0F, y), strip.width / 2,
                     text_left(FONT_BODY, COLOR_BULB));
    text_draw(canvas, phrase_grouped(score).text, point(strip.x + strip.width - 8.0F, y),
              text_right(FONT_LARGE, COLOR_BULB));
    widget_list_add(&canvas->widgets, ROLE_TEXT, strip, tr("Score"))->value = phrase_grouped(score);
    return score;
}

static void draw_prize(const GamePageContext *page, Medal medal, float moment, vec2s centre) {
    Canvas *canvas = page->ui->canvas;
    const float shown = ceremony_progress(page, moment, FADE_SECONDS);
    const bool is_won = medal != MEDAL_NONE;
    const Phrase name = is_won ? tr_format("{medal}!", arg_text(medal_name(medal)))
                               : phrase("%s", medal_title(medal));
    canvas_sprite(canvas, icon_of_medal(page->view, MEDAL_BRONZE),
                  rect_around(centre.x, centre.y, MEDAL_SIZE, MEDAL_SIZE),
                  color_fade(COLOR_BLACK, 0.4F));
    if (is_won) {
        ceremony_draw_medal(page, medal, moment, centre, MEDAL_SIZE);
    }
    text_draw_in(canvas, name.text,
                 rect_around(centre.x, centre.y + MEDAL_SIZE / 2 + 18.0F, PRIZE_WIDTH, 44.0F),
                 text_centred(FONT_LARGE, color_fade(is_won ? COLOR_BULB : COLOR_MIST, shown)));
    if (shown > 0.0F) {
        widget_list_add(&canvas->widgets, ROLE_TEXT,
                        rect_around(centre.x, centre.y, MEDAL_SIZE, MEDAL_SIZE), "medal")
            ->value = name;
    }
}

static float height_of(Canvas *canvas, const NewsLine *line, float width) {
    return text_wrapped_height(canvas, line->text.text, width, FONT_SMALL) - NEWS_PITCH_SAVED;
}

static void draw_news(const GamePageContext *page, const News *news, float moment, Rect area) {
    Canvas *canvas = page->ui->canvas;
    for (size_t i = 0; i < news->count; i++) {
        const NewsLine *line = &news->lines[i];
        const float shown =
            ceremony_progress(page, moment + (float)(i + 1) * FADE_SECONDS, FADE_SECONDS);
        area.height = height_of(canvas, line, area.width);
        text_draw_wrapped(
            canvas, line->text.text, area,
            text_centred(FONT_SMALL, color_fade(line->is_good ? COLOR_BULB : COLOR_CANVAS, shown)));
        widget_list_add(&canvas->widgets, ROLE_TEXT, area, line->id)->value = line->text;
        area.y += area.height;
    }
}

static void illustrate(const GamePageContext *page, Rect area) {
    const GalleryView *view = page->view;
    const Gallery gallery = gallery_of(page->context->run);
    const int32_t level = view->latest.level;
    const Rows rows = rows_of(gallery, level);
    const News news = news_of(page->context, &view->latest);
    const Medal medal = scoring_medal(gallery, level);
    const float landing = row_start(rows.count) + LANDING_SECONDS;
    const bool is_wide = area.width >= WIDE_PICTURE;
    const float width = is_wide ? SUMS_WIDTH : area.width;
    // A narrow window scrolls, so the score comes first.
    const vec2s prize =
        is_wide ? point(area.x + (area.width - SUMS_WIDTH) / 2 - 8.0F, area.y + MEDAL_SIZE / 2)
                : point(middle_of(area).x, area.y + SUMS_HEIGHT + MEDAL_SIZE / 2);

    const int32_t score =
        draw_sums(page, &rows, (Rect){area.x + area.width - width, area.y, width, SUMS_HEIGHT});
    area.y += (is_wide ? 1.0F : 2.0F) * SUMS_HEIGHT + NEWS_GAP;
    ladder_draw(page, (Rect){area.x, area.y, area.width, LADDER_HEIGHT}, level, score);
    area.y += LADDER_HEIGHT + NEWS_GAP;
    draw_prize(page, medal, landing, prize);
    draw_news(page, &news, landing, area);
    if (scoring_level_points(gallery, level) > 0) {
        ceremony_count(page, row_start(0), row_start(rows.count) - row_start(0));
    }
    ceremony_celebrate(page, medal, landing, prize);
}

static float measure(const GamePageContext *page, float width) {
    const GalleryView *view = page->view;
    const News news = news_of(page->context, &view->latest);
    float height =
        (width >= WIDE_PICTURE ? 1.0F : 2.0F) * SUMS_HEIGHT + LADDER_HEIGHT + 2 * NEWS_GAP;
    for (size_t i = 0; i < news.count; i++) {
        height += height_of(page->ui->canvas, &news.lines[i], width);
    }
    return height;
}

void tally_add(Card *card) {
    card->illustrate = illustrate;
    card->measure = measure;
}
