// The pages that a game supplies for itself.

#include "../labels.h"
#include "../shell.h"

void game_page_run(Shell *shell, Ui *ui, GamePage screen, int32_t *mode) {
    const Device device = input_last_device(shell->input);
    const Situation situation = booth_situation(&shell->stall->booth, device);
    // Whoever holds the mouse has the other hand on the keys.
    const Device keys = device == DEVICE_MOUSE ? DEVICE_KEYBOARD : device;
    Visit visit = {.ui = ui, .situation = &situation};
    visit.mode = mode;
    visit.restart_key = label_shortcut(ACTION_RETRY, &shell->settings, keys);
    visit.advice = phrase("%s", guard_advice(&shell->guard));
    cards_grant(shell, screen(&visit));
}

static void run(Shell *shell, Page *page) {
    game_page_run(shell, &page->ui, page->screen, &page->choice);
}

static const PageKind GAME_PAGE = {.run = run};

void game_page_open(Shell *shell, GamePage screen, int32_t mode) {
    menus_open(shell, (Page){.kind = &GAME_PAGE, .screen = screen, .choice = mode});
}
