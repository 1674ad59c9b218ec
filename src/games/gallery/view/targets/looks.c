#include "looks.h"

#include "../../rules/effects/effects.h"
#include "../../rules/targets/pose.h"

#include "boardwalk/base/integer.h"

#include <stdlib.h>
#include <string.h>

typedef struct Reading {
    TargetLook *look;
    const char *key;
    Phrase model;
} Reading;

static Color read_color(Archive *archive) {
    char text[sizeof "#000000"] = "";
    char *end = NULL;
    archive_text(archive, NULL, text, sizeof text);
    const long rgb = strtol(text + 1, &end, 16);
    archive_require(archive, text[0] == '#' && end == text + sizeof text - 1,
                    "a colour is written as #RRGGBB");
    return color_of_rgb((int32_t)rgb);
}

static void read_look(Archive *archive, void *context) {
    static const char *const SUBSTANCES[] = {SUBSTANCE_NAMES, NULL};
    static const char *const SOUNDS[] = {LOOK_SOUND_NAMES, NULL};
    static const char *const FRAMES[] = {"standing", "hit", "shut", NULL};
    Reading *reading = context;
    TargetLook *look = reading->look;
    // A save may name a look that has since been removed.
    reading->key = archive_has(archive, look->name, false) ? look->name : "bullseye";
    archive_open(archive, reading->key);
    archive_text(archive, "model", reading->model.text, sizeof reading->model.text);
    look->substance = (Substance)archive_choice(archive, "material", 0, SUBSTANCES);
    look->sound = archive_optional_choice(archive, "sound", 0, look->substance, SOUNDS);
    archive_open_list(archive, "colors", &look->color_count, 1, MAX_NUMBER);
    for (int32_t i = 0; i < look->color_count; i++) {
        look->colors[i] = read_color(archive);
    }
    archive_close(archive);
    if (archive_open_optional_list(archive, "frames", &look->frame_count, LOOK_FRAME_COUNT)) {
        for (int32_t i = 0; i < look->frame_count; i++) {
            look->frames[i] = (LookFrame)archive_choice(archive, NULL, 0, FRAMES);
        }
        archive_close(archive);
    }
    archive_optional_int(archive, "variants", &look->variant_count, 0, 0, MAX_NUMBER);
    archive_optional_float(archive, "width", &look->width, 1.0F, 0.1F, 2.0F);
    archive_optional_bool(archive, "colour_blind", &look->has_colour_blind_row);
    archive_optional_bool(archive, "turns", &look->turns);
    archive_optional_bool(archive, "rolls", &look->rolls);
    archive_optional_bool(archive, "glows", &look->glows);
    archive_refuse_other_keys(archive);
    archive_close(archive);
}

static int32_t cell_count(const TargetLook *look) {
    return look->frame_count + look->variant_count;
}

void look_load(TargetLook *look, const char *name, Quality quality) {
    Reading reading = {.look = look};
    Error error;
    text_format(look->name, sizeof look->name, "%s", name);
    if (!archive_read_asset("assets/gallery/looks.json", read_look, &reading, &error)) {
        fatal("%s", error.message);
    }
    look->mesh.extra_cuts = (int32_t)quality;
    const bool is_dull = look->substance == SUBSTANCE_WOOD || look->substance == SUBSTANCE_PLUSH;
    const Paint paint = is_dull ? paint_matte(COLOR_WHITE) : paint_gloss(COLOR_WHITE);
    look->model = look_model_build(pen_painted(pen_for(&look->mesh), paint), reading.model.text);
    if (cell_count(look) == 0 && look->model != LOOK_SOLID) {
        fatal("the look %s needs frames or variants", name);
    }
    if (cell_count(look) > 0) {
        look->picture = image_load(phrase("assets/gallery/looks/%s.png", reading.key).text);
    }
    if (quality == QUALITY_LOW && look->model == LOOK_PLATE && look->variant_count > 0) {
        // At the sizes that low quality is for, no such target is drawn large enough to show it.
        image_drop_first_level(&look->picture);
    }
}

void look_free(TargetLook *look) {
    image_free(&look->picture);
    mesh_free(&look->mesh);
    *look = (TargetLook){0};
}

static bool stage_uses(const Stage *stage, const char *name) {
    bool used = false;
    for (const TargetSet *set = stage->sets; set < stage->sets + stage->set_count; set++) {
        used |= strcmp(set->look, name) == 0 || strcmp(set->decoy_look, name) == 0;
    }
    return used;
}

static const TargetLook *find_or_load(Looks *looks, const char *name, Quality quality) {
    TargetLook *unused = looks->list;
    for (TargetLook *look = looks->list; look < looks->list + MAX_LOOKS; look++) {
        if (strcmp(look->name, name) == 0) {
            return look;
        }
        unused = unused->name[0] == '\0' ? unused : look;
    }
    look_load(unused, name, quality);
    return unused;
}

void looks_prepare(Looks *looks, const Stage *stage, Quality quality) {
    for (TargetLook *look = looks->list; look < looks->list + MAX_LOOKS; look++) {
        if (!stage_uses(stage, look->name)) {
            look_free(look);
        }
    }
    for (int32_t i = 0; i < stage->set_count; i++) {
        const TargetSet *set = &stage->sets[i];
        looks->of_set[i] = find_or_load(looks, set->look, quality);
        looks->of_decoys[i] = set->decoy_look[0] == '\0'
                                  ? looks->of_set[i]
                                  : find_or_load(looks, set->decoy_look, quality);
    }
}

void looks_free(Looks *looks) {
    for (size_t i = 0; i < MAX_LOOKS; i++) {
        look_free(&looks->list[i]);
    }
}

const TargetLook *looks_of_target(const Looks *looks, Gallery gallery, int32_t target) {
    const uint8_t set = gallery_stage(gallery)->set_of_target[target];
    const bool is_usual = strcmp(target_look(gallery, target), looks->of_set[set]->name) == 0;
    return is_usual ? looks->of_set[set] : looks->of_decoys[set];
}

LookFrame look_frame_of(Gallery gallery, int32_t index) {
    const Target *target = &gallery.state->targets[index];
    if (target->down) {
        return LOOK_HIT;
    }
    const bool hides_number = target_number_shown(gallery, index) != target->number;
    return hides_number || target_is_shut(gallery, index, gallery.state->tick) ? LOOK_SHUT
                                                                               : LOOK_STANDING;
}

static int32_t choose(int32_t count, int32_t number, int32_t index) {
    return (number > 0 ? number - 1 : index) % count;
}

Color look_color(const TargetLook *look, int32_t number, int32_t index) {
    return look->colors[choose(look->color_count, number, index)];
}

// Or -1.
static int32_t cell_of(const TargetLook *look, LookFrame frame) {
    int32_t cell = look->frame_count - 1;
    while (cell >= 0 && look->frames[cell] != frame) {
        cell--;
    }
    return cell;
}

bool look_has_frame(const TargetLook *look, LookFrame frame) {
    return cell_of(look, frame) >= 0;
}

Sprite look_sprite(const TargetLook *look, LookFrame frame, int32_t number, int32_t index,
                   bool colour_blind) {
    const LookFrame shown = look_has_frame(look, frame) ? frame : LOOK_STANDING;
    int32_t cell = cell_of(look, shown);
    if (look->variant_count > 0 && shown == LOOK_STANDING && (number > 0 || cell < 0)) {
        cell = look->frame_count + choose(look->variant_count, number, index);
    }
    const int32_t rows = look->has_colour_blind_row ? 2 : 1;
    const int32_t row = colour_blind ? rows - 1 : 0;
    return image_cell(&look->picture, cell_count(look), rows,
                      row * cell_count(look) + int_max(cell, 0));
}
