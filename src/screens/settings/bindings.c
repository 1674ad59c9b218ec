// The Buttons tab of the settings, and the page that waits for the new key or button.

#include "rows.h"

#include "boardwalk/settings/button_names.h"
#include "boardwalk/ui/widgets.h"

// The code that the slot already has clears it.
static void bind(Binding *binding, int32_t chosen_slot, uint32_t code) {
    const uint32_t before = binding->codes[chosen_slot];
    for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
        binding->codes[slot] = binding->codes[slot] == code ? 0 : binding->codes[slot];
    }
    binding->codes[chosen_slot] = code == before ? 0 : code;
}

static Request run_capture(Ui *ui, Page *page, const PageContext *context) {
    static const char *const ASKS[BOUND_DEVICES] = {TR_NOOP("Press a key."),
                                                    TR_NOOP("Press a mouse button."),
                                                    TR_NOOP("Press a button on the gamepad.")};
    const Device device = setting_device(page->setting);
    Binding *binding = setting_field(page->setting, context->settings);
    const uint32_t present = binding->codes[page->choice];
    Overlay overlay = {
        .title = tr_phrase(page->setting->label),
        .prompt =
            tr_format("Or wait {seconds} s to leave it as it is", arg_int(context->seconds_left)),
        // The device that is being bound cannot also press these.
        .choices = {tr("Cancel"), tr("Clear")},
        .choice_count = device == context->device ? 0 : 2,
    };
    overlay.body = tr_phrase(ASKS[device]);
    if (present != 0) {
        overlay.footnote = tr_format("It is now {button}. Press that again to clear it.",
                                     arg_text(button_label(device, present).text));
    }

    const bool captured = ui->input.kind == UI_INPUT_BUTTON;
    const int32_t choice = overlay_run(ui, &overlay);
    if (captured || choice == 1) {
        bind(binding, page->choice, captured ? ui->input.code : 0);
    }
    return captured || choice != OVERLAY_NO_CHOICE ? request_close() : (Request){0};
}

static const PageKind CAPTURE_PAGE = {
    .run = run_capture, .input = PAGE_CAPTURES_BUTTON, .time_limit = 6};

static const Setting *binding_setting(const Binding *binding, Settings *settings) {
    const Setting *setting = SETTINGS;
    while (setting_field(setting, settings) != binding) {
        setting++;
    }
    return setting;
}

static void binding_row(SettingsRows *rows, Device device, Action action) {
    Ui *ui = rows->ui;
    Settings *settings = rows->context->settings;
    const Binding *binding = &settings->bindings[device][action];
    const Setting *setting = binding_setting(binding, settings);
    Phrase labels[BINDING_SLOTS];
    const bool is_unbound_fire =
        action == ACTION_FIRE && binding->codes[0] == 0 && binding->codes[1] == 0;
    Phrase warning = phrase("%s", is_unbound_fire ? tr("Nothing does this") : "");
    for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
        const uint32_t code = binding->codes[slot];
        const Action rival = settings_conflict(settings, device, action, code);
        labels[slot] = code != 0 ? button_label(device, code) : (Phrase){0};
        if (rival != ACTION_COUNT) {
            warning = tr_format(
                "Conflict with {action}",
                arg_message(binding_setting(&settings->bindings[device][rival], settings)->label));
        }
    }
    const int32_t slot =
        widget_bindings(ui, tr(setting->label), warning.text[0] != '\0' ? warning.text : NULL,
                        labels, BINDING_SLOTS);
    if (slot >= 0) {
        rows->request =
            request_open((Page){.kind = &CAPTURE_PAGE, .setting = setting, .choice = slot});
    }
}

void binding_rows(SettingsRows *rows) {
    Ui *ui = rows->ui;
    Page *page = rows->page;
    if (page->choice < 0) {
        page->choice = rows->context->device == DEVICE_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
    }
    widget_choice(ui, tr("Device"), tr(SECTIONS[SECTION_KEYS + page->choice].title), BOUND_DEVICES,
                  &page->choice);
    ui_hint(ui, tr("Each action may have two keys or buttons on each device."));

    const Device device = (Device)page->choice;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        binding_row(rows, device, action);
    }
    if (widget_button(ui, ui_strip(ui, WIDGET_BUTTON_HEIGHT),
                      tr("Restore this device’s defaults"))) {
        const Settings defaults = settings_defaults();
        for (Action action = 0; action < ACTION_COUNT; action++) {
            rows->context->settings->bindings[device][action] = defaults.bindings[device][action];
        }
    }
}
