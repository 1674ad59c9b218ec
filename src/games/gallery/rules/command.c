#include "command.h"

// What changes most often comes first, where the log spends the least on naming it.
void command_sync(Packer *packer, void *given) {
    GalleryCommand *command = given;
    command->aim = packer_aim(packer, command->aim);
    command->move_right = (int8_t)packer_int(packer, command->move_right, INT8_MIN, INT8_MAX);
    command->move_forward = (int8_t)packer_int(packer, command->move_forward, INT8_MIN, INT8_MAX);
    command->kind =
        (CommandKind)packer_int(packer, (int32_t)command->kind, COMMAND_TICK, COMMAND_RETRY);
    command->fire_held = packer_bool(packer, command->fire_held);
    command->clicked = packer_bool(packer, command->clicked);
    if (command->clicked) {
        command->click = packer_click(packer, command->click);
    }
}

bool command_is_tick(const void *command) {
    return ((const GalleryCommand *)command)->kind == COMMAND_TICK;
}
