#include "desktop.h"

#include "patience.h"
#include "testing.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void desktop_open(Desktop *desktop) {
    desktop->server = process_start(
        "Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 %dx%dx24 3>display >xvfb.log 2>&1",
        DESKTOP_WIDTH, DESKTOP_HEIGHT);
    await(strchr(text_of_file("display").text, '\n') != NULL);
    setenv("DISPLAY", phrase(":%ld", strtol(text_of_file("display").text, NULL, 10)).text, 1);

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
    const Outcome outcome = process_run("xdotool %s", command);
    if (outcome.exit_status != 0) {
        fail_msg("xdotool %s: %s", command, outcome.err.text);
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
    const Outcome outcome = process_run("xdotool getwindowgeometry %ld", window);
    Size size = {0};
    assert_int_equal(sscanf(outcome.out.text, "%*[^G]Geometry: %dx%d", &size.width, &size.height),
                     2);
    return size;
}
