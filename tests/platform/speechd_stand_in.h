// The controls of a stand-in for libspeechd.so.2. They are files in the working folder.
#ifndef BOARDWALK_TESTS_PLATFORM_SPEECHD_STAND_IN_H
#define BOARDWALK_TESTS_PLATFORM_SPEECHD_STAND_IN_H

#define SPEECHD_LOG "log"         // Gets each call.
#define SPEECHD_ABSENT "absent"   // While it exists, no connection opens.
#define SPEECHD_HUNG "hung"       // While it exists, no call returns.
#define SPEECHD_RESTART "restart" // The next line fails, and removes it.

#endif
