#include "desktop.h"

#include "testing.h"
#include "waiting.h"

#include "boardwalk/base/memory.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SERVER_OPTIONS "-displayfd 3 -nolisten tcp -noreset 3>display >server.log 2>&1"

static pid_t start_server_with_outputs(void) {
    FILE *configuration = fopen("xorg.conf", "we");
    assert_non_null(configuration);
    fputs("Section \"ServerFlags\"\nOption \"AutoAddDevices\" \"off\"\nOption \"AutoAddGPU\" "
          "\"off\"\nEndSection\n"
          "Section \"Device\"\nIdentifier \"card\"\nDriver \"dummy\"\nVideoRam 16000\nEndSection\n"
          "Section \"Screen\"\nIdentifier \"screen\"\nDevice \"card\"\nDefaultDepth 24\n"
          "SubSection \"Display\"\nVirtual 2048 1024\nEndSubSection\nEndSection\n",
          configuration);
    fclose(configuration);
    // The wrapper on the PATH serves only a user at the console.
    return process_start(
        "/usr/lib/xorg/Xorg -config \"$PWD/xorg.conf\" -logfile \"$PWD/xorg.log\" " SERVER_OPTIONS);
}

static void add_second_display(void) {
    static const char *const STEPS[] = {
        "--output DUMMY0 --mode 1024x768 --primary", "--addmode DUMMY1 800x600",
        "--output DUMMY1 --mode 800x600 --right-of DUMMY0", "--query"};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        assert_int_equal(process_run("xrandr %s", STEPS[i]).exit_status, 0);
    }
}

void desktop_open(Desktop *desktop, bool two_displays) {
    desktop->server = two_displays ? start_server_with_outputs()
                                   : process_start("Xvfb -screen 0 %dx%dx24 " SERVER_OPTIONS,
                                                   DESKTOP_WIDTH, DESKTOP_HEIGHT);
    await(strchr(text_of_file("display").text, '\n') != NULL);
    setenv("DISPLAY", phrase(":%ld", strtol(text_of_file("display").text, NULL, 10)).text, 1);

    if (two_displays) {
        add_second_display();
    }
    desktop->manager =
        process_start("openbox --sm-disable --startup 'touch managed' >openbox.log 2>&1");
    await(access("managed", F_OK) == 0);

    desktop->neighbour = process_start("xmessage -geometry +0+0 Neighbour >xmessage.log 2>&1");
    await(desktop_active_window() != 0);
    desktop->neighbour_window = desktop_active_window();
}

void desktop_close(const Desktop *desktop) {
    process_end(desktop->neighbour, SIGKILL);
    process_end(desktop->manager, SIGKILL);
    // The server has a socket to remove.
    process_end(desktop->server, SIGTERM);
}

void xdotool(const char *format, ...) {
    char command[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    const RunResult result = process_run("xdotool %s", command);
    if (result.exit_status != 0) {
        fail_msg("xdotool %s: %s", command, result.err.text);
    }
}

long desktop_active_window(void) {
    return strtol(process_run("xdotool getactivewindow").out.text, NULL, 10);
}

void desktop_activate(long window) {
    xdotool("windowactivate %ld", window);
    await(desktop_active_window() == window);
}

Size desktop_window_size(long window) {
    const RunResult result = process_run("xdotool getwindowgeometry %ld", window);
    Size size = {0};
    assert_int_equal(sscanf(result.out.text, "%*[^G]Geometry: %dx%d", &size.width, &size.height),
                     2);
    return size;
}

// xdotool counts the frame twice.
Position desktop_window_position(long window) {
    const RunResult result = process_run("xwininfo -id %ld", window);
    const char *text = strstr(result.out.text, "Absolute");
    Position position = {0};
    assert_non_null(text);
    assert_int_equal(sscanf(text, "%*[^:]: %d %*[^:]: %d", &position.x, &position.y), 2);
    return position;
}
