#include "shell.h"

#include "boardwalk/platform/keys.h"

Page *menus_top(Shell *shell) {
    Menus *menus = &shell->menus;
    return shell->lifecycle.phase == PHASE_MENU ? &menus->pages[menus->depth - 1] : NULL;
}

bool menus_show(const Shell *shell, const PageKind *kind) {
    const Menus *menus = &shell->menus;
    return shell->lifecycle.phase == PHASE_MENU && menus->pages[menus->depth - 1].kind == kind;
}

static void set_input(Shell *shell, PageInput input, Device listened_to) {
    input_set_typing(shell->input, input == PAGE_TYPES);
    keys_set_typing(input == PAGE_TYPES);
    input_listen(shell->input, input == PAGE_LISTENS ? listened_to : DEVICE_COUNT);
    shell->needs_paint = true;
}

void menus_open(Shell *shell, Page opened) {
    Menus *menus = &shell->menus;
    if (menus->depth == MAX_PAGES) {
        return;
    }
    Page *page = &menus->pages[menus->depth++];
    *page = opened;
    if (page->kind->enter != NULL) {
        page->kind->enter(shell, page);
    }
    page->closes_at =
        page->kind->seconds_open > 0 ? clock_now() + page->kind->seconds_open * SECOND : NEVER;
    set_input(shell, page->kind->input,
              page->setting != NULL ? setting_device(page->setting) : DEVICE_COUNT);
    shell_notify(shell, LIFECYCLE_MENU_OPENED);
}

static void pop(Shell *shell) {
    const PageKind *kind = shell->menus.pages[--shell->menus.depth].kind;
    if (kind->leave != NULL) {
        kind->leave(shell);
    }
    set_input(shell, PAGE_NAVIGATES, DEVICE_COUNT);
}

void menus_clear(Shell *shell) {
    while (shell->menus.depth > 0) {
        pop(shell);
    }
}

void menus_close(Shell *shell) {
    if (shell->menus.depth > 1) {
        pop(shell);
    } else if (shell->stall != NULL) {
        pop(shell);
        shell_notify(shell, LIFECYCLE_MENU_CLOSED);
    } else if (menus_show(shell, &REPLAY_PAGE)) {
        shell_notify(shell, LIFECYCLE_QUIT);
    }
}

bool menus_run_entry(Shell *shell, Page *page) {
    const EntryResult result = entry_run(&page->ui, &shell->menus.entry);
    if (result == ENTRY_WANTS_PASTE) {
        entry_insert(&shell->menus.entry, keys_clipboard().text);
    } else if (result == ENTRY_CANCELLED) {
        menus_close(shell);
    }
    return result == ENTRY_DONE;
}

int32_t menus_seconds_left(Shell *shell) {
    return (int32_t)((menus_top(shell)->closes_at - clock_now() + SECOND - 1) / SECOND);
}

Nanoseconds menus_update(Shell *shell) {
    Page *page = menus_top(shell);
    // A window that is minimised cannot be put back as it was, so its trial ends when it is shown.
    if (page == NULL || page->closes_at == NEVER || !lifecycle_may_draw(shell->lifecycle)) {
        return NEVER;
    }
    const int32_t seconds = menus_seconds_left(shell);
    if (seconds <= 0) {
        menus_close(shell);
        return NEVER;
    }
    shell->needs_paint |= seconds != page->seconds_shown && shell->lifecycle.interruptions == 0;
    page->seconds_shown = seconds;
    return page->closes_at - (seconds - 1) * SECOND;
}
