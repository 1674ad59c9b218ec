// The version, and the licences of what the program is made of.

#include "boardwalk/screens/pages.h"

#include "boardwalk/base/assets.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#include <string.h>

typedef struct Part {
    const char *name;
    const char *purpose;
    const char *licence;
    const char *text; // An asset.
} Part;

static const Part PARTS[] = {
    {"Boardwalk", TR_NOOP("Version {number}"), "MIT", "LICENSE"},
    {"SDL", TR_NOOP("Windows, input and sound"), "zlib", "third_party/licences/sdl2.txt"},
    {"glad", TR_NOOP("Finding OpenGL"), "CC0, Apache 2.0", "third_party/licences/glad.txt"},
    {"cglm", TR_NOOP("Vectors and matrices"), "MIT", "third_party/licences/cglm.txt"},
    {"stb", TR_NOOP("Pictures and letters"), "MIT", "third_party/licences/stb.txt"},
    {"libwebp", TR_NOOP("WebP pictures"), "BSD 3-clause", "third_party/licences/webp.txt"},
    {"Little CMS", TR_NOOP("Colour profiles"), "MIT", "third_party/licences/lcms2.txt"},
    {"cJSON", TR_NOOP("Saves and levels"), "MIT", "third_party/licences/cjson.txt"},
    {"zlib", TR_NOOP("Compression"), "zlib", "third_party/licences/zlib.txt"},
    {"Zstandard", TR_NOOP("Compressed maps"), "BSD 3-clause", "third_party/licences/zstd.txt"},
    {"Expat", TR_NOOP("Tiled maps"), "MIT", "third_party/licences/expat.txt"},
    {"inih", TR_NOOP("Settings"), "BSD 3-clause", "third_party/licences/inih.txt"},
    {"utf8proc", TR_NOOP("Text in any alphabet"), "MIT, Unicode",
     "third_party/licences/utf8proc.txt"},
    {"Emscripten", TR_NOOP("Running in a browser"), "MIT", "third_party/licences/emscripten.txt"},
    {"Lato", TR_NOOP("The text face"), "SIL OFL 1.1", "third_party/fonts/Lato-OFL.txt"},
    {"Lobster Two", TR_NOOP("The face of the signs"), "SIL OFL 1.1",
     "third_party/fonts/LobsterTwo-OFL.txt"},
    {"Noto Sans CJK", TR_NOOP("Chinese, Japanese and Korean"), "SIL OFL 1.1",
     "third_party/fonts/NotoSans-OFL.txt"},
};

// A licence's lines are broken for a wider page than ours, so only its paragraphs are kept.
static void reflow(Bytes *flowed, const char *text) {
    while (*text != '\0') {
        const size_t word = strcspn(text, " \t\r\n");
        const size_t gap = strspn(text + word, " \t\r\n");
        const char *newline = memchr(text + word, '\n', gap);
        const bool ends_paragraph =
            newline != NULL &&
            memchr(newline + 1, '\n', (size_t)(text + word + gap - newline - 1)) != NULL;
        const bool is_rule = word > 3 && strspn(text, "-=") == word;
        if (word > 0 && !is_rule) {
            bytes_append(flowed, text, word);
        }
        bytes_append(flowed, ends_paragraph ? "\n\n" : " ", ends_paragraph ? 2 : 1);
        text += word + gap;
    }
}

static void enter_licence(Page *page, const PageContext *context) {
    (void)context;
    reflow(&page->data, (const char *)asset_find(PARTS[page->choice].text)->data);
}

static Request run_licence(Ui *ui, Page *page, const PageContext *context) {
    (void)context;
    const Sheet sheet = sheet_begin(ui, PARTS[page->choice].name);
    sheet_scroll(ui, &sheet, false);
    widget_paragraph(ui, (const char *)page->data.data);
    return sheet_end(ui, &sheet) ? request_close() : (Request){0};
}

static const PageKind LICENCE_PAGE = {.run = run_licence, .enter = enter_licence};

static Request run_about(Ui *ui, Page *page, const PageContext *context) {
    (void)page;
    const Sheet sheet = sheet_begin(ui, tr("About"));
    Request request = {0};
    sheet_scroll(ui, &sheet, false);
    for (int32_t i = 0; i < (int32_t)COUNT_OF(PARTS); i++) {
        const Part *part = &PARTS[i];
        if (widget_list_row(
                ui, (ListRow){.title = part->name,
                              .detail = tr_format(part->purpose, arg_text(BOARDWALK_VERSION)).text,
                              .value = part->licence,
                              .mark = LIST_OPENS})) {
            request = request_open((Page){.kind = &LICENCE_PAGE, .choice = i});
        }
        if (i == 0) {
            widget_paragraph(
                ui, tr_format("Drawn by {renderer}", arg_text(context->renderer_name)).text);
            widget_heading(ui, tr("Made with"));
        }
    }
    return sheet_end(ui, &sheet) ? request_close() : request;
}

const PageKind ABOUT_PAGE = {.run = run_about};
