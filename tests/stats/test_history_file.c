#include "scratch.h"
#include "testing.h"

#include "boardwalk/sim/random.h"
#include "boardwalk/stats/history_file.h"

#include <string.h>

#define STATS "stats/toy.csv"
#define HEADER "date,name,score,share,paused,pace,run\r\n"
#define FIRST_ROW "2026-01-02 03:04:05,Gulls,1200,85.5,no,1|2|3,x0000000000000001\r\n"
#define SECOND_ROW "2026-01-02 03:04:05,Gulls,1200,85.5,no,1|2|3,x0000000000000002\r\n"
#define MARK "\xEF\xBB\xBF"

typedef struct Toy {
    HistoryHeader header;
    char name[64];
    int32_t score;
    int32_t share;
    bool paused;
    int32_t pace[3];
} Toy;

static const Column COLUMNS[] = {
    {"name", COLUMN_TEXT, COLUMN_AT(Toy, name)},
    {"score", COLUMN_NUMBER, COLUMN_AT(Toy, score), .required = true},
    {"share", COLUMN_NUMBER, COLUMN_AT(Toy, share), .decimals = 1},
    {"paused", COLUMN_FLAG, COLUMN_AT(Toy, paused)},
    {"pace", COLUMN_NUMBERS, COLUMN_AT(Toy, pace)},
    {0},
};
static const HistoryFormat FORM = {.columns = COLUMNS, .entry_size = sizeof(Toy)};
static const Rules RULES = {.id = "toy", .history = &FORM};

static Toy usual_toy(uint64_t run_id) {
    return (Toy){{run_id, "2026-01-02 03:04:05"}, "Gulls", 1200, 855, false, {1, 2, 3}};
}

static bool store(Scratch *scratch, Toy toy, Error *error) {
    RunHistory unwritten = run_history_create(&FORM);
    history_file_load_waiting(&unwritten, &scratch->folder, &RULES, (Warnings){0});
    run_history_append(&unwritten, &toy);
    const bool stored = history_file_store(&unwritten, &scratch->folder, &RULES, error);
    run_history_clear(&unwritten);
    return stored;
}

static RunHistory load(Scratch *scratch) {
    RunHistory history = run_history_create(&FORM);
    scratch->warnings[0] = '\0';
    history_file_load(&history, &scratch->folder, &RULES, scratch_warnings(scratch));
    return history;
}

static void write_stats(const Scratch *scratch, const char *text, size_t size) {
    const Path folder = path_join(&scratch->folder, "stats");
    assert_true(folder_create(&folder, &(Error){0}));
    scratch_write(scratch, STATS, text, size);
}

static void assert_stats(const Scratch *scratch, const char *start, const char *rest) {
    Bytes text = scratch_read(scratch, STATS);
    assert_memory_equal(text.data, start, strlen(start));
    assert_string_equal((const char *)text.data + strlen(start), rest);
    bytes_free(&text);
}

static void assert_alike(const Toy *found, const Toy *expected) {
    assert_non_null(found);
    assert_string_equal(found->name, expected->name);
    assert_int_equal(found->score, expected->score);
    assert_int_equal(found->share, expected->share);
    assert_int_equal(found->paused, expected->paused);
    assert_memory_equal(found->pace, expected->pace, sizeof found->pace);
}

static void assert_usual_runs(Scratch *scratch, uint64_t count) {
    RunHistory history = load(scratch);
    assert_int_equal(history.count, count);
    for (uint64_t id = 1; id <= count; id++) {
        const Toy expected = usual_toy(id);
        assert_ptr_equal(run_history_find(&history, id), run_history_entry(&history, id - 1));
        assert_alike(run_history_find(&history, id), &expected);
    }
    run_history_clear(&history);
}

static void a_run_gets_one_row_however_often_it_is_stored(void **state) {
    const uint64_t ids[] = {1, 1, 2, 1};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        assert_true(store(*state, usual_toy(ids[i]), &(Error){0}));
    }
    assert_stats(*state, MARK HEADER, FIRST_ROW SECOND_ROW);
}

static void text_that_a_spreadsheet_would_convert_is_guarded(void **state) {
    static const char *const CELLS[][2] = {
        {"=1+1", "'=1+1"},         {"+x", "'+x"},           {"-x", "'-x"},
        {"@SUM(A1)", "'@SUM(A1)"}, {"\t=1", "\"'\t=1\""},   {"007", "'007"},
        {"1/2", "'1/2"},           {"March 5", "'March 5"}, {"Okt 3", "'Okt 3"},
        {"true", "'true"},         {"＝1", "'＝1"},         {"€5", "'€5"},
        {"'tis", "''tis"},         {"a;b", "\"a;b\""},      {"Möwe", "Möwe"},
        {"Gulls 2", "Gulls 2"},    {"a\"b", "\"a\"\"b\""},  {"cut \xE6\x97", "cut ??"},
    };
    for (size_t i = 0; i < COUNT_OF(CELLS); i++) {
        Toy toy = usual_toy(i);
        text_format(toy.name, sizeof toy.name, "%s", CELLS[i][0]);
        assert_true(store(*state, toy, &(Error){0}));
        Bytes text = scratch_read(*state, STATS);
        assert_contains((const char *)text.data, phrase(":05,%s,1200", CELLS[i][1]).text);
        bytes_free(&text);
    }
}

static Toy hostile_toy(Random *random, uint64_t run_id) {
    static const char *const PIECES[] = {"\"", ",", ";",  "\r", "\n", "\t", " ",   "'",    "=",
                                         "%s", "|", "日", "é",  "1",  "e",  "run", "\"\"", MARK};
    Toy toy = {.header.run_id = run_id, .paused = random_below(random, 2) == 0};
    for (int32_t left = random_below(random, 12); left > 0; left--) {
        text_append(toy.name, sizeof toy.name, "%s",
                    PIECES[random_below(random, COUNT_OF(PIECES))]);
    }
    toy.score = random_below(random, 2000000) - 1000000;
    toy.share = random_below(random, 4) == 0 ? HISTORY_BLANK : random_below(random, 40) - 20;
    const int32_t known = random_below(random, 4);
    for (int32_t i = 0; i < (int32_t)COUNT_OF(toy.pace); i++) {
        toy.pace[i] = i < known ? random_below(random, 5000) - 10 : HISTORY_BLANK;
    }
    return toy;
}

static void any_entry_comes_back_under_any_separator(void **state) {
    static const char *const HEADERS[] = {"", "run;pace;note;share;name;paused;score\n",
                                          "name\tscore\tshare\tpaused\tpace\trun"};
    Scratch *scratch = *state;
    for (size_t i = 0; i < COUNT_OF(HEADERS); i++) {
        RunHistory unwritten = run_history_create(&FORM);
        Random writing = {i};
        for (uint64_t id = 0; id < 1000; id++) {
            const Toy toy = hostile_toy(&writing, UINT64_MAX - id);
            run_history_append(&unwritten, &toy);
        }
        write_stats(scratch, HEADERS[i], strlen(HEADERS[i]));
        assert_true(history_file_store(&unwritten, &scratch->folder, &RULES, &(Error){0}));

        RunHistory history = load(scratch);
        Random reading = {i};
        assert_string_equal(scratch->warnings, "");
        for (uint64_t id = 0; id < 1000; id++) {
            const Toy toy = hostile_toy(&reading, UINT64_MAX - id);
            assert_alike(run_history_find(&history, toy.header.run_id), &toy);
        }
        run_history_clear(&history);
    }
}

static void a_file_that_a_spreadsheet_saved_is_read_and_continued_in_its_manner(void **state) {
    static const char *const FILES[][2] = {
        {"My runs;;\r\n\r\nRun;Notes;Score;Share;Name;Pace;Paused\r\n;;;;;;\r\n"
         "X0000000000000001;\"good;\r\nday\";1200;85,50;Gulls;1|2|3;No\r\n",
         "x0000000000000002;;1200;85,5;Gulls;1|2|3;no\r\n"},
        {"\"name\", \"score\", \"share\", \"pace\", \"run\"\n\n"
         "\"Gulls\", 1200.0 , \"85,5\", \"1|2|3\", \"x0000000000000001\"",
         "\nGulls,1200,\"85,5\",1|2|3,x0000000000000002\n"},
        {"name;score;share;pace;run\nGulls;1.200E+03;85.5;1|2|3;x0000000000000001\n",
         "Gulls;1200;85.5;1|2|3;x0000000000000002\n"},
    };
    Scratch *scratch = *state;
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        write_stats(scratch, FILES[i][0], strlen(FILES[i][0]));
        assert_true(store(scratch, usual_toy(2), &(Error){0}));
        assert_stats(scratch, FILES[i][0], FILES[i][1]);
        assert_usual_runs(scratch, 2);
        assert_string_equal(scratch->warnings, "");
    }
}

static void rows_that_were_sorted_or_copied_come_back_in_order(void **state) {
    const char *text = HEADER SECOND_ROW FIRST_ROW SECOND_ROW;
    write_stats(*state, text, strlen(text));
    assert_usual_runs(*state, 2);
}

static void a_row_that_is_torn_anywhere_is_named_and_kept_and_spoils_no_other(void **state) {
    const char *text = HEADER FIRST_ROW "2026-01-02,\"a,\"\"b\",7,1.5,no,1|2,x0000000000000009";
    Scratch *scratch = *state;
    for (size_t size = strlen(HEADER FIRST_ROW) + 1; size < strlen(text); size++) {
        write_stats(scratch, text, size);
        assert_true(store(scratch, usual_toy(2), &(Error){0}));
        assert_usual_runs(scratch, 2);
        assert_contains(scratch->warnings, "toy.csv, line 3: ");
        Bytes after = scratch_read(scratch, STATS);
        assert_memory_equal(after.data, text, size);
        bytes_free(&after);
    }
}

// A stream that was opened before sees only what is done in place.
static void a_row_is_added_in_place_and_one_that_a_kill_cut_short_is_written_again(void **state) {
    Scratch *scratch = *state;
    const char *whole = HEADER FIRST_ROW SECOND_ROW;
    for (size_t size = strlen(HEADER FIRST_ROW); size < strlen(whole) - 2; size++) {
        write_stats(scratch, whole, size);
        scratch_put(scratch, "stats/toy.waiting", HEADER SECOND_ROW);
        assert_usual_runs(scratch, 2);
        assert_string_equal(scratch->warnings, "");
        FILE *held = fopen(scratch_path(scratch, STATS).text, "rb");
        assert_true(held != NULL && store(scratch, usual_toy(2), &(Error){0}));
        char seen[512] = {0};
        assert_true(fread(seen, 1, sizeof seen - 1, held) > 0);
        fclose(held);
        assert_string_equal(seen, whole);
        assert_false(scratch_has(scratch, "stats/toy.waiting"));
    }
}

static void a_damaged_file_loses_no_byte_and_no_new_row(void **state) {
    static const char NOISE[] = "\",;\r\n\t x9.|-'\xFF";
    Scratch *scratch = *state;
    Random random = {1};
    for (int32_t trial = 0; trial < 200; trial++) {
        char text[] = HEADER FIRST_ROW SECOND_ROW;
        for (int32_t left = 1 + random_below(&random, 6); left > 0; left--) {
            text[random_below(&random, sizeof text - 1)] =
                NOISE[random_below(&random, sizeof NOISE)];
        }
        const Toy toy = usual_toy(100 + (uint64_t)trial);
        write_stats(scratch, text, sizeof text - 1);
        store(scratch, toy, &(Error){0});
        RunHistory history = load(scratch);
        Bytes after = scratch_read(scratch, STATS);
        assert_non_null(run_history_find(&history, toy.header.run_id));
        assert_memory_equal(after.data, text, sizeof text - 1);
        run_history_clear(&history);
        bytes_free(&after);
    }
}

static void a_number_that_could_mean_two_things_is_refused(void **state) {
    const char *text = HEADER FIRST_ROW "\r\n,Gulls,\"1,200\",,,,x0000000000000002\r\n";
    Scratch *scratch = *state;
    write_stats(scratch, text, strlen(text));
    assert_usual_runs(scratch, 1);
    assert_contains(scratch->warnings, "line 4: score cannot be \"1,200\"");
}

static void rows_wait_beside_a_file_that_cannot_take_them(void **state) {
    const char *text = "name,run\r\n";
    Scratch *scratch = *state;
    Error error;
    write_stats(scratch, text, strlen(text));
    assert_false(store(scratch, usual_toy(1), &error));
    assert_contains(error.message, "toy.csv: the column \"score\" is missing");
    assert_stats(scratch, text, "");
    assert_usual_runs(scratch, 1);

    write_stats(scratch, HEADER, strlen(HEADER));
    assert_true(store(scratch, usual_toy(2), &error));
    assert_stats(scratch, HEADER, FIRST_ROW SECOND_ROW);
    assert_false(scratch_has(scratch, "stats/toy.waiting"));
}

static void a_players_column_is_never_taken_for_one_of_ours(void **state) {
    static const char *const ADDED[] = {"Score %", "Run #", "score²", "Score", "RUN", "sha_re"};
    Scratch *scratch = *state;
    for (size_t i = 0; i < COUNT_OF(ADDED); i++) {
        char text[256];
        text_format(text, sizeof text, "%s," HEADER "71," FIRST_ROW, ADDED[i]);
        write_stats(scratch, text, strlen(text));
        assert_true(store(scratch, usual_toy(2), &(Error){0}));
        assert_stats(scratch, text, "," SECOND_ROW);
        assert_usual_runs(scratch, 2);
        assert_string_equal(scratch->warnings, "");
    }
}

static void text_from_a_file_in_another_encoding_is_made_valid(void **state) {
    const char *text = HEADER ",M\xF6we,1,,,,x0000000000000001\r\n";
    write_stats(*state, text, strlen(text));
    RunHistory history = load(*state);
    assert_int_equal(history.count, 1);
    assert_string_equal(((const Toy *)run_history_entry(&history, 0))->name, "M?we");
    run_history_clear(&history);
}

// The first release stopped at 32 MiB, which a daily player can reach.
static void a_file_of_many_years_takes_another_row(void **state) {
    Scratch *scratch = *state;
    Bytes text = {0};
    bytes_append_text(&text, "note," HEADER);
    const Phrase note = phrase("%090d", 0);
    while (text.size <= 32 << 20) {
        bytes_append_text(&text, note.text);
    }
    bytes_append_text(&text, "," FIRST_ROW);
    write_stats(scratch, (const char *)text.data, text.size);
    bytes_free(&text);
    assert_true(store(scratch, usual_toy(2), &(Error){0}));
    assert_usual_runs(scratch, 2);
}

static void a_file_past_the_limit_is_told_and_its_rows_wait(void **state) {
    Scratch *scratch = *state;
    write_stats(scratch, HEADER, strlen(HEADER));
    const Path path = path_join(&scratch->folder, STATS);
    FILE *file = fopen(path.text, "r+b");
    assert_non_null(file);
    assert_int_equal(fseek(file, HISTORY_SIZE_LIMIT, SEEK_SET), 0);
    fputc('\n', file);
    assert_int_equal(fclose(file), 0);

    Error error;
    assert_false(store(scratch, usual_toy(1), &error));
    assert_contains(error.message, "toy.csv: it has reached the limit of 256 MiB; until");
    assert_true(file_remove(&path, &error) && store(scratch, usual_toy(2), &error));
    assert_usual_runs(scratch, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_run_gets_one_row_however_often_it_is_stored),
        scratch_test(text_that_a_spreadsheet_would_convert_is_guarded),
        scratch_test(any_entry_comes_back_under_any_separator),
        scratch_test(a_file_that_a_spreadsheet_saved_is_read_and_continued_in_its_manner),
        scratch_test(rows_that_were_sorted_or_copied_come_back_in_order),
        scratch_test(a_row_that_is_torn_anywhere_is_named_and_kept_and_spoils_no_other),
        scratch_test(a_row_is_added_in_place_and_one_that_a_kill_cut_short_is_written_again),
        scratch_test(a_damaged_file_loses_no_byte_and_no_new_row),
        scratch_test(a_number_that_could_mean_two_things_is_refused),
        scratch_test(rows_wait_beside_a_file_that_cannot_take_them),
        scratch_test(a_players_column_is_never_taken_for_one_of_ours),
        scratch_test(text_from_a_file_in_another_encoding_is_made_valid),
        scratch_test(a_file_of_many_years_takes_another_row),
        scratch_test(a_file_past_the_limit_is_told_and_its_rows_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
