#include "boardwalk/platform/process.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

void process_return_large_blocks_when_freed(void) {
#ifdef __GLIBC__
    // A software rasteriser takes and frees smaller ones in every frame.
    const int large = 1000000;
    mallopt(M_MMAP_THRESHOLD, large);
    mallopt(M_TRIM_THRESHOLD, 2 * large);
#endif
}

#if defined(_WIN32)

#include <windows.h>

#include <psapi.h>

size_t process_resident_bytes(void) {
    PROCESS_MEMORY_COUNTERS counters = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.WorkingSetSize;
}

#elif defined(__APPLE__)

#include <mach/mach.h>

size_t process_resident_bytes(void) {
    mach_task_basic_info_data_t info = {0};
    mach_msg_type_number_t count = MACH_TASK_BASIC_INFO_COUNT;
    task_info(mach_task_self(), MACH_TASK_BASIC_INFO, (task_info_t)&info, &count);
    return info.resident_size;
}

#else

#include "boardwalk/platform/files.h"

#include <string.h>
#include <unistd.h>

size_t process_resident_bytes(void) {
    Bytes text = {0};
    size_t pages = 0;
    if (file_read(&(Path){"/proc/self/statm"}, SIZE_MAX, &text, &(Error){0}) == FILE_READ) {
        // It is the second number.
        const char *numbers = (const char *)text.data;
        pages = strtoul(numbers + strcspn(numbers, " "), NULL, 10);
    }
    bytes_free(&text);
    return pages * (size_t)sysconf(_SC_PAGESIZE);
}

#endif
