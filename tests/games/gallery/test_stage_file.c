#include "players/stage_rig.h"
#include "testing.h"

#include "boardwalk/base/assets.h"
#include "boardwalk/platform/files.h"
#include "games/gallery/rules/files/stage_file.h"

#include <cJSON.h>

#include <string.h>

#define HEAD "{'name': 'A', 'medals': [1, 2, 3], "
#define ONE_TARGET "'targets': [{}]"
#define NOT_JSON                                                                                   \
    ": not a valid JSON object; look for a stray or decimal comma, a comment, or a missing quote " \
    "or bracket"

typedef struct Fault {
    const char *text;
    const char *message;
} Fault;

static const Fault FAULTS[] = {
    {"", "line 1" NOT_JSON},
    {"{'name': 'A',\n\n 'seconds': 2,5}", "line 3" NOT_JSON},
    {"{'name': 'Pi\361ata'}", "the text is in another encoding: save it as UTF-8"},
    {"{'medals': [1, 2, 3]}", "name is missing"},
    {"{'name': 'A', 'medals': [5, 2, 3]}", "medals[1] must be a whole number from 5 to 1000000"},
    {HEAD "'targets': []}", "targets must have from 1 to 40 items"},
    {HEAD "'targets': [{}, {'raduis': 1}]}",
     "targets[1].\"raduis\" is not a key that belongs here"},
    {HEAD "'ammo': 3, 'AMMO': 4, " ONE_TARGET "}", "\"AMMO\" is given twice"},
    {HEAD "'venue': 'moon', " ONE_TARGET "}",
     "venue must be one of: hall saloon ghost-train sea circus roof"},
    {HEAD "'targets': [{'at': [1,5, 2, 3]}]}", "targets[0].at must have 3 items"},
    {HEAD "'targets': [{'radius': '0,5'}]}", "targets[0].radius must be a number"},
    {HEAD "'targets': [{'look': 'unicorn'}]}", "targets[0]: there is no look called \"unicorn\""},
    {HEAD "'targets': [{'motion': {'kind': 'loop', 'seconds': 2}}]}",
     "targets[0].motion.path is missing"},
    {HEAD "'targets': [{'motion': {'seconds': 2}}]}",
     "targets[0].motion.\"seconds\" is not a key that belongs here"},
    {HEAD "'targets': [{'count': 3, 'effect': {'kind': 'pair'}}]}",
     "targets[0].effect needs an even count of targets, and no decoys"},
    {HEAD "'targets': [{'count': 100}, {'count': 61}]}", "has 161 targets, and the limit is 160"},
    {HEAD "'targets': [{'shape': 'box', 'size': [1, 1, 1], 'count': 71}]}",
     "has 71 rigid targets, and the limit is 70"},
    {HEAD "'targets': [{'waits': true}]}", "targets[0] waits, and nothing shows or releases it"},
    {HEAD "'targets': [{'group': 'a', 'carrier': 'a'}]}",
     "targets[0].carrier must come earlier in the list"},
    {HEAD ONE_TARGET ", 'triggers': [{'show': 'b'}]}",
     "triggers[0] show: no group is called \"b\""},
    {HEAD ONE_TARGET ", 'triggers': [{'when': 'down'}]}", "triggers[0] needs a \"group\""},
    {HEAD ONE_TARGET ", 'ride': {'from_z': 0, 'to_z': 1}}", "ride needs a venue that has a track"},
    {HEAD ONE_TARGET ", 'start': [0, 9, 0]}", "start is outside the venue"},
    {HEAD "'targets': [{'optional': true}, {'effect': {'kind': 'penalty'}}]}",
     "has no target that must be hit, so its goal must be \"score\""},
    {HEAD "'shuffle': true, 'targets': [{'count': 4, 'effect': {'kind': 'pair'}}]}",
     "targets[0] is a puzzle, which shuffle would spoil"},
    {HEAD "'targets': [{'effect': {'releases': 'a'}}, "
          "{'group': 'a', 'waits': true, 'count': 4, 'effect': {'kind': 'sum'}}]}",
     "targets[1] is a puzzle, so it cannot be released"},
    {HEAD "'targets': [{'count': 4, 'effect': {'kind': 'sum', 'hits': 2}}]}",
     "targets[0].effect takes no \"hits\""},
    {HEAD "'targets': [{}, {'group': 'a', 'effect': {'kind': 'none'}}], "
          "'triggers': [{'when': 'down', 'group': 'a'}]}",
     "triggers[0] needs a \"group\" of targets that score"},
    {HEAD ONE_TARGET ", 'triggers': [{'count': 2}]}",
     "triggers[0] has a \"count\" that its \"when\" ignores"},
    {HEAD "'targets': [{'shield': {'at': [0, 2, 0]}}]}", "targets[0].shield needs a \"radius\""},
    {HEAD "'targets': [{'count': 9, 'shield': {'radius': 1}}]}",
     "has 9 shields, and the limit is 8"},
    {HEAD "'targets': [{'rides': true, 'within': 2}]}",
     "targets[0] is carried or rides, so it takes no within"},
};

static void a_fault_is_named_with_its_file_its_place_and_its_cause(void **state) {
    for (const Fault *fault = FAULTS; fault < FAULTS + COUNT_OF(FAULTS); fault++) {
        char expected[256];
        text_format(expected, sizeof expected, "test.json: %s", fault->message);
        assert_string_equal(stage_rig_read(*state, 1, fault->text).message, expected);
    }
}

static void a_file_past_the_limit_is_refused_unread(void **state) {
    Bytes text = {0};
    while (text.size <= STAGE_MAX_FILE_BYTES) {
        bytes_append(&text, "[[[[[[[[", 8);
    }
    assert_string_equal(stage_rig_read(*state, 1, (const char *)text.data).message,
                        "test.json: a stage may be at most 256 KB");
    bytes_free(&text);
}

static uint64_t table_of(Run *run, const char *text) {
    assert_string_equal(stage_rig_read(run, 1, text).message, "");
    return run->custom.table_hash;
}

static void records_follow_what_is_played_and_not_how_it_is_written(void **state) {
    const uint64_t plain =
        table_of(*state, HEAD "'targets': [{'look': 'duck', 'support': 'post'}]}");
    assert_true(plain ==
                table_of(*state, TEXT_BYTE_ORDER_MARK
                         "\r\n{ 'NAME' : 'Ü',\r\n\t'Medals':[1.0,2,3e0], 'gun': 'Cork',\r\n\r\n"
                         "'Targets': [{'Look': ' Duck', 'support': 'POST ', 'count': 1}]}\r\n"));
    assert_true(plain !=
                table_of(*state, HEAD "'targets': [{'look': 'duck', 'support': 'cord'}]}"));
}

static cJSON *read_schema(void) {
    Bytes file = {0};
    Error error;
    const Path path = {FIXTURES "/../../docs/stage.schema.json"};
    assert_int_equal(file_read(&path, SIZE_MAX, &file, &error), FILE_READ);
    cJSON *schema = archive_parse((const char *)file.data, file.size, &error);
    bytes_free(&file);
    assert_non_null(schema);
    return schema;
}

static const cJSON *item(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static const cJSON *resolved(const cJSON *schema, const cJSON *rule) {
    const char *reference = cJSON_GetStringValue(item(rule, "$ref"));
    return reference == NULL ? rule : item(item(schema, "$defs"), strrchr(reference, '/') + 1);
}

static bool is_listed(const cJSON *list, const cJSON *value) {
    const cJSON *entry = list->child;
    while (entry != NULL && !cJSON_Compare(entry, value, true)) {
        entry = entry->next;
    }
    return entry != NULL;
}

static bool fits(const cJSON *rule, const cJSON *value) {
    if (cJSON_IsNumber(value)) {
        return value->valuedouble >= cJSON_GetNumberValue(item(rule, "minimum")) &&
               value->valuedouble <= cJSON_GetNumberValue(item(rule, "maximum"));
    }
    return rule != NULL && (item(rule, "enum") == NULL || is_listed(item(rule, "enum"), value));
}

typedef struct Ruled {
    const cJSON *value;
    const cJSON *rule;
} Ruled;

static void assert_follows(const cJSON *schema, const cJSON *stage, const char *path) {
    Ruled pending[2048] = {{stage, schema}};
    for (size_t count = 1; count > 0;) {
        const Ruled next = pending[--count];
        const cJSON *rule = resolved(schema, next.rule);
        if (!fits(rule, next.value)) {
            fail_msg("%s: %s", path, next.value->string);
        }
        for (const cJSON *child = next.value->child; child != NULL; child = child->next) {
            pending[count++] = (Ruled){child, child->string == NULL
                                                  ? item(rule, "items")
                                                  : item(item(rule, "properties"), child->string)};
        }
    }
}

static void the_schema_allows_every_key_and_value_of_the_games_own_stages(void **state) {
    (void)state;
    cJSON *schema = read_schema();
    int32_t checked = 0;
    for (const Asset *const *asset = EMBEDDED_ASSETS; *asset != NULL; asset++) {
        const char *path = (*asset)->path;
        if (strstr(path, "gallery/stages/") != NULL || strstr(path, "gallery/tour/") != NULL) {
            cJSON *stage = cJSON_Parse((const char *)(*asset)->data);
            assert_follows(schema, stage, path);
            cJSON_Delete(stage);
            checked++;
        }
    }
    assert_true(checked > 48);
    cJSON_Delete(schema);
}

// Each is given a value that nothing takes, and the reader's complaint says what it does take.
static void assert_reader_knows(Run *run, const cJSON *rule, const char *before,
                                const char *after) {
    for (const cJSON *key = item(rule, "properties")->child; key != NULL; key = key->next) {
        const cJSON *choices = item(key, "enum");
        char text[256];
        char expected[256] = "must be one of:";
        text_format(text, sizeof text, "%s'%s': %s%s", before, key->string,
                    choices != NULL ? "'?'" : "null", after);
        for (const cJSON *choice = choices != NULL ? choices->child : NULL; choice != NULL;
             choice = choice->next) {
            text_append(expected, sizeof expected, " %s", choice->valuestring);
        }
        const Error error = stage_rig_read(run, 1, text);
        assert_contains(error.message, phrase("%s must be ", key->string).text);
        if (choices != NULL) {
            assert_string_equal(strstr(error.message, "must be"), expected);
        }
    }
}

static void the_reader_knows_every_key_and_choice_of_the_schema(void **state) {
    cJSON *schema = read_schema();
    cJSON *defs = cJSON_GetObjectItem(schema, "$defs");
    cJSON_DeleteItemFromObject(
        cJSON_GetObjectItem(cJSON_GetObjectItem(defs, "target"), "properties"), "size");
    assert_reader_knows(*state, schema, "{", ", 'name': 'A', 'medals': [1, 2, 3], " ONE_TARGET "}");
    assert_reader_knows(*state, item(defs, "target"), HEAD "'targets': [{", "}]}");
    assert_reader_knows(*state, item(defs, "trigger"), HEAD ONE_TARGET ", 'triggers': [{", "}]}");
    // The other keys of these depend on the kind.
    const char *const by_kind[] = {"motion", "effect"};
    for (size_t i = 0; i < COUNT_OF(by_kind); i++) {
        cJSON *keys = cJSON_GetObjectItem(cJSON_GetObjectItem(defs, by_kind[i]), "properties");
        while (cJSON_GetArraySize(keys) > 1) {
            cJSON_DeleteItemFromArray(keys, 1);
        }
        assert_reader_knows(*state, item(defs, by_kind[i]),
                            phrase(HEAD "'targets': [{'%s': {", by_kind[i]).text, "}}]}");
    }
    cJSON_Delete(schema);
}

static void a_name_is_limited_in_characters_and_not_in_bytes(void **state) {
    static const char FORMAT[] = "{'name': '%s', 'medals': [1, 2, 3], 'targets': [{}]}";
    Phrase name = {0};
    for (int32_t i = 0; i < STAGE_NAME_LENGTH; i++) {
        text_append(name.text, sizeof name.text, "的");
    }
    assert_string_equal(stage_rig_read(*state, 1, phrase(FORMAT, name.text).text).message, "");
    text_append(name.text, sizeof name.text, "!");
    assert_contains(stage_rig_read(*state, 1, phrase(FORMAT, name.text).text).message,
                    "more than 63 characters");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        stage_test(a_name_is_limited_in_characters_and_not_in_bytes),
        stage_test(a_fault_is_named_with_its_file_its_place_and_its_cause),
        stage_test(a_file_past_the_limit_is_refused_unread),
        stage_test(records_follow_what_is_played_and_not_how_it_is_written),
        cmocka_unit_test(the_schema_allows_every_key_and_value_of_the_games_own_stages),
        stage_test(the_reader_knows_every_key_and_choice_of_the_schema),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
