#include "seat.h"

#include "../name_entry.h"

#include "boardwalk/platform/browser.h"
#include "boardwalk/session/seating.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

Phrase seat_describe_controller(const Seat *seat) {
    static const char *const NAMES[] = {
        [CONTROLLER_SHARED] = "",
        [CONTROLLER_KEYBOARD] = TR_NOOP("Keyboard"),
        [CONTROLLER_MOUSE] = TR_NOOP("Mouse"),
        [CONTROLLER_PAD] = TR_NOOP("Gamepad"),
        [CONTROLLER_TOUCH] = TR_NOOP("Touch"),
    };
    if (seat->controller.kind == CONTROLLER_PHONE) {
        return tr_format("Phone {number}", arg_int(seat->controller.number + 1));
    }
    const char *name = NAMES[seat->controller.kind];
    return seat->gyro != GYRO_NONE ? tr_format("{device}, gyro", arg_message(name))
                                   : tr_phrase(name);
}

static Phrase name_gyro(const Seat *seat) {
    if (seat->gyro >= GYRO_PHONE) {
        return tr_format("Phone {number}", arg_int((int32_t)seat->gyro - GYRO_PHONE + 1));
    }
    const char *own = seat->controller.kind == CONTROLLER_PAD
                          ? tr_in("gyroscope", "The gamepad’s")
                          : tr_in("gyroscope", "This machine’s");
    return phrase("%s", seat->gyro == GYRO_OWN ? own : tr_in("gyroscope", "None"));
}

// Phones are offered only if there is a server for them.
static void run_gyro(Ui *ui, const PageContext *context, Seat *seat) {
    const bool has_server = context->settings->motion.source == MOTION_DSU;
    int32_t gyro = (int32_t)seat->gyro;
    if (widget_choice(ui, tr("Gyroscope"), name_gyro(seat).text,
                      has_server ? GYRO_COUNT : GYRO_PHONE, &gyro)) {
        seat->gyro = (Gyro)gyro;
    }
    ui_hint(ui, has_server || browser_is_host()
                    ? tr("Point it at the screen like a light gun.")
                    : tr("Point it like a light gun. For phones, see Settings, Motion."));
}

static Request accept_name(const Page *page, const PageContext *context) {
    Request request = name_entry_add_player(page, context);
    if (request.pages_to_close > 0) {
        context->party->party.seats[page->choice].profile = context->profiles->highest_number + 1;
        request.pages_to_close++;
    }
    return request;
}

// A player has one seat, so any other that was theirs goes to a guest.
static void give_seat(Party *party, int32_t seat, int32_t profile) {
    for (int32_t other = 0; other < party->count; other++) {
        if (party->seats[other].profile == profile) {
            party->seats[other].profile = GUEST_PROFILE;
        }
    }
    party->seats[seat].profile = profile;
}

static Request run_names(Ui *ui, const PageContext *context, int32_t seat) {
    const Profiles *profiles = context->profiles;
    Party *party = &context->party->party;
    Request request = {0};
    widget_heading(ui, tr("Who is this?"));
    for (int32_t place = -1; place < profiles->count; place++) {
        const int32_t number = place < 0 ? GUEST_PROFILE : profiles->list[place].number;
        const Phrase name =
            place < 0 ? tr_phrase("A guest") : profile_shown_name(&profiles->list[place]);
        const bool is_current = number == party->seats[seat].profile;
        if (widget_list_row(ui, (ListRow){.title = name.text,
                                          .mark = is_current ? LIST_CURRENT : LIST_PLAIN})) {
            give_seat(party, seat, number);
            request = request_close();
        }
        ui_hint(ui, tr("A player brings their own name, buttons and aim settings."));
    }
    if (profiles->count < MAX_PROFILES &&
        widget_list_row(ui, (ListRow){.title = tr("New player"), .mark = LIST_OPENS})) {
        Page entry = name_entry_page("", accept_name);
        entry.choice = seat;
        request = request_open(entry);
    }
    return request;
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    Party *party = &context->party->party;
    Seat *seat = &party->seats[page->choice];
    const ControllerKind kind = seat->controller.kind;
    Sheet sheet = sheet_begin(ui, tr_format("Seat {number}", arg_int(page->choice + 1)).text);
    const bool leaves = widget_button(ui, sheet.corner, tr("Leave"));
    ui_hint(ui, tr("Gives up this seat."));
    sheet_scroll(ui, &sheet, true);
    ui_default_focus(ui);
    if (party->style != PARTY_TURNS && kind != CONTROLLER_SHARED && kind != CONTROLLER_PHONE) {
        run_gyro(ui, context, seat);
    }
    const Request request = run_names(ui, context, page->choice);
    if (leaves) {
        seating_remove(party, page->choice);
    }
    return sheet_end(ui, &sheet) || leaves ? request_close() : request;
}

const PageKind SEAT_PAGE = {.run = run};
