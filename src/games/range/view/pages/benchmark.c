// The benchmark: one rating over the nine skills, its radar chart, and its trend.

#include "../progress/skills.h"
#include "pages.h"

#include "boardwalk/canvas/text.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#define GAP 8.0F
#define TITLE_HEIGHT 36.0F
#define CHARTS_HEIGHT 280.0F
#define SIDE_BY_SIDE_WIDTH 720.0F
#define MEDAL_RADIUS 24.0F
#define HEAD_INDENT (2 * MEDAL_RADIUS + 2 * GAP)
#define AXIS_HEIGHT 24.0F

// All of the benchmark's drills have the same ranks, so any stands for them.
static const Drill *ladder(void) {
    return catalogue_drill(benchmark_mode(SKILL_STATIC));
}

static float top_rating(void) {
    return RATING_PER_RANK * (float)(ladder()->rank_count + 1);
}

static int32_t ranks_for(float rating) {
    return (int32_t)fminf(floorf(rating / RATING_PER_RANK), (float)ladder()->rank_count);
}

static const char *rank_for(float rating) {
    return ranks_for(rating) > 0 ? ladder()->ranks[ranks_for(rating) - 1].name : "Unranked";
}

static void draw_head(Ui *ui, const BenchmarkWeek *now) {
    static const char NOTE[] =
        "A harmonic mean, so your weakest skill counts most. " RANKS_ARE_FROM_BOTS;
    Canvas *canvas = ui->canvas;
    const Rect strip = ui_strip(ui, TITLE_HEIGHT);
    const float width = strip.width - HEAD_INDENT;
    const Rect note = ui_strip(ui, text_wrapped_height(canvas, NOTE, width, FONT_SMALL) + GAP);
    int32_t played = 0;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        played += now->is_played[skill];
    }
    const int32_t earned = ranks_for(now->total);
    const Phrase title = now->is_complete
                             ? phrase("%.0f · %s", floorf(now->total), rank_for(now->total))
                             : phrase("%d of %d skills measured", played, SKILL_COUNT);
    const float left = strip.x + HEAD_INDENT;
    medal_draw(canvas, point(strip.x + MEDAL_RADIUS + 4.0F, strip.y + 30.0F), MEDAL_RADIUS,
               ladder(), earned);
    text_draw(canvas, title.text, point(left, strip.y + 18.0F),
              text_left(FONT_LARGE, earned > 0 ? medal_color(ladder(), earned) : COLOR_CANVAS));
    text_draw_wrapped(canvas, NOTE, (Rect){left, note.y, width, 0.0F},
                      text_left(FONT_SMALL, COLOR_MIST));
    widget_list_add(&canvas->widgets, ROLE_TEXT, strip, "Rating")->value = title;
}

static vec2s spoke(Rect room, int32_t skill, float share) {
    const float radius = fminf(room.width / 2.0F - 84.0F, room.height / 2.0F - 22.0F);
    const float angle = 2.0F * GLM_PIf * (float)skill / (float)SKILL_COUNT;
    return glms_vec2_muladds(point(sinf(angle), -cosf(angle)), radius * share, middle_of(room));
}

static void draw_web(Canvas *canvas, Rect room) {
    const Color faint = color_fade(COLOR_CANVAS, 0.12F);
    for (int32_t skill = 0; skill < SKILL_COUNT; skill++) {
        canvas_line(canvas, middle_of(room), spoke(room, skill, 1.0F), 1.0F, faint);
        for (int32_t rank = 1; rank <= ladder()->rank_count; rank++) {
            const float share = RATING_PER_RANK * (float)rank / top_rating();
            canvas_line(canvas, spoke(room, skill, share), spoke(room, skill + 1, share), 1.0F,
                        color_fade(medal_color(ladder(), rank), 0.3F));
        }
        const vec2s tip = spoke(room, skill, 1.1F);
        const float side = tip.x - middle_of(room).x;
        const Align outward = side < 0.0F ? ALIGN_RIGHT : ALIGN_LEFT;
        text_draw(
            canvas, phrase_capitalised(SKILL_IDS[skill]).text, tip,
            (TextStyle){FONT_SMALL, COLOR_MIST, .align = skill == 0 ? ALIGN_CENTRE : outward});
    }
}

static void draw_radar(Canvas *canvas, const BenchmarkWeek *now, Rect tile) {
    const Rect room = chart_tile(canvas, tile, "Skills", "A ring for each rank");
    draw_web(canvas, room);
    vec2s corners[SKILL_COUNT];
    for (int32_t skill = 0; skill < SKILL_COUNT; skill++) {
        corners[skill] = spoke(room, skill, now->ratings[skill] / top_rating());
    }
    for (int32_t skill = 0; skill < SKILL_COUNT; skill++) {
        const vec2s next = corners[(skill + 1) % SKILL_COUNT];
        canvas_quad(canvas, (const vec2s[]){middle_of(room), corners[skill], next, next},
                    color_fade(COLOR_BULB, 0.22F));
        canvas_stroke(canvas, corners[skill], next, 2.0F, COLOR_BULB);
        canvas_dot(canvas, corners[skill], 3.5F, COLOR_BULB);
    }
}

static void draw_trend(Canvas *canvas, const Benchmark *benchmark, Rect tile) {
    const Rect room = chart_tile(canvas, tile, "Week by week", NULL);
    const BenchmarkWeek *weeks = benchmark->weeks;
    if (!weeks[BENCHMARK_WEEKS - 1].is_complete) {
        text_draw(canvas, "Play all nine, and the trend begins.", middle_of(room),
                  text_centred(FONT_SMALL, COLOR_MIST));
        return;
    }
    Chart chart = {
        canvas,
        {room.x + 40.0F, room.y + 8.0F, room.width - 52.0F, room.height - 8.0F - AXIS_HEIGHT},
        point(0.0F, INFINITY),
        point(BENCHMARK_WEEKS - 1, 0.0F)};
    for (const BenchmarkWeek *week = weeks; week < weeks + BENCHMARK_WEEKS; week++) {
        const float rank = floorf(week->total / RATING_PER_RANK) * RATING_PER_RANK;
        chart.min.y = week->is_complete ? fminf(chart.min.y, rank) : chart.min.y;
        chart.max.y = fmaxf(chart.max.y, rank + RATING_PER_RANK);
    }
    chart_grid(&chart);
    for (int32_t week = 0; week < BENCHMARK_WEEKS; week++) {
        const vec2s place = chart_point(&chart, (float)week, weeks[week].total);
        if (week > 0 && weeks[week - 1].is_complete) {
            const vec2s before = chart_point(&chart, (float)week - 1.0F, weeks[week - 1].total);
            chart_fill_under(&chart, before, place, COLOR_BULB);
            canvas_stroke(canvas, before, place, 2.0F, COLOR_BULB);
        }
        if (weeks[week].is_complete) {
            canvas_dot(canvas, place, 3.5F, COLOR_BULB);
        }
    }
    const float y = room.y + room.height - AXIS_HEIGHT / 2;
    text_draw(canvas, date_to_words(benchmark->first_monday).text, point(chart.area.x, y),
              text_left(FONT_SMALL, COLOR_MIST));
    text_draw(canvas, "This week", point(room.x + room.width, y),
              text_right(FONT_SMALL, COLOR_MIST));
}

static void draw_charts(Ui *ui, const Benchmark *benchmark) {
    const Rect strip = ui_strip(ui, CHARTS_HEIGHT);
    const bool is_wide = strip.width >= SIDE_BY_SIDE_WIDTH;
    const Rect second = is_wide ? widget_cell(strip, 1, 2) : ui_strip(ui, 0.6F * CHARTS_HEIGHT);
    draw_radar(ui->canvas, &benchmark->weeks[BENCHMARK_WEEKS - 1],
               rect_inset(is_wide ? widget_cell(strip, 0, 2) : strip, GAP / 2));
    draw_trend(ui->canvas, benchmark, rect_inset(second, GAP / 2));
}

static bool run_skill(Ui *ui, const BenchmarkWeek *now, Skill skill) {
    const float rating = now->ratings[skill];
    const bool is_played = now->is_played[skill];
    const Phrase detail =
        phrase("%s%s%.16s", catalogue_drill(benchmark_mode(skill))->name, is_played ? " · " : "",
               is_played ? phrase_grouped(now->scores[skill]).text : "");
    return widget_list_row(
        ui, (ListRow){.title = SKILL_NAMES[skill],
                      .detail = detail.text,
                      .value = is_played ? phrase("%.0f", floorf(rating)).text : "Not tried",
                      .value_detail = is_played ? rank_for(rating) : NULL,
                      .mark = LIST_OPENS});
}

GameRequest range_benchmark_page(const GamePageContext *page) {
    Ui *ui = page->ui;
    const Benchmark benchmark = benchmark_measure(page->context->history, page->today);
    const BenchmarkWeek *now = &benchmark.weeks[BENCHMARK_WEEKS - 1];
    const Sheet sheet = sheet_begin_wide(ui, "Benchmark");
    GameRequest request = {0};
    sheet_scroll(ui, &sheet, false);
    if (widget_button(ui, ui_strip(ui, WIDGET_ROW_HEIGHT), "Play all nine, in nine minutes")) {
        request = (GameRequest){.intent = INTENT_START_ROUTINE, .routine = BENCHMARK_ROUTINE};
    }
    ui_strip(ui, GAP);
    draw_head(ui, now);
    draw_charts(ui, &benchmark);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        if (run_skill(ui, now, skill)) {
            request = (GameRequest){.intent = INTENT_CHOOSE_MODE, .mode = benchmark_mode(skill)};
        }
    }
    return sheet_end(ui, &sheet) ? (GameRequest){.intent = INTENT_BACK} : request;
}
