// The benchmark: one rating over the nine skills, its radar chart, and its trend.

#include "../progress/skills.h"
#include "pages.h"

#include "boardwalk/ui/widgets.h"

#define GAP 8.0F
#define TITLE_HEIGHT 36.0F
#define CHARTS_HEIGHT 280.0F
#define SIDE_BY_SIDE_WIDTH 720.0F
#define MEDAL_RADIUS 24.0F
#define HEAD_INDENT (2 * MEDAL_RADIUS + 2 * GAP)
#define AXIS_HEIGHT 24.0F
#define NAME_WIDTH 84.0F // Beside the radar.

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
    return ranks_for(rating) > 0 ? words_rank(ladder()->ranks[ranks_for(rating) - 1].name)
                                 : words_rank_for(ladder(), 0);
}

static Phrase describe_total(const BenchmarkWeek *now) {
    int32_t played = 0;
    AssistSet assists = 0;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        played += now->is_played[skill];
        assists |= now->assists[skill];
    }
    if (!now->is_complete) {
        return tr_format("{number} of 9 skills measured", arg_int(played));
    }
    Phrase words = phrase_grouped((int64_t)now->total);
    phrase_add_item(&words, rank_for(now->total));
    words_add_assisted(&words, assists);
    return words;
}

static void draw_head(Ui *ui, const BenchmarkWeek *now) {
    Canvas *canvas = ui->canvas;
    const Phrase title = describe_total(now);
    const Phrase note = phrase("%s %s", tr("A harmonic mean, so your weakest skill counts most."),
                               tr(RANKS_ARE_FROM_BOTS));
    const int32_t earned = ranks_for(now->total);
    const Rect strip = ui_strip(ui, TITLE_HEIGHT);
    Rect words = {strip.x + HEAD_INDENT, strip.y, strip.width - HEAD_INDENT, strip.height};
    medal_draw(canvas, point(strip.x + MEDAL_RADIUS + 4.0F, strip.y + 30.0F), MEDAL_RADIUS,
               ladder(), earned);
    text_draw_in(canvas, title.text, words,
                 text_left(FONT_LARGE, earned > 0 ? medal_color(ladder(), earned) : COLOR_CANVAS));
    words.y += words.height;
    ui_strip(ui,
             text_draw_wrapped(canvas, note.text, words, text_left(FONT_SMALL, COLOR_MIST)) + GAP);
    widget_list_add(&canvas->widgets, ROLE_TEXT, strip, tr("Rating"))->value = title;
}

static vec2s spoke(Rect room, int32_t skill, float share) {
    const float radius = fminf(fmaxf(room.width / 2.0F - NAME_WIDTH, 0.23F * room.width),
                               room.height / 2.0F - 22.0F);
    const float angle = 2.0F * GLM_PIf * (float)skill / (float)SKILL_COUNT;
    return glms_vec2_muladds(point(sinf(angle), -cosf(angle)), radius * share, middle_of(room));
}

static void draw_name(Canvas *canvas, Rect room, int32_t skill) {
    static const char *const NAMES[SKILL_COUNT] = {
        // Translators: one short word for each skill, around a chart: "Static" is "Static
        // clicking".
        TR_NOOP_IN("skill", "Static"),    TR_NOOP_IN("skill", "Dynamic"),
        TR_NOOP_IN("skill", "Linear"),    TR_NOOP_IN("skill", "Precise"),
        TR_NOOP_IN("skill", "Reactive"),  TR_NOOP_IN("skill", "Control"),
        TR_NOOP_IN("skill", "Speed"),     TR_NOOP_IN("skill", "Evasive"),
        TR_NOOP_IN("skill", "Stability"),
    };
    const vec2s tip = spoke(room, skill, 1.1F);
    const float side = tip.x - middle_of(room).x;
    const Align outward = side < 0.0F ? ALIGN_RIGHT : ALIGN_LEFT;
    text_draw_fitted(canvas, tr(NAMES[skill]), point(tip.x, tip.y - (skill == 0 ? 4.0F : 0.0F)),
                     room.width / 2 + GAP - fabsf(side),
                     (TextStyle){FONT_SMALL, COLOR_MIST, skill == 0 ? ALIGN_CENTRE : outward,
                                 .role = TEXT_UNSPOKEN});
}

static Phrase describe_skills(const BenchmarkWeek *now) {
    Skill weakest = 0;
    Skill strongest = 0;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        weakest = now->ratings[skill] < now->ratings[weakest] ? skill : weakest;
        strongest = now->ratings[skill] > now->ratings[strongest] ? skill : strongest;
    }
    return weakest != strongest
               ? tr_format("Strongest: {strongest}. Weakest: {weakest}.",
                           arg_message(SKILL_NAMES[strongest]), arg_message(SKILL_NAMES[weakest]))
               : (Phrase){0};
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
        draw_name(canvas, room, skill);
    }
}

static void draw_radar(Ui *ui, const BenchmarkWeek *now, Rect tile) {
    Canvas *canvas = ui->canvas;
    const Rect room =
        plot_begin(ui, tile, tr("Skills"), tr("A ring for each rank"), describe_skills(now).text);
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

static Phrase describe_trend(const BenchmarkWeek *weeks) {
    const BenchmarkWeek *now = &weeks[BENCHMARK_WEEKS - 1];
    if (!now->is_complete) {
        return tr_phrase("Play all nine, and the trend begins.");
    }
    while (!weeks->is_complete) {
        weeks++;
    }
    return tr_format("From {first} to {latest}", arg_int((int64_t)weeks->total),
                     arg_int((int64_t)now->total));
}

static void draw_trend(Ui *ui, const Benchmark *benchmark, Rect tile) {
    Canvas *canvas = ui->canvas;
    const BenchmarkWeek *weeks = benchmark->weeks;
    const Phrase summary = describe_trend(weeks);
    const Rect room = plot_begin(ui, tile, tr("Week by week"), NULL, summary.text);
    const TextStyle style = unspoken(text_left(FONT_SMALL, COLOR_MIST));
    if (!weeks[BENCHMARK_WEEKS - 1].is_complete) {
        text_draw_in(canvas, summary.text, room, unspoken(text_centred(FONT_SMALL, COLOR_MIST)));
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
    const Rect axis = {chart.area.x, room.y + room.height - AXIS_HEIGHT, chart.area.width + GAP,
                       AXIS_HEIGHT};
    text_draw_pair(canvas, axis, date_to_short_words(date_of_day(benchmark->first_monday)).text,
                   style, tr("This week"), style.color);
}

static void draw_charts(Ui *ui, const Benchmark *benchmark) {
    const Rect strip = ui_strip(ui, fminf(CHARTS_HEIGHT, ui->scroll.view.height));
    const bool is_wide = strip.width >= SIDE_BY_SIDE_WIDTH;
    const Rect second = is_wide ? widget_cell(strip, 1, 2) : ui_strip(ui, 0.6F * CHARTS_HEIGHT);
    draw_radar(ui, &benchmark->weeks[BENCHMARK_WEEKS - 1],
               rect_inset(is_wide ? widget_cell(strip, 0, 2) : strip, GAP / 2));
    draw_trend(ui, benchmark, rect_inset(second, GAP / 2));
}

static bool run_skill(Ui *ui, const BenchmarkWeek *now, Skill skill) {
    const float rating = now->ratings[skill];
    const bool is_played = now->is_played[skill];
    Phrase detail = phrase("%s", words_drill(benchmark_mode(skill)));
    phrase_add_item(&detail, is_played ? phrase_grouped(now->scores[skill]).text : "");
    words_add_assisted(&detail, now->assists[skill]);
    return widget_list_row(
        ui, (ListRow){.title = tr(SKILL_NAMES[skill]),
                      .detail = detail.text,
                      .value = is_played ? phrase_grouped((int64_t)rating).text : tr("Not tried"),
                      .value_detail = is_played ? rank_for(rating) : NULL,
                      .mark = LIST_OPENS});
}

GameRequest range_benchmark_page(const GamePageContext *page) {
    Ui *ui = page->ui;
    const Benchmark benchmark = benchmark_measure(page->context->history, page->today);
    const BenchmarkWeek *now = &benchmark.weeks[BENCHMARK_WEEKS - 1];
    const Sheet sheet = sheet_begin_wide(ui, tr("Benchmark"));
    GameRequest request = {0};
    sheet_scroll(ui, &sheet, false);
    if (widget_button(ui, ui_strip(ui, WIDGET_ROW_HEIGHT), tr("Play all nine, in nine minutes"))) {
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
