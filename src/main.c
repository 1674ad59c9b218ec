#include "boardwalk/cli/cli.h"

int main(int argc, char **argv) {
    return (int)app_main(argc, (const char *const *)argv);
}
