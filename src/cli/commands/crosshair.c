// The crosshair command.

#include "../commands.h"

#include "boardwalk/settings/crosshair_code.h"

cJSON *crosshair_report(const char *text, Error *error) {
    CrosshairCode code;
    if (!crosshair_code_read(text, &code, error)) {
        error_prefix(error, "not a crosshair code");
        return NULL;
    }
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "game", code.format == CODE_VALORANT ? "valorant" : "cs2");
    cJSON_AddStringToObject(root, "color", phrase("#%06X", (unsigned)code.color).text);
    cJSON_AddBoolToObject(root, "dot", code.values[FIELD_HAS_DOT] != 0.0);
    cJSON_AddBoolToObject(root, "outline", code.values[FIELD_OUTLINE] != 0.0);
    cJSON_AddNumberToObject(root, "length", code.values[LINE_LENGTH]);
    cJSON_AddNumberToObject(root, "thickness", code.values[LINE_THICKNESS]);
    cJSON_AddNumberToObject(root, "gap", code.values[LINE_GAP]);
    return root;
}

bool command_crosshair(const Arguments *arguments, Error *error) {
    cJSON *report = crosshair_report(arguments->shell.file, error);
    return report != NULL && print_report(report, error);
}
