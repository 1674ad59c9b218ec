#include "words.h"

#include <string.h>

typedef struct MarkWord {
    const char *word;
    Mark mark;
} MarkWord;

static const MarkWord MARK_WORDS[] = {
    {"wall", MARK_WALL},           {"walls", MARK_WALL},   {"start", MARK_START},
    {"snail", MARK_START},         {"squid", MARK_SQUID},  {"squids", MARK_SQUID},
    {"pearl", MARK_PEARL},         {"pearls", MARK_PEARL}, {"starfish", MARK_STARFISH},
    {"starfishes", MARK_STARFISH},
};

static const char *const SOLID_WORDS[] = {"blocked",        "blocking",   "collidable", "collide",
                                          "collider",       "colliders",  "collides",   "collision",
                                          "collisionlayer", "collisions", "impassable", "issolid",
                                          "iswall",         "solid",      NULL};
static const char *const OPEN_WORDS[] = {"passable", "walkable", NULL};
static const char *const KIND_WORDS[] = {"class", "kind", "mark", "name", "type", NULL};
static const char *const WALL_HINTS[] = {"barrier",  "block", "colli", "maze",
                                         "obstacle", "solid", "wall",  NULL};

static Phrase letters_of(const char *name) {
    Phrase letters = {0};
    size_t length = 0;
    for (size_t i = 0; name[i] != '\0' && i + 1 < sizeof letters.text; i++) {
        const int lower = name[i] | ('a' - 'A');
        if (lower >= 'a' && lower <= 'z') {
            letters.text[length++] = (char)lower;
        }
    }
    return letters;
}

static bool is_among(const char *name, const char *const *words) {
    const Phrase letters = letters_of(name);
    while (*words != NULL && strcmp(letters.text, *words) != 0) {
        words++;
    }
    return *words != NULL;
}

Mark word_mark(const char *name) {
    const Phrase letters = letters_of(name);
    for (size_t i = 0; i < COUNT_OF(MARK_WORDS); i++) {
        if (strcmp(letters.text, MARK_WORDS[i].word) == 0) {
            return MARK_WORDS[i].mark;
        }
    }
    return MARK_NONE;
}

bool word_means_solid(const char *name) {
    return is_among(name, SOLID_WORDS);
}

bool word_means_open(const char *name) {
    return is_among(name, OPEN_WORDS);
}

bool word_means_kind(const char *name) {
    return is_among(name, KIND_WORDS);
}

bool word_hints_at_walls(const char *name) {
    const Phrase letters = letters_of(name);
    const char *const *hint = WALL_HINTS;
    while (*hint != NULL && strstr(letters.text, *hint) == NULL) {
        hint++;
    }
    return *hint != NULL;
}
