// The pages that a game supplies for itself.

#include "../shell/shell.h"
#include "labels.h"

void game_page_run(Shell *shell, Ui *ui, GamePage screen, int32_t *mode) {
    const Device device = input_last_device(shell->input);
    const ViewContext context = session_view_context(&shell->stall->session, device);
    // Whoever holds the mouse has the other hand on the keys.
    const Device keys = device == DEVICE_MOUSE ? DEVICE_KEYBOARD : device;
    GamePageContext page = {.ui = ui, .context = &context};
    page.mode = mode;
    page.restart_key = label_shortcut(ACTION_RETRY, &shell->settings, keys);
    page.advice = phrase("%s", input_guard_advice(&shell->guard));
    cards_grant(shell, screen(&page));
}

static void run(Shell *shell, Page *page) {
    game_page_run(shell, &page->ui, page->screen, &page->choice);
}

static const PageKind GAME_PAGE = {.run = run};

void game_page_open(Shell *shell, GamePage screen, int32_t mode) {
    menus_open(shell, (Page){.kind = &GAME_PAGE, .screen = screen, .choice = mode});
}
