// Announcements, which VoiceOver speaks in its own voice and may show in braille.

#include "boardwalk/platform/speech.h"

#ifdef __APPLE__

#include "boardwalk/base/memory.h"
#include "boardwalk/base/text.h"

#include <dispatch/dispatch.h>
#include <objc/message.h>
#include <objc/runtime.h>

// From AppKit, whose headers come only with Apple's SDK.
extern id NSApp;
extern id NSAccessibilityAnnouncementRequestedNotification;
extern id NSAccessibilityAnnouncementKey;
extern id NSAccessibilityPriorityKey;
void NSAccessibilityPostNotificationWithUserInfo(id element, id notification, id details);

enum {
    PRIORITY_HIGH = 90,
};

// Each announcement cuts the one before short, so the lines of a frame are joined into one.
static Bytes lines;

static id get(id object, const char *name) {
    return ((id(*)(id, SEL))objc_msgSend)(object, sel_getUid(name));
}

static id details_of(const char *text) {
    const id keys[] = {NSAccessibilityAnnouncementKey, NSAccessibilityPriorityKey};
    const id values[] = {
        ((id(*)(Class, SEL, const char *))objc_msgSend)(objc_getClass("NSString"),
                                                        sel_getUid("stringWithUTF8String:"), text),
        ((id(*)(Class, SEL, long))objc_msgSend)(objc_getClass("NSNumber"),
                                                sel_getUid("numberWithInteger:"), PRIORITY_HIGH),
    };
    return ((id(*)(Class, SEL, const id *, const id *, unsigned long))objc_msgSend)(
        objc_getClass("NSDictionary"), sel_getUid("dictionaryWithObjects:forKeys:count:"), values,
        keys, COUNT_OF(keys));
}

static void announce(void *unused) {
    (void)unused;
    if (lines.size == 0) {
        return;
    }
    // NSString refuses what is not UTF-8.
    text_make_valid((char *)lines.data);
    const id pool = get((id)objc_getClass("NSAutoreleasePool"), "new");
    const id window = get(NSApp, "mainWindow");
    NSAccessibilityPostNotificationWithUserInfo(window != nil ? window : NSApp,
                                                NSAccessibilityAnnouncementRequestedNotification,
                                                details_of((const char *)lines.data));
    ((void (*)(id, SEL))objc_msgSend)(pool, sel_getUid("drain"));
    bytes_free(&lines);
}

bool speech_has_screen_reader(void) {
    const id workspace = get((id)objc_getClass("NSWorkspace"), "sharedWorkspace");
    return ((BOOL(*)(id, SEL))objc_msgSend)(workspace, sel_getUid("isVoiceOverEnabled"));
}

bool speech_say(const char *text, const char *language, bool interrupts) {
    (void)language;
    if (!speech_has_screen_reader()) {
        return false;
    }
    if (interrupts) {
        speech_stop();
    }
    // The main queue runs when SDL next takes events.
    if (lines.size == 0) {
        dispatch_async_f(dispatch_get_main_queue(), NULL, announce);
    }
    bytes_append_text(&lines, text);
    bytes_append_text(&lines, "\n");
    return true;
}

// VoiceOver itself falls silent when the player goes elsewhere.
void speech_stop(void) {
    bytes_free(&lines);
}

void speech_close(void) {
    speech_stop();
}

#endif
