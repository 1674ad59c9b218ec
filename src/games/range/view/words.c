#include "words.h"

#include <string.h>

enum {
    ISO_DAY_LENGTH = sizeof "2026-12-25" - 1,
    CLOCK_LENGTH = sizeof "18:30" - 1,
};

const char *words_drill(int32_t mode) {
    return tr_in("drill", catalogue_drill(mode)->name);
}

const char *words_drill_of_run(const Run *run) {
    const char *name = range_drill(run)->name;
    return run_is_custom(run) ? name : tr_in("drill", name);
}

const char *words_about(const Drill *drill) {
    return tr_in("drill", drill->about);
}

// Of what variant_title() adds to a name. False if that is not what it is.
static bool read_variant(const char *ending, Variant *variant) {
    while (*ending == ',') {
        const char *part = text_past_any(ending + 1, TEXT_BLANKS);
        ending = part + strcspn(part, ",");
        if (!variant_take_part(variant, phrase_clipped(part, (size_t)(ending - part)).text)) {
            return false;
        }
    }
    return true;
}

// A name may have commas of its own, so the variant is taken from the mode's id.
static Phrase shown_title(const char *title, const char *mode_id, Origin origin) {
    const char *ending = mode_id + strcspn(mode_id, ",");
    const size_t length = strlen(title) - strlen(ending);
    Variant variant = {0};
    if (strlen(title) < strlen(ending) || strcmp(title + length, ending) != 0 ||
        !read_variant(ending, &variant)) {
        return phrase("%s", title);
    }
    const Phrase name = phrase_clipped(title, length);
    return variant_shown_title(origin == ORIGIN_BUILT_IN ? tr_in("drill", name.text) : name.text,
                               variant);
}

Phrase words_series(const Series *series) {
    return shown_title(series->name.text, series->mode_id.text, series->origin);
}

Phrase words_row_drill(const RangeHistoryRow *row) {
    return shown_title(row->drill, row->mode, history_row_origin(row));
}

// The ranks in assets/ are keys, which scripts/messages.sh does not gather.
const char *words_rank(const char *name) {
    static const char *const RANKS[] = {
        // Translators: the six ranks of the aim trainer are those of a ship, from the lowest:
        // Deckhand, Bosun, Mate, Captain, Commodore and Admiral. Keep them short.
        TR_NOOP_IN("rank", "Deckhand"),
        TR_NOOP_IN("rank", "Bosun"),
        TR_NOOP_IN("rank", "Mate"),
        TR_NOOP_IN("rank", "Captain"),
        TR_NOOP_IN("rank", "Commodore"),
        TR_NOOP_IN("rank", "Admiral"),
        TR_NOOP_IN("rank", "Unranked"),
        TR_NOOP("Bronze"),
        TR_NOOP("Silver"),
        TR_NOOP("Gold"),
    };
    for (size_t i = 0; i < COUNT_OF(RANKS); i++) {
        if (strcmp(name, untranslated(RANKS[i])) == 0) {
            return tr(RANKS[i]);
        }
    }
    return name;
}

const char *words_rank_for(const Drill *drill, int32_t score) {
    return words_rank(drill_rank_name(drill, score));
}

Phrase words_against_bots(const char *rank) {
    // Translators: the ranks are set from the scores of bots, not of people.
    return tr_format("{rank} against bots", arg_text(rank));
}

Phrase words_row_score(const RangeHistoryRow *row) {
    return phrase_decimal(row->score, llround(100.0 * row->score) % 100 == 0 ? 0 : 2);
}

static bool read_day(const RangeHistoryRow *row, Day *day) {
    return date_from_iso(phrase_clipped(row->header.date, ISO_DAY_LENGTH).text, day);
}

Phrase words_row_day(const RangeHistoryRow *row) {
    Day day = NO_DAY;
    return read_day(row, &day) ? date_to_short_words(date_of_day(day))
                               : phrase_clipped(row->header.date, strcspn(row->header.date, " "));
}

Phrase words_row_moment(const RangeHistoryRow *row) {
    const char *time = row->header.date + strcspn(row->header.date, " T");
    if (!read_day(row, &(Day){NO_DAY})) {
        return phrase("%s", row->header.date);
    }
    Phrase moment = words_row_day(row);
    phrase_add_item(&moment, *time != '\0' ? phrase_clipped(time + 1, CLOCK_LENGTH).text : "");
    return moment;
}

void words_add_assisted(Phrase *list, AssistSet assists) {
    phrase_add_item(list, assists != 0 ? tr_in("of a run", "assisted") : "");
}

const char *words_paused(void) {
    return tr_in("of a run", "paused");
}

void words_add_marks(Phrase *list, const RangeHistoryRow *row) {
    phrase_add_item(list, row->paused ? words_paused() : "");
    phrase_add_item(list, assists_describe(row->assists).text);
}

const char *words_best_label(const RangeHistoryRow *best) {
    if (best != NULL && best->assists != 0) {
        return tr("Best (assisted)");
    }
    return best != NULL && best->paused ? tr("Best (paused)") : tr("Best");
}

Phrase words_percent(double share, int32_t decimals) {
    return phrase_percent(phrase_decimal(100.0 * share, decimals));
}

Phrase words_seconds(double seconds, int32_t decimals) {
    return tr_format("{seconds} s", arg_decimal(seconds, decimals));
}

Phrase words_milliseconds(double seconds) {
    return tr_format("{milliseconds} ms", arg_decimal(1000.0 * seconds, 0));
}

Phrase words_labelled(const char *label, const char *value) {
    return tr_format("{label}: {value}", arg_text(label), arg_text(value));
}
