#include "boardwalk/input/motion_link.h"

#include "boardwalk/platform/sensors.h"

#include <string.h>

#define RENEWAL_INTERVAL SECOND
#define CALLING_INTERVAL (200 * MILLISECOND)
#define ANSWER_LIFETIME (500 * MILLISECOND)
#define LOOKUP_INTERVAL (3 * SECOND)

enum {
    LONGEST_PACKET = 1500,
    // A flood must not hold up the frame.
    MOST_PACKETS_A_FRAME = 4096,
};

static void take_sample(MotionLink *link, Input *input, const MotionSample *sample,
                        Nanoseconds now) {
    if (motion_handle(input, *sample, clock_seconds(now))) {
        calibration_add(&link->calibration, sample, clock_seconds(now));
    }
}

void motion_link_sense(MotionLink *link, Input *input, const MotionSample *sample,
                       Nanoseconds now) {
    if (link->source == MOTION_SENSORS) {
        take_sample(link, input, sample, now);
    }
}

static bool is_live(Input *input, Nanoseconds now) {
    motion_update(input, clock_seconds(now));
    return motion_reading(input, &(MotionSample){0});
}

static bool asks_again(MotionLink *link, Nanoseconds interval, Nanoseconds now) {
    const bool is_due = link->asked_at == 0 || now - link->asked_at >= interval;
    link->asked_at = is_due ? now : link->asked_at;
    return is_due;
}

static LinkState run_sensors(MotionLink *link, Input *input, Nanoseconds now) {
    if (link->pad != input_pad(input)) {
        link->pad = input_pad(input);
        link->asked_at = 0;
    }
    const bool has_started = link->asked_at != 0;
    if (has_started && is_live(input, now)) {
        return LINK_LIVE;
    }
    if (asks_again(link, RENEWAL_INTERVAL, now)) {
        link->has_sensors = sensors_start(link->pad);
    }
    return link->has_sensors ? LINK_SILENT_SENSORS : LINK_NO_SENSORS;
}

static void look_up(MotionLink *link, const char *server, Nanoseconds now) {
    Address address;
    udp_destroy(link->udp);
    link->udp = address_parse(server, &address) ? udp_create(&address) : NULL;
    link->server = phrase("%s", server);
    link->client = link->client != 0 ? link->client : (uint32_t)now;
}

static void receive(MotionLink *link, Input *input, Nanoseconds now) {
    uint8_t bytes[LONGEST_PACKET];
    size_t size = 0;
    for (int32_t count = 0;
         count < MOST_PACKETS_A_FRAME && udp_receive(link->udp, bytes, sizeof bytes, &size);
         count++) {
        DsuPacket packet;
        if (!dsu_parse(bytes, size, &packet)) {
            continue;
        }
        link->answered_at = now;
        if (link->listener.hear != NULL) {
            link->listener.hear(link->listener.context, &packet, now);
        }
        if (dsu_stream_accept(&link->stream, &packet, clock_seconds(now))) {
            take_sample(link, input, &packet.sample, now);
        }
    }
}

static void request(MotionLink *link, DsuMessage message) {
    udp_send(link->udp, dsu_request(message, link->client).bytes, DSU_REQUEST_SIZE);
}

static LinkState converse(MotionLink *link, Input *input, Nanoseconds now) {
    receive(link, input, now);
    const bool live = is_live(input, now);
    if (asks_again(link, live ? RENEWAL_INTERVAL : CALLING_INTERVAL, now)) {
        request(link, DSU_DATA);
        request(link, DSU_SLOT_LIST);
    }
    if (live) {
        return LINK_LIVE;
    }
    const bool answers = link->answered_at != 0 && now - link->answered_at < ANSWER_LIFETIME;
    return answers ? LINK_NO_DEVICE : LINK_NO_ANSWER;
}

static LinkState run_server(MotionLink *link, Input *input, Nanoseconds now) {
    if (link->udp == NULL) {
        return LINK_NO_ADDRESS;
    }
    switch (udp_open(link->udp)) {
    case UDP_OPEN:
        return converse(link, input, now);
    case UDP_LOOKING_UP:
        return link->state == LINK_UNKNOWN_HOST ? LINK_UNKNOWN_HOST : LINK_LOOKING_UP;
    case UDP_UNKNOWN_HOST:
        if (asks_again(link, LOOKUP_INTERVAL, now)) {
            look_up(link, link->server.text, now);
        }
        return LINK_UNKNOWN_HOST;
    default:
        return LINK_UNREACHABLE;
    }
}

void motion_link_run(MotionLink *link, const MotionSettings *settings, Input *input,
                     Nanoseconds now) {
    const bool has_moved =
        settings->source == MOTION_DSU && strcmp(settings->server, link->server.text) != 0;
    if (has_moved || settings->source != link->source) {
        motion_link_stop(link);
        input_reset_motion(input);
        link->source = settings->source;
    }
    if (has_moved) {
        look_up(link, settings->server, now);
    }
    if (link->source == MOTION_OFF) {
        return;
    }
    link->stream.slot = settings->slot == MOTION_ANY_SLOT ? DSU_ANY_SLOT : settings->slot - 1;
    const LinkState state =
        link->source == MOTION_DSU ? run_server(link, input, now) : run_sensors(link, input, now);
    link->state_since = state != link->state ? now : link->state_since;
    link->state = state;
}

void motion_link_stop(MotionLink *link) {
    if (link->source == MOTION_SENSORS) {
        sensors_stop();
    }
    if (link->udp != NULL) {
        udp_close(link->udp);
    }
    *link = (MotionLink){.server = link->server,
                         .udp = link->udp,
                         .client = link->client,
                         .listener = link->listener};
}

void motion_link_destroy(MotionLink *link) {
    motion_link_stop(link);
    udp_destroy(link->udp);
    *link = (MotionLink){0};
}

// Each names the server before the slot, if it names them at all.
static const char *message_for(const MotionLink *link) {
    switch (link->state) {
    case LINK_OFF:
        return TR_NOOP("Motion is off");
    case LINK_NO_SENSORS:
        return TR_NOOP("No gamepad or sensor here has motion");
    case LINK_SILENT_SENSORS:
        return TR_NOOP("Waiting for the motion sensors");
    case LINK_NO_ADDRESS:
        return TR_NOOP("The motion server needs an address");
    case LINK_LOOKING_UP:
        return TR_NOOP("Looking up {server}");
    case LINK_UNKNOWN_HOST:
        return TR_NOOP("Cannot find the name {server}");
    case LINK_UNREACHABLE:
        return TR_NOOP("No network leads to {server}");
    case LINK_NO_ANSWER:
        return TR_NOOP("No motion server answers at {server}");
    case LINK_NO_DEVICE:
        return TR_NOOP("{server} answers, but sends no motion");
    default:
        return link->source == MOTION_DSU ? TR_NOOP("Connected to {server}, slot {slot}")
                                          : TR_NOOP("Reading the motion sensors");
    }
}

Phrase motion_link_describe(const MotionLink *link) {
    return tr_format(message_for(link), arg_text(link->server.text),
                     arg_int(link->stream.latest.slot + 1));
}

void motion_link_report(const MotionLink *link, Warnings warnings) {
    warn_tr_format(warnings, message_for(link), arg_text(link->server.text),
                   arg_int(link->stream.latest.slot + 1));
}
