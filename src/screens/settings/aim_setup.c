// The questions on entering an aim trainer: the player's own set-up, and that of an import.

#include "rows.h"

#include "boardwalk/screens/pages.h"
#include "boardwalk/settings/sensitivity.h"
#include "boardwalk/ui/overlay.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#define CM_PER_INCH 2.54

static Request finish_setup(const PageContext *context, UiInputKind input) {
    (void)input;
    context->settings->practice.is_set_up = true;
    return request_close();
}

// A number that was typed before its game was chosen is that game's, and is not to be converted.
static void keep_typed_sensitivity(MouseSettings *mouse, const MouseSettings *before) {
    const MouseSettings usual = settings_defaults().mouse;
    const double ratio = mouse_degrees_per_count(before) / mouse_degrees_per_count(&usual);
    if (mouse->scale != before->scale && fabs(ratio - 1.0) > 1e-4) {
        mouse->sensitivity = before->sensitivity;
    }
}

static Request run_questions(Ui *ui, Page *page, const PageContext *context) {
    const Sheet sheet = sheet_begin_short(ui, tr("Your Aim"), true);
    SettingsRows rows = {.ui = ui, .page = page, .context = context};
    ui->scroll.starts_at_top = true;
    widget_paragraph(
        ui, tr("Choose the game that you play and type its numbers, and the mouse will turn "
               "here just as it does there. Without a mouse, simply choose Done."));
    const MouseSettings before = context->settings->mouse;
    aim_plain_rows(&rows, &page->choice);
    keep_typed_sensitivity(&context->settings->mouse, &before);
    const char *const labels[] = {tr("Done"), tr("More settings")};
    const char *const hints[] = {tr("All of this is also under Settings, on the Aim tab."),
                                 tr("cm/360, inverted aim, the gamepad and touch.")};
    ui_default_focus(ui);
    const int32_t chosen = widget_buttons(ui, labels, hints, 2);
    if (chosen == 1) {
        rows.request = request_open((Page){.kind = &SETTINGS_PAGE, .tab = SETTINGS_AIM_TAB});
    }
    return sheet_end(ui, &sheet) || chosen == 0 ? finish_setup(context, UI_INPUT_BACK)
                                                : rows.request;
}

static bool find_scale(const char *name, MouseScale *scale) {
    Settings found = {0};
    const bool is_known =
        setting_assign(setting_named(SECTION_MOUSE, "scale"), name, &found, &(Error){0});
    *scale = found.mouse.scale;
    return is_known && *scale != MOUSE_SCALE_CUSTOM;
}

static bool is_within(Section section, const char *key, double value) {
    const Limits bounds = setting_named(section, key)->bounds;
    return value >= bounds.min && value <= bounds.max;
}

// A distance is given in the scale of the player's own game, which they keep.
static bool take_sensitivity(const ImportedAim *aim, MouseSettings *mouse) {
    const bool is_inches = text_matches(aim->sensitivity_scale.text, "in/360");
    MouseScale scale = MOUSE_SCALE_CM_PER_360;
    if (!(is_inches || find_scale(aim->sensitivity_scale.text, &scale)) ||
        !is_within(SECTION_MOUSE, "sensitivity", aim->sensitivity)) {
        return false;
    }
    mouse->dpi = is_within(SECTION_MOUSE, "dpi", aim->dpi) ? round(aim->dpi) : mouse->dpi;
    if (scale == MOUSE_SCALE_CM_PER_360) {
        mouse_set_cm_per_360(mouse, aim->sensitivity * (is_inches ? CM_PER_INCH : 1.0));
    } else {
        mouse->scale = scale;
        mouse->sensitivity = aim->sensitivity;
    }
    return true;
}

static bool take_fov(const ImportedAim *aim, double screen_aspect, ViewSettings *view) {
    MouseScale scale = 0;
    const bool is_known = find_scale(aim->fov_scale.text, &scale) && aim->fov < 180.0;
    const double vertical = fov_to_vertical(fov_convention(scale, screen_aspect), aim->fov);
    const bool is_usable = is_known && is_within(SECTION_VIEW, "field_of_view", vertical);
    view->field_of_view = is_usable ? vertical : view->field_of_view;
    return is_usable;
}

static void read_offer(Page *page, const PageContext *context) {
    ImportedAim aim;
    aim_offer_read(&context->sessions->player_folder, &aim);
    bytes_append(&page->data, &aim, sizeof aim);
}

static Request decline_offer(const PageContext *context, UiInputKind input) {
    (void)input;
    aim_offer_remove(&context->sessions->player_folder);
    return request_close();
}

static Request run_offer(Ui *ui, Page *page, const PageContext *context) {
    const ImportedAim *aim = (const ImportedAim *)page->data.data;
    Settings offered = *context->settings;
    const bool has_sensitivity = take_sensitivity(aim, &offered.mouse);
    const bool has_fov = take_fov(aim, context->screen_aspect, &offered.view);
    Overlay overlay = {.kicker = tr_phrase("FROM KOVAAK’S"),
                       .title = tr_phrase("Use These Too?"),
                       .choices = {tr_in("aim settings", "Keep mine"), tr("Use these")},
                       .choice_count = 2};
    overlay.body =
        phrase("%s\n%s", tr("Your latest run there had these settings."),
               has_sensitivity ? "" : tr("Its sensitivity is not in a scale that is known here."));
    if (has_sensitivity) {
        overlay_add_row(&overlay, tr("Sensitivity"),
                        phrase("%s, %s", phrase_significant(aim->sensitivity, 4).text,
                               aim->sensitivity_scale.text),
                        true);
        overlay_add_row(&overlay, tr("DPI"), phrase("%.0f", offered.mouse.dpi), false);
    }
    if (has_fov) {
        overlay_add_row(&overlay, tr("Field of view"),
                        phrase("%s, %s", phrase_significant(aim->fov, 4).text, aim->fov_scale.text),
                        true);
    }
    const int32_t chosen = overlay_run(ui, &overlay);
    if (chosen == 1) {
        *context->settings = offered;
        context->settings->practice.is_set_up = true;
    }
    return chosen != OVERLAY_NO_CHOICE ? decline_offer(context, UI_INPUT_BACK) : (Request){0};
}

static bool has_offer(const Path *player_folder, Settings settings) {
    ImportedAim aim;
    return aim_offer_read(player_folder, &aim) &&
           (take_sensitivity(&aim, &settings.mouse) || take_fov(&aim, 1.0, &settings.view));
}

// A player who has set their mouse already, or has played here, is not asked.
static bool is_first_visit(const GameSession *session, const Settings *settings) {
    const Settings defaults = settings_defaults();
    bool is_untouched = !settings->practice.is_set_up;
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        is_untouched &=
            setting->section != SECTION_MOUSE || !setting_differs(setting, settings, &defaults);
    }
    return is_untouched && session->history.count == 0 && session->save.run.played_ticks == 0 &&
           !run_is_occasion(&session->save.run);
}

Page aim_page_for(const GameSession *session, const Path *player_folder, const Settings *settings) {
    static const PageKind SETUP = {.run = run_questions, .back = finish_setup};
    static const PageKind OFFER = {.run = run_offer, .enter = read_offer, .back = decline_offer};
    if (!session->game->info->matches_other_games) {
        return (Page){0};
    }
    if (has_offer(player_folder, *settings)) {
        return (Page){.kind = &OFFER};
    }
    return (Page){.kind = is_first_visit(session, settings) ? &SETUP : NULL};
}
