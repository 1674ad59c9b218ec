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
        .title = tr_phrase("Seconds"),
        .advice = tr_format("From {least} to {most}, or empty for the usual length",
                            arg_int(VARIANT_MIN_SECONDS),
                            arg_text(phrase("%d", VARIANT_MAX_SECONDS).text)),
        .value = long_text("%.0d", seconds),
        .longest = SECONDS_DIGITS,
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
    steps_row(ui, tr("Size"), tr_in("size", variant_size_name(variant->size_steps)),
              &variant->size_steps);
    ui_hint(ui, tr("How large the targets are."));
    steps_row(ui, tr("Speed"), tr_in("speed", variant_speed_name(variant->speed_steps)),
              &variant->speed_steps);
    ui_hint(ui, tr("Where targets stand still, faster puts them farther apart."));
    const int32_t seconds = variant->seconds != 0 ? variant->seconds : usual_seconds(context);
    const bool asks_seconds =
        widget_field(ui, tr_in("in time", "Length"),
                     seconds != 0 ? tr_format("{seconds} s", arg_int(seconds)).text
                                  : tr_in("length in time", "Usual"));
    ui_hint(ui, tr("Any number of seconds, up to an hour."));
    widget_toggle(ui, tr("Adaptive"), &variant->is_adaptive);
    ui_hint(ui, tr("Targets shrink as you hit and grow as you miss, to hold your success rate."));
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

    const Sheet sheet = sheet_begin_short(ui, tr("Variants"), true);
    Request request = draft_variant_rows(ui, context);
    widget_paragraph(ui, tr("Each variant has its own history and best score, and no ranks."));
    const char *const labels[] = {tr("Play"), run_is_custom(&session->save.run)
                                                  ? tr("Change this drill")
                                                  : tr("Copy and change")};
    const char *const hints[] = {NULL,
                                 tr("Change any of its numbers, and keep it as one of your own.")};
    const int32_t chosen = widget_buttons(ui, labels, hints, 2);
    if (chosen >= 0) {
        request = chosen == 0 ? request_variant(session, *variant_of(context))
                              : request_open((Page){.kind = &EDITOR_PAGE});
    }
    return sheet_end(ui, &sheet) ? request_close() : request;
}

const PageKind VARIANTS_PAGE = {.run = run, .enter = enter};
