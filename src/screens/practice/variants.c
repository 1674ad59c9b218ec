// Choosing a variant of the mode that is open.

#include "draft.h"

#include "boardwalk/screens/game_requests.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

enum {
    SECONDS_DIGITS = 4,
};

static Variant *variant_of(const PageContext *context) {
    Routine *routine = &context->draft->routine;
    return &routine->steps[routine->current].variant;
}

static int32_t usual_seconds(const PageContext *context) {
    const Routine *routine = &context->draft->routine;
    return draft_usual_seconds(context, &routine->steps[routine->current]);
}

static Request accept_seconds(const Page *page, const PageContext *context) {
    Variant *variant = variant_of(context);
    if (page->entry.value.text[0] == '\0') {
        variant->seconds = 0;
    } else if (!variant_take_part(variant, page->entry.value.text)) {
        return (Request){0};
    }
    // The usual length is no variant, and keeps its ranks.
    if (variant->seconds == usual_seconds(context)) {
        variant->seconds = 0;
    }
    draft_store_routine(context);
    return request_close();
}

static Page seconds_page(int32_t seconds) {
    const Entry entry = {
        .title = phrase("Seconds"),
        .advice = phrase("From %d to %d, or empty for the usual length", VARIANT_MIN_SECONDS,
                         VARIANT_MAX_SECONDS),
        .value = long_text("%.0d", seconds),
        .capacity = SECONDS_DIGITS + 1,
        .kind = ENTRY_NUMBER,
    };
    return (Page){.kind = &ENTRY_PAGE, .entry = entry, .accept = accept_seconds};
}

static void steps_row(Ui *ui, const char *label, const char *shown, int32_t *steps) {
    int32_t place = *steps + VARIANT_STEPS;
    widget_choice(ui, label, phrase_capitalised(shown).text, 2 * VARIANT_STEPS + 1, &place);
    *steps = place - VARIANT_STEPS;
}

Request draft_variant_rows(Ui *ui, const PageContext *context) {
    Variant *variant = variant_of(context);
    const Variant before = *variant;
    steps_row(ui, "Size", variant_size_name(variant->size_steps), &variant->size_steps);
    ui_hint(ui, "How large the targets are.");
    steps_row(ui, "Speed", variant_speed_name(variant->speed_steps), &variant->speed_steps);
    ui_hint(ui, "Where targets stand still, faster puts them farther apart.");
    const int32_t seconds = variant->seconds != 0 ? variant->seconds : usual_seconds(context);
    const bool asks_seconds =
        widget_field(ui, "Length", seconds != 0 ? phrase("%d s", seconds).text : "Usual");
    ui_hint(ui, "Any number of seconds, up to an hour.");
    widget_toggle(ui, "Adaptive", &variant->is_adaptive);
    ui_hint(ui, "Targets shrink as you hit and grow as you miss, to hold your success rate.");
    if (!variants_match(before, *variant)) {
        draft_store_routine(context);
    }
    return asks_seconds ? request_open(seconds_page(variant->seconds)) : (Request){0};
}

static void enter(Page *page, const PageContext *context) {
    (void)page;
    const Run *run = &context->session->save.run;
    Draft *draft = context->draft;
    draft->is_stored = false;
    draft->routine = (Routine){.steps = {{.mode = run->mode, .variant = run->options.variant}}};
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    (void)page;
    const GameSession *session = context->session;
    const char *noun = session->game->info->custom_files.noun;
    const Sheet sheet = sheet_begin_short(
        ui, "Variants", ui->laid_out ? ui->scroll.content_height : INFINITY, true);
    Request request = draft_variant_rows(ui, context);
    widget_paragraph(ui, "Each variant has its own history and best score, and no ranks.");
    const Rect strip = ui_strip(ui, WIDGET_BUTTON_HEIGHT);
    if (widget_button(ui, widget_cell(strip, 0, 2), "Play")) {
        request = request_variant(session, *variant_of(context));
    }
    const Phrase label = run_is_custom(&session->save.run) ? phrase("Change this %s", noun)
                                                           : phrase("Copy and change");
    if (widget_button(ui, widget_cell(strip, 1, 2), label.text)) {
        request = request_open((Page){.kind = &EDITOR_PAGE});
    }
    ui_hint(ui, "Change any of its numbers, and keep it as one of your own.");
    return sheet_end(ui, &sheet) ? request_close() : request;
}

const PageKind VARIANTS_PAGE = {.run = run, .enter = enter};
