// The Buttons tab of the settings, and the page that waits for the new key or button.

#include "../shell/shell.h"
#include "labels.h"

#include "boardwalk/ui/widgets.h"

static void bind(Shell *shell, const Page *page, uint32_t code) {
    Binding *binding = setting_field(page->setting, &shell->settings);
    const uint32_t before = binding->codes[page->choice];
    for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
        binding->codes[slot] = binding->codes[slot] == code ? 0 : binding->codes[slot];
    }
    binding->codes[page->choice] = code == before ? 0 : code;
    shell->preferences.changed = true;
}

static void run_listening(Shell *shell, Page *page) {
    static const char *const ASKS[BOUND_DEVICES] = {"Press a key.", "Press a mouse button.",
                                                    "Press a button on the gamepad."};
    const Device device = setting_device(page->setting);
    const Binding *binding = setting_field(page->setting, &shell->settings);
    const uint32_t present = binding->codes[page->choice];
    Overlay overlay = {
        .title = phrase("%s", page->setting->label),
        .prompt = phrase("Or wait %d s to leave it as it is", menus_seconds_left(shell)),
        // Any click would be taken for the answer.
        .choices = {"Cancel", "Clear"},
        .choice_count = device == input_last_device(shell->input) ? 0 : 2,
    };
    text_format(overlay.body, sizeof overlay.body, "%s", ASKS[device]);
    if (present != 0) {
        text_format(overlay.footnote, sizeof overlay.footnote,
                    "It is now %s. Press that again to clear it.",
                    label_button(device, present).text);
    }

    const UiInput ui_input = page->ui.input;
    const int32_t choice = overlay_run(&page->ui, &overlay);
    if (ui_input.kind == UI_INPUT_BUTTON || choice == 1) {
        bind(shell, page, ui_input.kind == UI_INPUT_BUTTON ? ui_input.code : 0);
    }
    if (ui_input.kind == UI_INPUT_BUTTON || choice != OVERLAY_NO_CHOICE) {
        menus_close(shell);
    }
}

static const PageKind LISTENING_PAGE = {
    .run = run_listening, .input = PAGE_LISTENS, .seconds_open = 6};

static const Setting *binding_setting(const Binding *binding, Settings *settings) {
    const Setting *setting = SETTINGS;
    while (setting_field(setting, settings) != binding) {
        setting++;
    }
    return setting;
}

static void binding_row(Shell *shell, Ui *ui, Device device, Action action) {
    Settings *settings = &shell->settings;
    const Binding *binding = &settings->bindings[device][action];
    const Setting *setting = binding_setting(binding, settings);
    Phrase labels[BINDING_SLOTS];
    const char *values[BINDING_SLOTS];
    const bool is_missed =
        action == ACTION_FIRE && binding->codes[0] == 0 && binding->codes[1] == 0;
    Phrase warning = phrase("%s", is_missed ? "Nothing does this" : "");
    for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
        const uint32_t code = binding->codes[slot];
        const Action rival = settings_conflict(settings, device, action, code);
        labels[slot] = code != 0 ? label_button(device, code) : phrase("–");
        values[slot] = labels[slot].text;
        if (rival != ACTION_COUNT) {
            warning = phrase("Conflict with %s",
                             binding_setting(&settings->bindings[device][rival], settings)->label);
        }
    }
    const int32_t slot = widget_slots(
        ui, setting->label, warning.text[0] != '\0' ? warning.text : NULL, values, BINDING_SLOTS);
    if (slot >= 0) {
        menus_open(shell, (Page){.kind = &LISTENING_PAGE, .setting = setting, .choice = slot});
    }
}

void binding_rows(Shell *shell, Page *page) {
    Ui *ui = &page->ui;
    if (page->choice < 0) {
        page->choice = input_last_device(shell->input) == DEVICE_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
    }
    widget_choice(ui, "Device", SECTIONS[SECTION_KEYS + page->choice].title, BOUND_DEVICES,
                  &page->choice);
    ui_hint(ui, "Each action may have two keys or buttons on each device.");

    const Device device = (Device)page->choice;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        binding_row(shell, ui, device, action);
    }
    if (widget_button(ui, ui_strip(ui, WIDGET_BUTTON_HEIGHT), "Restore this device’s defaults")) {
        const Settings defaults = settings_defaults();
        for (Action action = 0; action < ACTION_COUNT; action++) {
            shell->settings.bindings[device][action] = defaults.bindings[device][action];
        }
        shell->preferences.changed = true;
    }
}
