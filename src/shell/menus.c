#include "menus.h"

#include "phase.h"

#include "boardwalk/platform/keys.h"
#include "boardwalk/ui/description.h"

// One run of a page, with all that it reads and returns.
typedef struct PageRun {
    OpenPage *open;
    Settings settings;
    Feedback feedback;
    PageContext context;
    Request request;
} PageRun;

static int32_t seconds_left(const OpenPage *open) {
    return (int32_t)((open->closes_at - clock_now() + SECOND - 1) / SECOND);
}

static void begin_run(PageRun *run, Shell *shell, OpenPage *open) {
    Menus *menus = &shell->menus;
    const Viewport viewport = shell->display.viewport;
    *run = (PageRun){.open = open, .settings = shell->preferences.settings};
    PageContext *context = &run->context;
    *context = (PageContext){
        .sessions = &shell->sessions,
        .session = shell->session,
        .playback = shell->playback,
        .replay_file = &shell->loading.loader.request.file,
        .pier = shell->pier,
        .settings = &run->settings,
        .warnings = shell_warnings(shell),
        .feedback = &run->feedback,
        .pictures = &menus->pictures,
        .profiles = &shell->preferences.profiles,
        .player = shell->preferences.player,
        .winnings_before = &menus->winnings_before,
        .party = &menus->party,
        .draft = &menus->draft,
        .today = clock_today(),
        .screen_aspect = viewport.width / viewport.height,
        .device = input_last_device(shell->input),
        .controller = menus->controller,
        .is_interrupted = shell_is_interrupted(shell),
        .guard_advice = menus->guard.is_up ? input_guard_advice(&menus->guard) : NULL,
        .idle_time = shell->frame.now - shell->frame.last_input_at,
        .seconds_left = open->page.kind->time_limit > 0 ? seconds_left(open) : 0,
        .load_progress = (float)shell->loading.loader.percent / 100.0F,
        .renderer_name = renderer_name(),
        .mouse_caveat = window_mouse_caveat(),
        .displays = &menus->displays,
        .motion = &shell->motion,
    };
    context->has_motion_reading = motion_reading(shell->input, &context->motion_reading);
    if (open->page.shows_displays) {
        displays_list(&menus->displays);
        context->placement = window_placement(shell->display.window);
    }
}

static void run_page(Ui *ui, void *state) {
    PageRun *run = state;
    Page *page = &run->open->page;
    // While interrupted there is only one frame, in which the buttons would stay dim.
    ui_lock(ui, !run->context.is_interrupted && run->context.guard_advice != NULL);
    run->request = page->kind->run(ui, page, &run->context);
}

static void place_caret(Rect caret, Viewport viewport) {
    keys_place_caret((Rect){caret.x / viewport.width, caret.y / viewport.height,
                            caret.width / viewport.width, caret.height / viewport.height});
}

bool menus_draw(Shell *shell, float seconds) {
    PageRun run;
    begin_run(&run, shell, shell_page(shell));
    const bool moving = ui_draw(&run.open->ui, &shell->display.canvas, seconds, run_page, &run);
    if (!run.context.is_interrupted) {
        audio_output_play(&shell->audio, &run.feedback);
    }
    if (run.open->page.kind->input == PAGE_TYPES) {
        place_caret(run.open->page.entry.caret, shell->display.viewport);
    }
    return moving;
}

// On a copy of its Ui, and as it will be once all has come to rest: a score may still be counting
// up.
void menus_describe(Shell *shell, Transcript *transcript, Bytes *lines) {
    Canvas *canvas = &shell->display.canvas;

    OpenPage *open = shell_page(shell);
    Ui ui = open->ui;
    PageRun run;
    begin_run(&run, shell, open);
    run.context.guard_advice = NULL;
    canvas->transcript = transcript;
    canvas->only_transcribes = true;
    display_begin(&shell->display);
    ui_draw(&ui, canvas, SECONDS_TO_SETTLE, run_page, &run);
    // Only a second pass knows the focus that the first has chosen.
    display_begin(&shell->display);
    ui_draw(&ui, canvas, SECONDS_TO_SETTLE, run_page, &run);
    ui_describe_text(&ui, canvas, lines);
    canvas->transcript = NULL;
    canvas->only_transcribes = false;
}

bool menus_draw_pier(Shell *shell, float seconds) {
    PageRun run;
    begin_run(&run, shell, &shell->menus.stack[0]);
    return pier_page_draw_scene(&run.open->ui, &run.open->page, &run.context,
                                &shell->display.canvas, seconds, shell->menus.depth == 1);
}

static void take_settings(Shell *shell, const PageRun *run) {
    Settings *settings = &shell->preferences.settings;
    if (settings_differ(settings, &run->settings)) {
        const SoundSettings volumes = settings->sound;
        *settings = run->settings;
        shell->menus.settings_changed = true;
        audio_output_preview(&shell->audio, &volumes);
    }
}

UiChange menus_handle(Shell *shell, UiInput input, Request *request) {
    PageRun run;
    begin_run(&run, shell, shell_page(shell));
    const PageKind *kind = run.open->page.kind;
    UiChange change = UI_REDRAWN;
    if (input.kind == UI_INPUT_BACK || input.kind == UI_INPUT_PAUSE) {
        *request = kind->back != NULL ? kind->back(&run.context, input.kind) : request_close();
    } else {
        display_begin(&shell->display);
        change = ui_handle(&run.open->ui, &shell->display.canvas, input, run_page, &run);
        *request = run.request;
    }
    if (change != UI_UNCHANGED) {
        take_settings(shell, &run);
    }
    return change;
}

// NULL is a card.
static void set_input(Shell *shell, const Page *page) {
    const PageInput input = page != NULL ? page->kind->input : PAGE_NAVIGATES;
    const bool takes_words = input == PAGE_TYPES && page->entry.kind == ENTRY_TEXT;
    const Typing typing = takes_words ? TYPING_WORDS : TYPING_FIGURES;
    input_set_typing(shell->input, input == PAGE_TYPES);
    keys_set_typing(input == PAGE_TYPES ? typing : TYPING_OFF);
    shell->narrator.starts_over = true;
    input_listen(shell->input,
                 input == PAGE_CAPTURES_BUTTON ? setting_device(page->setting) : DEVICE_COUNT);
    shell->frame.needs_redraw = true;
}

void menus_open(Shell *shell, const Page *page) {
    Menus *menus = &shell->menus;
    if (menus->depth == MAX_PAGES) {
        return;
    }
    OpenPage *open = &menus->stack[menus->depth++];
    *open = (OpenPage){.page = *page, .closes_at = clock_now() + page->kind->time_limit * SECOND};
    if (page->kind->enter != NULL) {
        PageRun run;
        begin_run(&run, shell, open);
        page->kind->enter(&open->page, &run.context);
    }
    set_input(shell, page);
    phase_notify(shell, LIFECYCLE_MENU_OPENED);
}

static void place_window(Shell *shell, Placement placement) {
    Error error;
    if (!window_place(shell->display.window, placement, &error)) {
        warn_of(shell_warnings(shell), &error);
    }
    phase_measure_window(shell);
}

void menus_try_display(Shell *shell, Placement placement) {
    shell->menus.before_trial = window_placement(shell->display.window);
    shell->menus.tries_display = true;
    place_window(shell, placement);
    menus_open(shell, &(Page){.kind = &KEEP_DISPLAY_PAGE});
}

static void pop(Shell *shell) {
    Menus *menus = &shell->menus;
    Page *page = &menus->stack[--menus->depth].page;
    if (page->kind->free_images != NULL) {
        page->kind->free_images(page);
        renderer_free_uploads(shell->display.renderer);
    }
    bytes_free(&page->data);
    // Neither the question about a display nor a replay ever has another page over it.
    if (menus->tries_display && !shell->quits) {
        displays_list(&menus->displays);
        place_window(shell, placement_resolve(menus->before_trial, &menus->displays));
    }
    menus->tries_display = false;
    if (shell->playback != NULL) {
        audio_output_cut(&shell->audio);
        audio_output_keep_open(&shell->audio, false);
        renderer_free_uploads(shell->display.renderer);
        playback_close(shell->playback);
        shell->playback = NULL;
    }
    set_input(shell, menus->depth > 0 ? &menus->stack[menus->depth - 1].page : NULL);
}

void menus_clear(Shell *shell) {
    while (shell->menus.depth > 0) {
        pop(shell);
    }
}

void menus_close(Shell *shell) {
    if (shell->menus.depth > 1) {
        pop(shell);
    } else if (shell->menus.depth == 1 && shell->session != NULL) {
        pop(shell);
        phase_notify(shell, LIFECYCLE_MENU_CLOSED);
    }
}

Nanoseconds menus_update(Shell *shell) {
    OpenPage *open = shell_page(shell);
    // A minimised window cannot be put back as it was, so a display's trial ends once it is shown.
    if (open->page.kind->time_limit == 0 || !lifecycle_may_draw(shell->lifecycle)) {
        return NEVER;
    }
    const int32_t seconds = seconds_left(open);
    if (seconds <= 0) {
        menus_close(shell);
        return NEVER;
    }
    shell->frame.needs_redraw |= seconds != open->seconds_shown && !shell_is_interrupted(shell);
    open->seconds_shown = seconds;
    return open->closes_at - (seconds - 1) * SECOND;
}
