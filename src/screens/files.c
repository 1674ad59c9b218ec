// The player's own files for a game, from its folder in the data folder.

#include "../shell/shell.h"

#include "boardwalk/base/assets.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    FILES_AT_ONCE = 50,
};

// Room for any name on any system.
typedef struct FileName {
    char text[768];
} FileName;

static const CustomFiles *custom_files(const Shell *shell) {
    return &shell->stall->session.game->info->custom_files;
}

static Path folder_of(const Shell *shell) {
    return path_join(&shell->data_folder, phrase("%ss", custom_files(shell)->noun).text);
}

static void note_file(void *context, const char *name) {
    Shell *shell = context;
    if (name[0] != '.' && stalls_for_file(&shell->stalls, name) == shell->stall) {
        FileName noted;
        text_format(noted.text, sizeof noted.text, "%s", name);
        bytes_append(&shell->menus.file_names, &noted, sizeof noted);
    }
}

static int compare_names(const void *first, const void *second) {
    const unsigned char *one = first;
    const unsigned char *other = second;
    while (*one != '\0' && tolower(*one) == tolower(*other)) {
        one++;
        other++;
    }
    return tolower(*one) - tolower(*other);
}

static void forget_files(Shell *shell) {
    bytes_free(&shell->menus.file_names);
}

static void list_files(Shell *shell) {
    const Path folder = folder_of(shell);
    Bytes *names = &shell->menus.file_names;
    forget_files(shell);
    folder_list(&folder, note_file, shell);
    if (names->size > 0) {
        qsort(names->data, names->size / sizeof(FileName), sizeof(FileName), compare_names);
    }
}

static void play_file(Shell *shell, const char *name) {
    const Path folder = folder_of(shell);
    shell->load.file = path_join(&folder, name);
    shell->load.new_game = menus_top(shell)->new_game;
    loading_begin(shell, LOAD_LISTED_FILE);
}

// A copy that is there already may have been edited, and stays.
static void play_starter(Shell *shell) {
    const Path folder = folder_of(shell);
    const char *const *starter = custom_files(shell)->starter;
    for (const char *const *path = starter; *path != NULL; path++) {
        const Asset *asset = asset_find(*path);
        const Path copy = path_join(&folder, path_file_name(*path));
        Error error;
        if (!file_exists(&copy) && !file_write(&copy, asset->data, asset->size, &error)) {
            warn(notices_warnings(&shell->notices), "%s", error.message);
            return;
        }
    }
    play_file(shell, path_file_name(starter[0]));
}

static const char *run_list(const Shell *shell, Page *page) {
    const Run *run = &shell->stall->session.save.run;
    const FileName *names = (const FileName *)shell->menus.file_names.data;
    const int32_t count = (int32_t)(shell->menus.file_names.size / sizeof(FileName));
    const int32_t leaves = (count + FILES_AT_ONCE - 1) / FILES_AT_ONCE;
    page->choice = page->choice < leaves ? page->choice : 0;
    if (leaves > 1) {
        widget_choice(&page->ui, "Page", phrase("%d of %d", page->choice + 1, leaves).text, leaves,
                      &page->choice);
    }
    const char *chosen = NULL;
    for (int32_t i = page->choice * FILES_AT_ONCE;
         i < count && i < (page->choice + 1) * FILES_AT_ONCE; i++) {
        const bool is_current = strcmp(names[i].text, run->custom.name) == 0;
        if (widget_list_row(&page->ui,
                            (ListRow){.title = names[i].text,
                                      .mark = is_current ? LIST_CURRENT : LIST_LEADS_ON})) {
            chosen = names[i].text;
        }
    }
    return chosen;
}

static void run_files(Shell *shell, Page *page) {
    Ui *ui = &page->ui;
    const char *noun = custom_files(shell)->noun;
    // How long the advice and the list are is known once they have been laid out.
    const Sheet sheet =
        sheet_begin_short(ui, phrase("Your %.32ss", phrase_capitalised(noun).text).text,
                          ui->laid_out ? ui->scroll.content_height : INFINITY, false);
    Error advice;
    error_set(&advice, "Drop a %s on this window, or put it in this folder:\n%s", noun,
              folder_of(shell).text);
    widget_paragraph(ui, advice.message);
    const char *chosen = run_list(shell, page);
    const bool starts =
        custom_files(shell)->starter != NULL &&
        widget_list_row(
            ui, (ListRow){.title = phrase("The starter %s", noun).text,
                          .detail = "Copies it to that folder for you to change, and plays it.",
                          .mark = LIST_LEADS_ON});
    if (widget_button(ui, ui_strip(ui, WIDGET_BUTTON_HEIGHT), "Look in the folder again")) {
        list_files(shell);
        ui->laid_out = false;
    }

    if (sheet_end(ui, &sheet)) {
        menus_close(shell);
    } else if (chosen != NULL) {
        play_file(shell, chosen);
    } else if (starts) {
        play_starter(shell);
    }
}

static const PageKind FILES_PAGE = {.run = run_files, .leave = forget_files};

void files_page_open(Shell *shell, NewGameRequest new_game) {
    const Path folder = folder_of(shell);
    Error error;
    if (!folder_create(&folder, &error)) {
        warn(notices_warnings(&shell->notices), "%s", error.message);
    }
    list_files(shell);
    menus_open(shell, (Page){.kind = &FILES_PAGE, .new_game = new_game});
}
