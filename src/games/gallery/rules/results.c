#include "results.h"

#include "scoring.h"

bool results_record(const void *content, const void *state, Record *record) {
    const Gallery gallery = {content, state};
    const Tally total = scoring_total(gallery);
    record->score = total.points;
    record->assisted = gallery.state->retries > 0;
    record->stats[FIGURE_HITS] = total.hits;
    record->stats[FIGURE_SHOTS] = total.shots;
    record->stats[FIGURE_RETRIES] = gallery.state->retries;
    if (gallery.state->mode == MODE_SINGLE) {
        record->stats[FIGURE_PROGRESS] = (int32_t)scoring_prize(gallery, gallery.state->level);
        return gallery.state->stage == STAGE_WON;
    }
    record->stats[FIGURE_PROGRESS] = gallery.state->mode == MODE_ENDLESS
                                         ? gallery.state->round.number
                                         : scoring_levels_completed(gallery.state);
    return total.points > 0;
}

static void report(Archive *archive, Gallery gallery) {
    const GalleryState *state = gallery.state;
    const Tally total = scoring_total(gallery);
    archive_report(archive, "level", state->level + 1, 0);
    if (state->mode == MODE_ENDLESS) {
        archive_report(archive, "round", state->round.number, 0);
    }
    archive_report(archive, "score", total.points, 0);
    archive_report(archive, "hits", total.hits, 0);
    archive_report(archive, "shots", total.shots, 0);
    archive_report(archive, "streak", state->streak, 0);
    archive_report(archive, "retries", state->retries, 0);
    archive_report(archive, "seconds_left", seconds_in(state->tallies[state->level].ticks_left), 3);
    archive_report(archive, "yaw_degrees", angle_degrees(state->aim.yaw), 4);
    archive_report(archive, "pitch_degrees", angle_degrees(state->aim.pitch), 4);
    archive_report(archive, "x", state->eye.x, 3);
    archive_report(archive, "z", state->eye.z, 3);

    int32_t count = 0;
    archive_open_list(archive, "balls", &count, 0, MAX_BALLS);
    for (const Ball *ball = state->balls; ball < state->balls + MAX_BALLS; ball++) {
        if (ball->verdict != VERDICT_UNUSED) {
            archive_open(archive, NULL);
            archive_report(archive, "x", ball->position.x, 3);
            archive_report(archive, "y", ball->position.y, 3);
            archive_report(archive, "z", ball->position.z, 3);
            archive_close(archive);
        }
    }
    archive_close(archive);
}

void results_report(Archive *archive, const void *content, const void *state) {
    report(archive, (Gallery){content, state});
}

int32_t results_reach(const void *state) {
    const GalleryState *now = state;
    return now->mode == MODE_CLASSIC ? now->level : 0;
}
