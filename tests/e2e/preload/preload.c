// A library that gives the real game the hardware that a test machine lacks:
//
//     mkfifo commands
//     PRELOAD_FIFO=commands LD_PRELOAD=build/test/tests/e2e/libpreload.so build/test/boardwalk &
//     echo plug > commands
//
// Each line of the FIFO is one command:
//
//     select NUMBER         the commands below are for this pad, 0 or 1. At first it is 0
//     plug, unplug          a game controller
//     press NAME            a button goes down: a, b, start, dpleft, rightshoulder, as SDL has them
//     release NAME          and up again
//     axis NAME VALUE       leftx, lefty, rightx, righty: -1 to 1, with right and down positive;
//                           lefttrigger, righttrigger: 0 to 1
//     spin DEGREES          if its gyroscope is on, it reports a second of turning right by so much
//     touch FINGER X Y      a numbered finger lands, at shares of the window's width and height
//     drag FINGER X Y       moves
//     lift FINGER X Y       and leaves
//     sweep COUNT           a fast mouse moves right, one count a report and 8000 reports a second
//     suspend, resume       the events of a system that sends programs to the background
//     jump HOURS            the calendar clock leaps, as it does when the machine has slept
//     drop PATH             a file is dropped on the window
//     watch 1 X Y           a frame is drawn, and from then on this pixel of each is read
//     nudge COUNTS          the mouse moves right just as the game's next sleep ends, and the
//                           pixel is read for the last time in the frame that follows
//     redraw                a frame is drawn
//     snapshot              the latest frame's widgets are written to a file: see snapshot.h
//     read                  nothing but the reply
//
// With PRELOAD_EARLY_SIGTERM set, that signal comes just before SDL starts.
//
// The reply is a line on stderr:
//
//     preload: 120 frames, 3 rumbles, pointer 1, awake 1, pixel 14213d, gyroscope 0, ...
//
// It has the totals so far, whether the game has the pointer and holds off the screen saver, the
// pixel, and whether the gyroscope is on. Then come whether the game asks for a PlayStation pad's
// extended reports and for Windows' fast timer, and how often it has opened the audio device. The
// rumbles and the gyroscope are those of the pad that is selected. Like a real pad's, its changes
// are seen only when the game polls, one change a poll. Between commands the library costs no
// wake-ups.
#include "original.h"
#include "snapshot.h"

#include "boardwalk/canvas/canvas.h"

#include <SDL.h>
#include <SDL_opengl.h>

#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum {
    SECONDS_PER_HOUR = 3600,
    TOUCH_SCREEN = 1,
    SPIN_STEPS = 10,
    PADS = 2,
    // sdl2-compat crashes on a pushed SDL_DROPFILE, so a drop goes through the queue as this.
    QUEUED_DROP = SDL_USEREVENT + 1,
};

typedef struct Pad {
    SDL_Joystick *joystick;
    atomic_int rumbles;
    atomic_bool gyroscope_on;
} Pad;

typedef struct Command Command;

typedef struct CommandKind {
    const char *name;
    int argument_count;
    bool waits_for_poll;
    void (*run)(const Command *command);
    Uint32 code;
} CommandKind;

struct Command {
    const CommandKind *kind;
    char argument[200];
    float numbers[2];
    Pad *pad;
};

static atomic_int frames;
static atomic_int seconds_jumped;
static atomic_int watched_thousandths[2];
static atomic_uint watched_color;
static atomic_int counts_to_nudge;
static bool has_nudged;
static atomic_bool extended_reports;
static atomic_bool fast_timer = true;
static atomic_int audio_devices;
static int pad_queue[2] = {-1, -1};
static Snapshot snapshot;
static pthread_mutex_t snapshot_lock = PTHREAD_MUTEX_INITIALIZER;
static Pad pads[PADS];
static Pad *selected_pad = pads;

static int SDLCALL count_rumble(void *pad, Uint16 low_motor, Uint16 high_motor) {
    ((Pad *)pad)->rumbles += low_motor > 0 || high_motor > 0;
    return 0;
}

static void select_pad(const Command *command) {
    selected_pad = &pads[SDL_atoi(command->argument) != 0];
}

static void plug(const Command *command) {
    const SDL_VirtualJoystickDesc description = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .naxes = SDL_CONTROLLER_AXIS_MAX,
        .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
        .userdata = command->pad,
        .Rumble = count_rumble,
    };
    if (command->pad->joystick == NULL) {
        command->pad->joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    }
}

static void unplug(const Command *command) {
    Pad *pad = command->pad;
    const SDL_JoystickID id = SDL_JoystickInstanceID(pad->joystick);
    SDL_JoystickClose(pad->joystick);
    pad->joystick = NULL;
    pad->gyroscope_on = false;
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == id) {
            SDL_JoystickDetachVirtual(i);
        }
    }
}

static void set_button(const Command *command) {
    SDL_JoystickSetVirtualButton(command->pad->joystick,
                                 SDL_GameControllerGetButtonFromString(command->argument),
                                 (Uint8)command->kind->code);
}

static void set_axis(const Command *command) {
    const SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(command->argument);
    // A trigger rests at one end of its axis.
    const float value =
        axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 2 * command->numbers[0] - 1 : command->numbers[0];
    SDL_JoystickSetVirtualAxis(command->pad->joystick, axis,
                               (Sint16)(value * SDL_JOYSTICK_AXIS_MAX));
}

static void push_sensor(const Pad *pad, SDL_SensorType type, float about_y, Uint64 time_us) {
    SDL_PushEvent(&(SDL_Event){.csensor = {.type = SDL_CONTROLLERSENSORUPDATE,
                                           .which = SDL_JoystickInstanceID(pad->joystick),
                                           .sensor = type,
                                           .data = {0.0F, about_y, 0.0F},
                                           .timestamp_us = time_us}});
}

static void spin(const Command *command) {
    const float radians = (float)(-SDL_atof(command->argument) * M_PI / 180.0);
    for (Uint64 step = 0; command->pad->gyroscope_on && step <= SPIN_STEPS; step++) {
        const Uint64 time_us = 1 + step * 1000000 / SPIN_STEPS;
        push_sensor(command->pad, SDL_SENSOR_GYRO, radians, time_us);
        push_sensor(command->pad, SDL_SENSOR_ACCEL, SDL_STANDARD_GRAVITY, time_us);
    }
}

static void push_finger(const Command *command) {
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = command->kind->code,
                                           .touchId = TOUCH_SCREEN,
                                           .fingerId = SDL_atoi(command->argument),
                                           .x = command->numbers[0],
                                           .y = command->numbers[1],
                                           .pressure = 1.0F}});
}

static void sweep(const Command *command) {
    for (int report = 1; report <= SDL_atoi(command->argument); report++) {
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = 1}});
        if (report % 8 == 0) {
            SDL_Delay(1);
        }
    }
}

// SDL numbers each "did" event next after its "will" event.
static void push_will_and_did(const Command *command) {
    SDL_PushEvent(&(SDL_Event){.type = command->kind->code});
    SDL_PushEvent(&(SDL_Event){.type = command->kind->code + 1});
}

static void jump(const Command *command) {
    seconds_jumped += SDL_atoi(command->argument) * SECONDS_PER_HOUR;
}

static void drop(const Command *command) {
    char *path = NULL;
    // The receiver frees the path, so it must come from SDL's allocator.
    SDL_asprintf(&path, "%s", command->argument);
    if (SDL_PushEvent(&(SDL_Event){.user = {.type = QUEUED_DROP, .data1 = path}}) != 1) {
        SDL_free(path);
    }
}

static void redraw(const Command *command) {
    (void)command;
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
}

static void watch(const Command *command) {
    watched_thousandths[0] = (int)(1000 * command->numbers[0]);
    watched_thousandths[1] = (int)(1000 * command->numbers[1]);
    redraw(command);
}

static void write_snapshot(const Command *command) {
    (void)command;
    FILE *file = fopen(SNAPSHOT_PATH, "wbe");
    pthread_mutex_lock(&snapshot_lock);
    if (file == NULL || fwrite(&snapshot, sizeof snapshot, 1, file) != 1 || fclose(file) != 0) {
        perror(SNAPSHOT_PATH);
        abort();
    }
    pthread_mutex_unlock(&snapshot_lock);
}

static void nudge(const Command *command) {
    counts_to_nudge = SDL_atoi(command->argument);
}

static const CommandKind COMMANDS[] = {
    {"select", 1, false, select_pad, 0},
    {"plug", 0, true, plug, 0},
    {"unplug", 0, true, unplug, 0},
    {"press", 1, true, set_button, SDL_PRESSED},
    {"release", 1, true, set_button, SDL_RELEASED},
    {"axis", 2, true, set_axis, 0},
    {"spin", 1, true, spin, 0},
    {"touch", 3, false, push_finger, SDL_FINGERDOWN},
    {"drag", 3, false, push_finger, SDL_FINGERMOTION},
    {"lift", 3, false, push_finger, SDL_FINGERUP},
    {"suspend", 0, false, push_will_and_did, SDL_APP_WILLENTERBACKGROUND},
    {"resume", 0, false, push_will_and_did, SDL_APP_WILLENTERFOREGROUND},
    {"sweep", 1, false, sweep, 0},
    {"jump", 1, false, jump, 0},
    {"drop", 1, false, drop, 0},
    {"watch", 3, false, watch, 0},
    {"nudge", 1, false, nudge, 0},
    {"redraw", 0, false, redraw, 0},
    {"snapshot", 0, false, write_snapshot, 0},
    {"read", 0, false, NULL, 0},
};

static bool parse(const char *line, Command *command) {
    char name[16] = "";
    const int words = sscanf(line, "%15s %199s %f %f", name, command->argument,
                             &command->numbers[0], &command->numbers[1]);
    for (const CommandKind *kind = COMMANDS; kind < COMMANDS + SDL_arraysize(COMMANDS); kind++) {
        if (strcmp(name, kind->name) == 0 && words == 1 + kind->argument_count) {
            command->kind = kind;
            return true;
        }
    }
    return false;
}

static bool run_line(const char *line) {
    Command command = {.pad = selected_pad};
    if (!parse(line, &command)) {
        return false;
    }
    if (command.kind->waits_for_poll) {
        return write(pad_queue[1], &command, sizeof command) == sizeof command;
    }
    if (command.kind->run != NULL) {
        command.kind->run(&command);
    }
    return true;
}

static void reply(void) {
    fprintf(stderr,
            "preload: %d frames, %d rumbles, pointer %d, awake %d, pixel %06x, gyroscope %d, "
            "reports %d, timer %d, audio %d\n",
            frames, selected_pad->rumbles, SDL_GetRelativeMouseMode(), !SDL_IsScreenSaverEnabled(),
            watched_color, selected_pad->gyroscope_on, extended_reports, fast_timer, audio_devices);
}

static void *listen_to(void *fifo) {
    char line[128];
    while (fgets(line, sizeof line, fifo) != NULL) {
        if (run_line(line)) {
            reply();
        } else {
            fprintf(stderr, "the preloaded library cannot %s", line);
        }
    }
    return NULL;
}

// The thread starts here, and not at load, so that it inherits the game's blocked signals.
int SDL_Init(Uint32 flags) {
    if (getenv("PRELOAD_EARLY_SIGTERM") != NULL) {
        kill(getpid(), SIGTERM);
        // A thread that is waiting for it has the time to take it.
        nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
    }
    int (*original)(Uint32) = NULL;
    find_original("SDL_Init", &original);
    const int result = original(flags);

    const char *path = getenv("PRELOAD_FIFO");
    // Holding the writing end too keeps the FIFO from ending when a writer leaves.
    FILE *fifo = path == NULL ? NULL : fopen(path, "r+e");
    pthread_t thread;
    if (fifo == NULL || pipe2(pad_queue, O_NONBLOCK | O_CLOEXEC) != 0 ||
        pthread_create(&thread, NULL, listen_to, fifo) != 0) {
        fputs("the preloaded library cannot listen: PRELOAD_FIFO must name a FIFO\n", stderr);
        abort();
    }
    pthread_detach(thread);
    return result;
}

// SDL's hints may be read only by the thread that sets them.
SDL_bool SDL_SetHint(const char *name, const char *value) {
    SDL_bool (*original)(const char *, const char *) = NULL;
    find_original("SDL_SetHint", &original);
    const SDL_bool result = original(name, value);
    extended_reports = SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, SDL_FALSE) &&
                       SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, SDL_FALSE);
    fast_timer = SDL_GetHintBoolean(SDL_HINT_TIMER_RESOLUTION, SDL_TRUE);
    return result;
}

void SDL_PauseAudioDevice(SDL_AudioDeviceID dev, int pause_on) {
    void (*original)(SDL_AudioDeviceID, int) = NULL;
    find_original("SDL_PauseAudioDevice", &original);
    original(dev, pause_on);
    audio_devices += pause_on == 0;
}

int SDL_PollEvent(SDL_Event *event) {
    int (*original)(SDL_Event *) = NULL;
    find_original("SDL_PollEvent", &original);
    const int polled = original(event);
    if (polled != 0 && event != NULL && event->type == QUEUED_DROP) {
        *event = (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = event->user.data1}};
    }
    return polled;
}

void SDL_GameControllerUpdate(void) {
    Command command;
    // No hand is quick enough to press a button before the game has heard of the pad.
    if (!SDL_HasEvent(SDL_CONTROLLERDEVICEADDED) &&
        read(pad_queue[0], &command, sizeof command) == sizeof command) {
        command.kind->run(&command);
    }
    void (*original)(void) = NULL;
    find_original("SDL_GameControllerUpdate", &original);
    original();
}

void SDL_Delay(Uint32 ms) {
    void (*original)(Uint32) = NULL;
    find_original("SDL_Delay", &original);
    original(ms);
    const int counts = atomic_exchange(&counts_to_nudge, 0);
    if (counts != 0) {
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = counts}});
        has_nudged = true;
    }
}

// With PRELOAD_SCALED set, a display has half as many points as pixels, as on Windows.
int SDL_GetDisplayBounds(int displayIndex, SDL_Rect *rect) {
    int (*original)(int, SDL_Rect *) = NULL;
    find_original("SDL_GetDisplayBounds", &original);
    const int result = original(displayIndex, rect);
    if (getenv("PRELOAD_SCALED") != NULL) {
        rect->w /= 2;
        rect->h /= 2;
    }
    return result;
}

// SDL's virtual pads have no sensors.
SDL_bool SDL_GameControllerHasSensor(SDL_GameController *gamecontroller, SDL_SensorType type) {
    return gamecontroller != NULL && (type == SDL_SENSOR_GYRO || type == SDL_SENSOR_ACCEL);
}

int SDL_GameControllerSetSensorEnabled(SDL_GameController *gamecontroller, SDL_SensorType type,
                                       SDL_bool enabled) {
    for (Pad *pad = pads; pad < pads + PADS; pad++) {
        if (pad->joystick == SDL_GameControllerGetJoystick(gamecontroller) &&
            type == SDL_SENSOR_GYRO) {
            pad->gyroscope_on = enabled;
        }
    }
    return 0;
}

static void read_watched_pixel(SDL_Window *window) {
    void (*read_pixels)(GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *) = NULL;
    void *address = SDL_GL_GetProcAddress("glReadPixels");
    memcpy(&read_pixels, &address, sizeof address);
    SDL_Point size;
    Uint8 pixel[4];
    SDL_GL_GetDrawableSize(window, &size.x, &size.y);
    read_pixels(size.x * watched_thousandths[0] / 1000,
                size.y * (1000 - watched_thousandths[1]) / 1000, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                pixel);
    watched_color = (unsigned)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

static void keep_widgets(SDL_Window *window) {
    const Canvas *canvas = SDL_GetWindowData(window, "canvas");
    pthread_mutex_lock(&snapshot_lock);
    snapshot.viewport = canvas->viewport;
    snapshot.list = canvas->widgets;
    pthread_mutex_unlock(&snapshot_lock);
}

void SDL_GL_SwapWindow(SDL_Window *window) {
    keep_widgets(window);
    if (watched_thousandths[0] > 0) {
        read_watched_pixel(window);
    }
    if (has_nudged) {
        has_nudged = false;
        watched_thousandths[0] = 0;
    }
    void (*original)(SDL_Window *) = NULL;
    find_original("SDL_GL_SwapWindow", &original);
    original(window);
    frames++;
}

int clock_gettime(clockid_t clock_id, struct timespec *tp) {
    const int result = (int)syscall(SYS_clock_gettime, clock_id, tp);
    if (result == 0 && clock_id == CLOCK_REALTIME) {
        tp->tv_sec += seconds_jumped;
    }
    return result;
}

// SDL unloads the graphics driver as it quits. LeakSanitizer would then miss the driver's
// globals, and report everything that they point to.
int dlclose(void *handle) {
    (void)handle;
    return 0;
}
