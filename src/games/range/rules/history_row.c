#include "history_row.h"

#include "state.h"

#include "boardwalk/base/integer.h"

#include <math.h>

#include <string.h>

#define AT(member) COLUMN_AT(RangeHistoryRow, member)

// By the bits of an AssistSet.
static const char *const ASSIST_IDS[] = {"game_speed", "no_time_limit", "target_size",
                                         "aim_assist", "auto_fire",     NULL};

static const Column COLUMNS[] = {
    {"drill", COLUMN_TEXT, AT(drill)},
    {"family", COLUMN_TEXT, AT(family)},
    {"level", COLUMN_NUMBER, AT(level)},
    {"score", COLUMN_SCORE, AT(score), .required = true},
    {"rank", COLUMN_TEXT, AT(rank)},
    {"accuracy_percent", COLUMN_NUMBER, AT(accuracy_thousandths), .decimals = 1},
    {"kills", COLUMN_NUMBER, AT(kills)},
    {"seconds_per_kill", COLUMN_NUMBER, AT(milliseconds_per_kill), .decimals = 3},
    {"paused", COLUMN_FLAG, AT(paused)},
    {"assisted_by", COLUMN_SET, AT(assists), .names = ASSIST_IDS},
    {"radii_right", COLUMN_NUMBER, AT(hundredths_right), .decimals = 2},
    {"radii_up", COLUMN_NUMBER, AT(hundredths_up), .decimals = 2},
    {"flicks_left", COLUMN_NUMBER, AT(flicks[FLICK_LEFT].all)},
    {"overshot_left", COLUMN_NUMBER, AT(flicks[FLICK_LEFT].over)},
    {"undershot_left", COLUMN_NUMBER, AT(flicks[FLICK_LEFT].under)},
    {"flicks_right", COLUMN_NUMBER, AT(flicks[FLICK_RIGHT].all)},
    {"overshot_right", COLUMN_NUMBER, AT(flicks[FLICK_RIGHT].over)},
    {"undershot_right", COLUMN_NUMBER, AT(flicks[FLICK_RIGHT].under)},
    {"flicks_up", COLUMN_NUMBER, AT(flicks[FLICK_UP].all)},
    {"overshot_up", COLUMN_NUMBER, AT(flicks[FLICK_UP].over)},
    {"undershot_up", COLUMN_NUMBER, AT(flicks[FLICK_UP].under)},
    {"flicks_down", COLUMN_NUMBER, AT(flicks[FLICK_DOWN].all)},
    {"overshot_down", COLUMN_NUMBER, AT(flicks[FLICK_DOWN].over)},
    {"undershot_down", COLUMN_NUMBER, AT(flicks[FLICK_DOWN].under)},
    {"pace", COLUMN_NUMBERS, AT(pace)},
    {"drill_id", COLUMN_TEXT, AT(mode), .required = true},
    {"drill_version", COLUMN_ID, AT(version), .required = true},
    {0},
};

static int32_t scaled_if(bool is_known, double value, double scale) {
    return is_known ? (int32_t)lround(value * scale) : HISTORY_BLANK;
}

static void fill_mean_offset(RangeHistoryRow *entry, const RangeStats *stats) {
    double right = 0.0;
    double up = 0.0;
    for (int32_t i = 0; i < stats->offset_count; i++) {
        right += (double)stats->offsets[i].right / stats->offset_count;
        up += (double)stats->offsets[i].up / stats->offset_count;
    }
    const double hundredths = 100.0 / (double)OFFSET_STEPS_PER_RADIUS;
    entry->hundredths_right = scaled_if(stats->offset_count > 0, right, hundredths);
    entry->hundredths_up = scaled_if(stats->offset_count > 0, up, hundredths);
}

static void fill(const Run *run, void *zeroed) {
    RangeHistoryRow *entry = zeroed;
    const Drill *drill = range_drill(run);
    const RangeStats *stats = &range_state(run)->stats;
    const Variant variant = range_state(run)->variant;
    const int32_t score = range_score(stats, drill);
    entry->score = score;
    text_format(entry->drill, sizeof entry->drill, "%s", variant_title(drill->name, variant).text);
    text_format(entry->mode, sizeof entry->mode, "%s",
                variant_title(RANGE_MODE_IDS[run->mode], variant).text);
    text_format(entry->family, sizeof entry->family, "%s", FAMILY_IDS[drill->family]);
    text_format(entry->rank, sizeof entry->rank, "%s", drill_rank_name(drill, score));
    entry->version = drill_hash(drill);
    entry->level = drill->level;
    entry->accuracy_thousandths = scaled_if(stats->shots > 0, range_accuracy(stats), 1000.0);
    entry->kills = drill_is_tracking(drill) ? HISTORY_BLANK : stats->kills;
    entry->milliseconds_per_kill =
        scaled_if(stats->kills > 0, range_seconds_per_kill(stats), 1000.0);
    entry->paused = stats->paused;
    entry->assists = run->assists;
    fill_mean_offset(entry, stats);
    for (FlickDirection direction = 0; direction < FLICK_DIRECTION_COUNT; direction++) {
        const FlickTotals *totals = &stats->flicks[direction];
        entry->flicks[direction] =
            (FlickCounts){totals->count, totals->over.count, totals->under.count};
    }
    memcpy(entry->pace, stats->pace, sizeof entry->pace);
}

int32_t history_row_points(const RangeHistoryRow *row) {
    return (int32_t)lround(fmin(fmax(row->score, 0.0), DRILL_MAX_SCORE));
}

static void fill_detail(const Run *run, HistoryDetail *detail) {
    const RangeStats *stats = &range_state(run)->stats;
    ShotPlot plot = {.count = (uint8_t)int_min(stats->offset_count, PLOTTED_SHOTS)};
    for (int32_t i = 0; i < plot.count; i++) {
        plot.offsets[i] = stats->offsets[i * stats->offset_count / plot.count];
    }
    memcpy(detail->bytes, &plot, sizeof plot);
}

static void fill_imported(const ImportedRun *run, void *zeroed) {
    RangeHistoryRow *entry = zeroed;
    const double shots = (double)run->hits + run->misses;
    const bool has_shots = run->hits >= 0 && run->misses >= 0 && shots > 0.0;
    for (const Column *column = COLUMNS; column->name != NULL; column++) {
        const bool is_number = column->kind == COLUMN_NUMBER || column->kind == COLUMN_NUMBERS;
        for (size_t at = 0; is_number && at < column->size; at += sizeof(int32_t)) {
            memcpy((char *)entry + column->offset + at, &(int32_t){HISTORY_BLANK}, sizeof(int32_t));
        }
    }
    entry->header = run->header;
    text_format(entry->drill, sizeof entry->drill, "%s", run->scenario.text);
    text_format(entry->mode, sizeof entry->mode, IMPORTED_MODE);
    entry->version = run->scenario_hash;
    entry->score = round(100.0 * run->score) / 100.0;
    entry->kills = run->kills;
    entry->accuracy_thousandths = scaled_if(has_shots, has_shots ? run->hits / shots : 0.0, 1000.0);
}

// A blank is negative, and a player may have typed a negative number, so stats are clamped.
static uint64_t recall(const void *kept, Record *record) {
    const RangeHistoryRow *entry = kept;
    record->score = history_row_points(entry);
    record->assisted = entry->paused;
    record->assists = entry->assists;
    record->stats[RANGE_STAT_ACCURACY] = int_max(entry->accuracy_thousandths, 0);
    record->stats[RANGE_STAT_KILLS] = int_max(entry->kills, 0);
    text_format(record->file_name, sizeof record->file_name, "%s", entry->drill);
    return text_matches(entry->mode, RANGE_MODE_IDS[RANGE_CUSTOM_MODE]) ? entry->version : 0;
}

const HistoryFormat RANGE_HISTORY_FORMAT = {
    COLUMNS, sizeof(RangeHistoryRow), fill, recall, fill_detail, fill_imported};
