// The prize shelf, and the card of one prize.

#include "boardwalk/base/integer.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/screens/labels.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#define NARROWEST_PLACE 92.0F
#define TALLEST_PRIZE 104.0F
#define CARD_PICTURE 168.0F
#define TICKET_ASPECT 1.6F
#define PLANK_HEIGHT 44.0F
// In the picture of a plank, as shares of its height: where prizes stand, and the middle of its
// edge.
#define PLANK_TOP 0.2F
#define PLANK_EDGE 0.57F
#define GAP 8.0F

static const char *const HEADINGS[] = {
    [PRIZE_GUN] = TR_NOOP("Guns, for tickets from medals, secrets and dailies"),
    [PRIZE_BALL] = TR_NOOP("Balls"),
    [PRIZE_SHELL] = TR_NOOP("Shells"),
    [PRIZE_FRAME] = TR_NOOP("Frames"),
    [PRIZE_PLUSH] = TR_NOOP("Plush toys, for feats"),
};

// How a prize stands with the player.
typedef struct Holding {
    bool is_owned;
    bool is_in_use;
    int32_t progress; // Towards a plush toy.
} Holding;

typedef struct Shelf {
    Ui *ui;
    const PageContext *context;
    Winnings winnings;
    int32_t tickets;
    Phrase hint;
    Request request;
} Shelf;

static Holding holding_of(const SessionList *sessions, const Winnings *winnings,
                          const Prize *prize) {
    if (prize->kind == PRIZE_PLUSH) {
        return (Holding){.is_owned = prize_is_won(prize, winnings),
                         .progress =
                             int_min(winnings_count(winnings, prize->winning), prize->least)};
    }
    const Purchase *purchase = wallet_find(&sessions->wallet, prize);
    return (Holding){.is_owned = purchase != NULL,
                     .is_in_use = purchase != NULL && purchase->is_in_use};
}

// A plush toy that is yet to be won waits in the shade.
static void draw_prize(Canvas *canvas, PictureCache *pictures, const Prize *prize, Holding holding,
                       Rect area) {
    const bool is_shaded = prize->kind == PRIZE_PLUSH && !holding.is_owned;
    if (prize->kind == PRIZE_PLUSH ? holding.is_owned : holding.is_in_use) {
        canvas_sprite(canvas, SPRITE_SOFT_SPOT, rect_inset(area, -0.2F * area.width),
                      color_fade(COLOR_BULB, 0.45F));
    }
    canvas_picture(canvas, pictures, prize_asset(prize->id, ".png").text, area,
                   is_shaded ? COLOR_RGB(0xA9AECB) : COLOR_WHITE);
}

typedef struct CardPicture {
    Canvas *canvas;
    PictureCache *pictures;
    const Prize *prize;
} CardPicture;

static void draw_card_picture(void *owner, Rect area) {
    const CardPicture *picture = owner;
    const vec2s middle = middle_of(area);
    draw_prize(picture->canvas, picture->pictures, picture->prize,
               (Holding){.is_owned = true, .is_in_use = true},
               rect_around(middle.x, middle.y, area.height, area.height));
}

// Back comes first, so that a stray press spends nothing.
static Request run_card(Ui *ui, Page *page, const PageContext *context) {
    const SessionList *sessions = context->sessions;
    const Prize *prize = &sessions->catalogue.prizes[page->choice];
    const Winnings winnings = sessions_winnings(sessions);
    const Holding holding = holding_of(sessions, &winnings, prize);
    const int32_t tickets = sessions_tickets(sessions);
    const bool is_plush = prize->kind == PRIZE_PLUSH;
    CardPicture picture = {ui->canvas, context->pictures, prize};
    Overlay overlay = {
        .title = phrase("%s", tr_in("prize", prize->name)),
        .picture = {.height = CARD_PICTURE, .draw = draw_card_picture, .owner = &picture},
        .choices = {tr("Back"), holding.is_in_use ? tr("Put it away") : tr("Use it")},
        .choice_count = !is_plush && (holding.is_owned || tickets >= prize->price) ? 2 : 1,
    };
    overlay.body = phrase("%s", tr_in("prize", prize->about.text));
    if (is_plush) {
        overlay_add_row(&overlay, holding.is_owned ? tr("Yours!") : tr("So far"),
                        widget_place_text(holding.progress, prize->least), holding.is_owned);
    } else if (!holding.is_owned) {
        overlay.choices[1] = tr("Buy it");
        overlay_add_row(&overlay, tr("Price"), label_tickets(prize->price), true);
        overlay_add_row(&overlay, tr("You have"), label_tickets(tickets), false);
    }
    const int32_t chosen = overlay_run(ui, &overlay);
    return (Request){.kind = chosen == 1 ? REQUEST_CHOOSE_PRIZE : REQUEST_NONE,
                     .pages_to_close = chosen != OVERLAY_NO_CHOICE,
                     .prize = prize};
}

static const PageKind PRIZE_PAGE = {.run = run_card};

// A ticket and a number, side by side.
static void draw_tickets(const Shelf *shelf, int32_t count, vec2s middle, Font font, Color color) {
    Canvas *canvas = shelf->ui->canvas;
    const Phrase number = phrase_grouped(count);
    const float height = 0.75F * text_line_height(font);
    const float width = height * TICKET_ASPECT;
    const float left = middle.x - (width + GAP / 2 + text_width(canvas, number.text, font)) / 2;
    canvas_picture(canvas, shelf->context->pictures, "assets/prizes/ticket.png",
                   (Rect){left, middle.y - height / 2, width, height}, COLOR_WHITE);
    text_draw(canvas, number.text, point(left + width + GAP / 2, middle.y),
              (TextStyle){font, color, .role = TEXT_UNSPOKEN});
}

static Phrase describe(const Prize *prize, Holding holding) {
    if (holding.is_owned) {
        return phrase("%s", holding.is_in_use ? tr("In use") : tr("Yours"));
    }
    return prize->kind == PRIZE_PLUSH ? widget_place_text(holding.progress, prize->least)
                                      : label_tickets(prize->price);
}

static void run_prize(Shelf *shelf, int32_t index, Rect place) {
    Ui *ui = shelf->ui;
    const SessionList *sessions = shelf->context->sessions;
    const Prize *prize = &sessions->catalogue.prizes[index];
    const Holding holding = holding_of(sessions, &shelf->winnings, prize);
    const ItemState item = ui_item(ui, place, ROLE_BUTTON, tr_in("prize", prize->name));
    const float plank = place.y + place.height - PLANK_HEIGHT;
    const float size = (place.height - PLANK_HEIGHT - GAP) * (1.0F + 0.08F * item.highlight);
    const vec2s label = point(middle_of(place).x, plank + PLANK_EDGE * PLANK_HEIGHT);
    const Rect tag = rect_around(label.x, label.y, 88.0F, 24.0F);
    const Phrase words = describe(prize, holding);
    ui->widget->value = words;
    canvas_fill(ui->canvas, (Rect){place.x, place.y, place.width, plank - place.y}, 12.0F,
                color_fade(COLOR_CANVAS, 0.1F * item.highlight));
    draw_prize(ui->canvas, shelf->context->pictures, prize, holding,
               (Rect){label.x - size / 2, plank + PLANK_TOP * PLANK_HEIGHT - size, size, size});
    canvas_fill(ui->canvas, tag, 8.0F, COLOR_NIGHT);
    canvas_outline(ui->canvas, tag, 8.0F, 2.0F, color_fade(COLOR_BULB, item.highlight));
    if (holding.is_owned || prize->kind == PRIZE_PLUSH) {
        text_draw_fitted(ui->canvas, words.text, label, tag.width - GAP,
                         text_centred(FONT_SMALL, holding.is_owned ? COLOR_SUCCESS : COLOR_MIST));
    } else {
        draw_tickets(shelf, prize->price, label, FONT_SMALL,
                     prize->price <= shelf->tickets ? COLOR_BULB : COLOR_MIST);
    }
    if (item.focused) {
        shelf->hint = phrase("%s · %s", ui->widget->label.text, tr_in("prize", prize->about.text));
        ui->hint = shelf->hint.text;
    }
    if (item.interaction.chosen) {
        shelf->request = request_open((Page){.kind = &PRIZE_PAGE, .choice = index});
    }
}

// Prizes of one kind, spread evenly over as few planks as will hold them.
static void run_planks(Shelf *shelf, int32_t first, int32_t count) {
    Ui *ui = shelf->ui;
    const float width = ui->scroll.view.width;
    const int32_t most = (int32_t)(width / NARROWEST_PLACE);
    const int32_t planks = (count + most - 1) / most;
    const int32_t columns = (count + planks - 1) / planks;
    const float height = fminf(width / (float)columns - GAP, TALLEST_PRIZE) + GAP + PLANK_HEIGHT;
    Rect row = {0};
    for (int32_t i = 0; i < count; i++) {
        if (i % columns == 0) {
            row = ui_strip(ui, height);
            canvas_picture(ui->canvas, shelf->context->pictures, "assets/prizes/plank.png",
                           (Rect){row.x, row.y + height - PLANK_HEIGHT, width, PLANK_HEIGHT},
                           COLOR_WHITE);
        }
        run_prize(shelf, first + i, widget_cell(row, i % columns, columns));
    }
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    (void)page;
    const PrizeCatalogue *catalogue = &context->sessions->catalogue;
    Shelf shelf = {.ui = ui,
                   .context = context,
                   .winnings = sessions_winnings(context->sessions),
                   .tickets = sessions_tickets(context->sessions)};
    const Sheet sheet = sheet_begin_wide(ui, tr("Prize Shelf"));
    // Four digits are wider than the corner.
    const vec2s middle = middle_of(sheet.corner);
    const bool is_compact = viewport_is_compact(ui->canvas->viewport);
    draw_tickets(&shelf, shelf.tickets, point(middle.x - (is_compact ? 0.0F : 2 * GAP), middle.y),
                 is_compact ? FONT_SMALL : FONT_LARGE, COLOR_BULB);
    canvas_narrate(ui->canvas, label_tickets(shelf.tickets).text);
    widget_list_add(&ui->canvas->widgets, ROLE_TEXT, sheet.corner, tr("Tickets"))->value =
        phrase("%d", shelf.tickets);
    sheet_scroll(ui, &sheet, true);
    int32_t first = 0;
    for (int32_t end = 1; end <= catalogue->prize_count; end++) {
        const PrizeKind kind = catalogue->prizes[first].kind;
        if (end == catalogue->prize_count || catalogue->prizes[end].kind != kind) {
            widget_heading(ui, tr(HEADINGS[kind]));
            run_planks(&shelf, first, end - first);
            first = end;
        }
    }
    return sheet_end(ui, &sheet) ? request_close() : shelf.request;
}

const PageKind SHELF_PAGE = {.run = run};
