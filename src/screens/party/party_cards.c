#include "party_cards.h"

#include "boardwalk/art/party.h"

#define RISE_SECONDS 1.2F
#define PODIUM_HEIGHT 256.0F
#define WIDE_PODIUM_HEIGHT 336.0F

static void draw_table(void *owner, Rect area) {
    const PartyPicture *picture = owner;
    party_draw_table(picture->ui->canvas, &picture->context->session->save.run, NULL, area);
}

static float measure_table(void *owner, float width) {
    const PartyPicture *picture = owner;
    (void)width;
    return (float)picture->context->session->save.run.party.count * PARTY_TABLE_ROW;
}

static OverlayPicture table_of(PartyPicture *picture) {
    return (OverlayPicture){.draw = draw_table, .owner = picture, .measure = measure_table};
}

static void draw_podium(void *owner, Rect area) {
    const PartyPicture *picture = owner;
    const PageContext *context = picture->context;
    party_draw_podium(picture->ui->canvas, context->pictures, &context->session->save.run, area,
                      ui_intro_progress(picture->ui, RISE_SECONDS));
}

static void describe_turn_break(PartyPicture *picture, Card *card) {
    const Run *run = &picture->context->session->save.run;
    const int32_t next = run->turns.current + 1;
    *card = (Card){.overlay = {
                       .kicker = tr_format("Turn {number} of {total}", arg_int(next + 1),
                                           arg_int(run->party.count)),
                       .title = tr_format("Over to {name}",
                                          arg_text(party_seat_name(&run->party.seats[next]).text)),
                       .picture = table_of(picture),
                   }};
    card_add_choice(card, tr("Next turn"), INTENT_NEXT_TURN);
    card_add_choice(card, tr("Restart"), INTENT_ASK_RESTART);
}

static Phrase name_winner(const Run *run) {
    Standing standings[MAX_PLAYERS];
    int32_t winners = 0;
    for (int32_t seat = 0; seat < run->party.count; seat++) {
        standings[seat] = run_standing(run, seat);
    }
    Phrase title = {0};
    for (int32_t seat = 0; seat < run->party.count; seat++) {
        if (party_place(standings, run->party.count, seat) == 0) {
            title = winners++ == 0
                        ? tr_format("{name} Wins!",
                                    arg_text(party_seat_name(&run->party.seats[seat]).text))
                        : tr_phrase("A Dead Heat");
        }
    }
    return title;
}

// The team's score also has the bonuses, which belong to no one player.
static void describe_team(const Run *run, Overlay *overlay) {
    Record record = {0};
    run->rules->result(run->content, run->state, &record);
    int32_t bonuses = record.score;
    for (int32_t seat = 0; seat < run->party.count; seat++) {
        bonuses -= run_standing(run, seat).score;
    }
    overlay->title = tr_format("{score} Together", arg_int(record.score));
    if (bonuses > 0) {
        overlay->kicker = tr_format("With {points} in bonuses", arg_int(bonuses));
    }
}

static void describe_podium(PartyPicture *picture, Card *card) {
    const Run *run = &picture->context->session->save.run;
    const float height =
        overlay_may_widen(picture->ui->canvas->viewport) ? WIDE_PODIUM_HEIGHT : PODIUM_HEIGHT;
    *card =
        (Card){.overlay = {.title = name_winner(run),
                           .picture = {.height = height, .draw = draw_podium, .owner = picture}}};

    // The podium would have to shrink, and its names with it.
    if (viewport_is_compact(picture->ui->canvas->viewport)) {
        card->overlay.picture = table_of(picture);
    }
    if (run->party.style == PARTY_COOP) {
        describe_team(run, &card->overlay);
    }
    card_add_choice(card, tr("Play again"), INTENT_NEW_GAME);
}

void party_cards_describe(PartyPicture *picture, Card *card) {
    const Run *run = &picture->context->session->save.run;
    const bool takes_turns = party_takes_turns(&run->party);
    if (run_awaits_turn(run)) {
        describe_turn_break(picture, card);
    } else if (run->party.count > 0 && run_stage(run) == RUN_OVER &&
               card->intents[0] != INTENT_NEXT_LEVEL) {
        describe_podium(picture, card);
    } else if (takes_turns) {
        card->overlay.kicker = party_describe_turn(run);
    }
}
