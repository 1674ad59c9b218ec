#include "boardwalk/prizes/catalogue.h"

#include "boardwalk/sim/archive.h"

#include <stdlib.h>

enum {
    HIGHEST_PRICE = 10000,
};

const char *const PRIZE_KIND_IDS[] = {"gun", "ball", "shell", "frame", "plush", NULL};

static void read_prize(Archive *archive, const Phrase *uses, Prize *prize) {
    archive_open(archive, NULL);
    archive_text(archive, "id", prize->id, sizeof prize->id);
    archive_text(archive, "name", prize->name, sizeof prize->name);
    prize->kind = (PrizeKind)archive_choice(archive, "kind", prize->kind, PRIZE_KIND_IDS);
    if (prize->kind == PRIZE_PLUSH) {
        archive_text(archive, "winning", prize->winning, sizeof prize->winning);
        archive_int(archive, "least", &prize->least, 1, INT32_MAX);
        archive_text(archive, "feat", prize->about.text, sizeof prize->about.text);
    } else {
        archive_int(archive, "price", &prize->price, 1, HIGHEST_PRICE);
        prize->about = uses[prize->kind];
    }
    archive_close_strictly(archive);
}

static void read_catalogue(Archive *archive, void *context) {
    PrizeCatalogue *catalogue = context;
    archive_open_list(archive, "pay", &catalogue->payment_count, 1, MAX_WINNINGS);
    for (int32_t i = 0; i < catalogue->payment_count; i++) {
        Payment *payment = &catalogue->payments[i];
        archive_open(archive, NULL);
        archive_text(archive, "winning", payment->winning, sizeof payment->winning);
        archive_int(archive, "tickets", &payment->tickets, 1, HIGHEST_PRICE);
        archive_close_strictly(archive);
    }
    archive_close(archive);
    Phrase uses[PRIZE_PLUSH] = {{{0}}};
    archive_open(archive, "uses");
    for (size_t kind = 0; kind < PRIZE_PLUSH; kind++) {
        archive_text(archive, PRIZE_KIND_IDS[kind], uses[kind].text, sizeof uses[kind].text);
    }
    archive_close_strictly(archive);
    archive_open_list(archive, "prizes", &catalogue->prize_count, 1, MAX_PRIZES);
    for (int32_t i = 0; i < catalogue->prize_count; i++) {
        read_prize(archive, uses, &catalogue->prizes[i]);
    }
    archive_close(archive);
}

void prize_catalogue_load(PrizeCatalogue *catalogue) {
    Error error;
    *catalogue = (PrizeCatalogue){0};
    if (!archive_read_asset("assets/prizes/prizes.json", read_catalogue, catalogue, &error)) {
        fatal("%s", error.message);
    }
}

int32_t prize_tickets_for(const PrizeCatalogue *catalogue, const Winnings *winnings) {
    int32_t tickets = 0;
    for (int32_t i = 0; i < catalogue->payment_count; i++) {
        const Payment *payment = &catalogue->payments[i];
        tickets += payment->tickets * winnings_count(winnings, payment->winning);
    }
    return tickets;
}

bool prize_is_won(const Prize *prize, const Winnings *winnings) {
    return winnings_count(winnings, prize->winning) >= prize->least;
}

Phrase prize_asset(const char *id, const char *ending) {
    return phrase("assets/prizes/%s%s", id, ending);
}

typedef struct NamedColor {
    const char *name;
    char text[sizeof "#RRGGBB"];
} NamedColor;

static void read_color(Archive *archive, void *context) {
    NamedColor *color = context;
    archive_text(archive, color->name, color->text, sizeof color->text);
}

int32_t prize_color(const char *id, const char *name) {
    NamedColor color = {.name = name};
    Error error;
    if (!archive_read_asset(prize_asset(id, ".json").text, read_color, &color, &error)) {
        fatal("%s", error.message);
    }
    return (int32_t)strtol(color.text + 1, NULL, 16);
}
