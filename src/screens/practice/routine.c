// One routine: its steps, to start or to change.

#include "draft.h"

#include "boardwalk/screens/game_requests.h"
#include "boardwalk/session/custom_files.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#include <string.h>

enum {
    CHOICES_AT_ONCE = 80,
};

static Request accept_name(const Page *page, const PageContext *context) {
    if (!draft_take_name(page, context->draft->routine.name)) {
        return (Request){0};
    }
    draft_store_routine(context);
    return request_close();
}

static void make_copy(const PageContext *context) {
    Draft *draft = context->draft;
    const Phrase name = tr_format("My {routine}", arg_text(tr_in("routine", draft->routine.name)));
    text_format(draft->routine.name, sizeof draft->routine.name, "%s",
                phrase_abridged(name.text, ROUTINE_NAME_LENGTH).text);
    draft->file = (Path){0};
    draft->is_stored = true;
    draft_store_routine(context);
}

// It takes two presses.
static Request delete_file(Page *page, const PageContext *context) {
    Error error;
    page->removes = !page->removes;
    if (page->removes) {
        return (Request){0};
    }
    if (!file_remove(&context->draft->file, &error)) {
        warn_of(context->warnings, &error);
    }
    context->draft->stores++;
    return request_close();
}

static Request run_buttons(Ui *ui, Page *page, const PageContext *context, Rect strip) {
    const Draft *draft = context->draft;
    const bool has_steps = draft->routine.count > 0;
    const char *const labels[] = {tr("Start"),
                                  draft->is_stored ? tr("Add a drill") : tr("Copy and change"),
                                  page->removes ? tr("Really delete?") : tr("Delete")};
    const int32_t pressed = widget_button_row(ui, strip, labels + !has_steps,
                                              1 + has_steps + (draft->file.text[0] != '\0'));
    const int32_t chosen = pressed >= 0 ? pressed + !has_steps : pressed;
    const bool changes = chosen == 1;
    Request request =
        chosen == 0 ? request_routine(context->session, draft->routine) : (Request){0};
    if (changes && !draft->is_stored) {
        make_copy(context);
    } else if (changes && draft->routine.count == ROUTINE_MAX_STEPS) {
        warn_tr_format(context->warnings, "A routine may have at most {limit} steps.",
                       arg_int(ROUTINE_MAX_STEPS));
    } else if (changes) {
        request = request_open((Page){.kind = &PICKER_PAGE});
    }
    if (chosen == 2) {
        request = delete_file(page, context);
    }
    page->removes &= ui->focus == ui->item_count - 1;
    return request;
}

static Request run_routine(Ui *ui, Page *page, const PageContext *context) {
    Draft *draft = context->draft;
    Routine *routine = &draft->routine;
    Sheet sheet =
        sheet_begin(ui, draft->is_stored ? routine->name : tr_in("routine", routine->name));
    Request request = run_buttons(ui, page, context, sheet_take(&sheet, WIDGET_BUTTON_HEIGHT));
    sheet_scroll(ui, &sheet, false);
    if (draft->is_stored && widget_field(ui, tr("Name"), routine->name)) {
        request = request_open(draft_name_page(routine->name, ROUTINE_NAME_LENGTH, accept_name));
    }
    widget_heading(ui, draft_describe_routine(context, routine).text);
    for (int32_t i = 0; i < routine->count; i++) {
        const RoutineStep *step = &routine->steps[i];
        const Phrase title =
            variant_shown_title(draft_step_name(context, step).text, step->variant);
        if (widget_list_row(ui, (ListRow){.number = phrase("%d", i + 1).text,
                                          .title = title.text,
                                          .mark = draft->is_stored ? LIST_OPENS : LIST_PLAIN}) &&
            draft->is_stored) {
            routine->current = i;
            request = request_open((Page){.kind = &STEP_PAGE});
        }
    }
    return sheet_end(ui, &sheet) ? request_close() : request;
}

static void move_step(Routine *routine, int32_t place) {
    RoutineStep *steps = routine->steps;
    while (routine->current != place) {
        const int32_t next = routine->current + (place > routine->current ? 1 : -1);
        const RoutineStep moved = steps[routine->current];
        steps[routine->current] = steps[next];
        steps[next] = moved;
        routine->current = next;
    }
}

static Request run_step(Ui *ui, Page *page, const PageContext *context) {
    (void)page;
    Routine *routine = &context->draft->routine;
    const Sheet sheet = sheet_begin_short(
        ui, draft_step_name(context, &routine->steps[routine->current]).text, true);
    Request request = draft_variant_rows(ui, context);
    int32_t place = routine->current;
    if (widget_choice(ui, tr_in("in a routine", "Place"),
                      widget_place_text(place + 1, routine->count).text, routine->count, &place)) {
        move_step(routine, place);
        draft_store_routine(context);
    }
    ui_hint(ui, tr("Where it comes in the routine."));
    if (routine->count > 1 &&
        widget_button(ui, ui_strip(ui, WIDGET_BUTTON_HEIGHT), tr("Take it out"))) {
        move_step(routine, routine->count - 1);
        routine->count--;
        routine->current = 0;
        draft_store_routine(context);
        request = request_close();
    }
    return sheet_end(ui, &sheet) ? request_close() : request;
}

static void list_files(Page *page, const PageContext *context) {
    custom_files_summarise_all(&context->sessions->data_folder, context->session->game,
                               &page->data);
}

static bool run_own_choice(Ui *ui, const ListedFile *listed, RoutineStep *step) {
    const bool fits = strlen(listed->file.text) < sizeof step->file;
    const char *fault = fits ? listed->fault.text : tr("Its file’s name is too long");
    step->file_seconds = listed->summary.seconds;
    text_format(step->file, sizeof step->file, "%s", listed->file.text);
    return widget_list_row(
        ui, fault[0] != '\0'
                ? (ListRow){.title = listed->file.text, .detail = fault, .mark = LIST_LOCKED}
                : (ListRow){.title = listed->summary.name.text, .detail = listed->file.text});
}

// The player's own files come first.
static bool run_choice(Ui *ui, const Page *page, const PageContext *context, int32_t index,
                       RoutineStep *step) {
    const GameSession *session = context->session;
    const ListedFile *files = (const ListedFile *)page->data.data;
    const int32_t mode = index - (int32_t)(page->data.size / sizeof *files);
    if (mode < 0) {
        *step = (RoutineStep){.mode = session->game->rules->custom_mode};
        return run_own_choice(ui, &files[index], step);
    }
    const ModeText text =
        session->game->info->describe_mode(&session->save.run, &session->save.board, mode);
    *step = (RoutineStep){.mode = mode};
    return widget_list_row(ui, (ListRow){.title = text.name.text, .detail = text.blurb.text});
}

static Request run_picker(Ui *ui, Page *page, const PageContext *context) {
    const GameInfo *info = context->session->game->info;
    const int32_t count =
        (int32_t)(page->data.size / sizeof(ListedFile)) + info->routines->mode_count;
    const Sheet sheet = sheet_begin(ui, tr("Add a Drill"));
    sheet_scroll(ui, &sheet, false);
    const int32_t first = widget_pager(ui, count, CHOICES_AT_ONCE, &page->choice);
    Routine *routine = &context->draft->routine;
    bool is_done = false;
    for (int32_t i = first; i < count && i < first + CHOICES_AT_ONCE; i++) {
        RoutineStep step;
        if (run_choice(ui, page, context, i, &step)) {
            routine->steps[routine->count++] = step;
            draft_store_routine(context);
            is_done = true;
        }
    }
    return sheet_end(ui, &sheet) || is_done ? request_close() : (Request){0};
}

const PageKind ROUTINE_PAGE = {.run = run_routine};
const PageKind STEP_PAGE = {.run = run_step};
const PageKind PICKER_PAGE = {.run = run_picker, .enter = list_files};
