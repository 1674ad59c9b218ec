#include "order.h"

#include <string.h>

Order order_like(const Run *run) {
    return (Order){.deal = {.mode = run->mode, .picks = run->picks}};
}

bool order_is_met(const Order *order, const Run *run) {
    return order->deal.mode == run->mode &&
           memcmp(&order->deal.picks, &run->picks, sizeof(Picks)) == 0 &&
           (!order->has_seed || order->deal.seed == run->seed);
}

bool order_take_id(Order *order, const Rules *rules, const char *id, Error *error) {
    const int32_t mode = order->deal.mode;
    if (!deal_from_id(rules, id, &order->deal, error)) {
        return false;
    }
    if (mode == rules->own_mode && order->deal.mode == 0) {
        order->deal.mode = mode;
    }
    order->has_seed = true;
    return true;
}
