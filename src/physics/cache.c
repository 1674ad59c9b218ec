#include "cache.h"

#include "body.h"
#include "geometry.h"

void cache_open(const RigidWorld *world, RigidCacheIndex *index) {
    for (int32_t slot = 0; slot < RIGID_MAX_BODIES; slot++) {
        index->heads[slot] = -1;
    }
    for (int32_t i = 0; i < world->contact_count; i++) {
        index->next[i] = index->heads[world->contacts[i].first];
        index->heads[world->contacts[i].first] = i;
        index->is_renewed[i] = false;
    }
}

static RigidPoint *nearest_point(RigidConstraint *constraint, vec3s anchor) {
    RigidPoint *nearest = &constraint->points[0];
    float least = INFINITY;
    for (int32_t i = 0; i < constraint->point_count; i++) {
        const vec3s offset = subtract(constraint->points[i].anchor, anchor);
        if (dot(offset, offset) < least) {
            least = dot(offset, offset);
            nearest = &constraint->points[i];
        }
    }
    return nearest;
}

void cache_recall(const RigidWorld *world, const RigidCacheIndex *index,
                  RigidConstraint *constraint) {
    int32_t found = index->heads[constraint->first];
    while (found >= 0 && world->contacts[found].second != constraint->second) {
        found = index->next[found];
    }
    constraint->cached = found;
    if (found < 0) {
        return;
    }
    const RigidContact *contact = &world->contacts[found];
    for (int32_t i = 0; i < contact->point_count; i++) {
        nearest_point(constraint, contact->anchors[i])->row.impulse += contact->pushes[i];
    }
    constraint->slides[0].impulse = dot(contact->friction, constraint->tangents[0]);
    constraint->slides[1].impulse = dot(contact->friction, constraint->tangents[1]);
    constraint->twist.impulse = dot(contact->torque, constraint->twist_axis);
}

static RigidContact contact_of(const RigidConstraint *constraint) {
    const vec3s friction = add(scale(constraint->tangents[0], constraint->slides[0].impulse),
                               scale(constraint->tangents[1], constraint->slides[1].impulse));
    const vec3s torque = scale(constraint->twist_axis, constraint->twist.impulse);
    RigidContact contact = {
        .first = (int16_t)constraint->first,
        .second = (int16_t)constraint->second,
        .friction = clamp_each(friction, -MAX_IMPULSE, MAX_IMPULSE),
        .torque = clamp_each(torque, -MAX_IMPULSE, MAX_IMPULSE),
    };
    for (int32_t i = 0; i < constraint->point_count; i++) {
        const RigidPoint *point = &constraint->points[i];
        if (point->row.impulse > 0) {
            contact.anchors[contact.point_count] =
                clamp_each(point->anchor, -MAX_POSITION, MAX_POSITION);
            contact.pushes[contact.point_count++] = lesser(point->row.impulse, MAX_IMPULSE);
        }
    }
    return contact;
}

void cache_store(RigidWorld *world, RigidCacheIndex *index, const RigidConstraint *constraint) {
    const RigidContact contact = contact_of(constraint);
    const bool is_new = constraint->cached < 0;
    if (contact.point_count == 0 || (is_new && world->contact_count == RIGID_MAX_CONTACTS)) {
        return;
    }
    const int32_t place = is_new ? world->contact_count++ : constraint->cached;
    world->contacts[place] = contact;
    index->is_renewed[place] = true;
}

void cache_close(RigidWorld *world, const RigidScratch *scratch) {
    int32_t kept = 0;
    for (int32_t i = 0; i < world->contact_count; i++) {
        const RigidContact *contact = &world->contacts[i];
        const bool has_slept = !scratch->motions[contact->first].is_in_island &&
                               !scratch->motions[contact->second].is_in_island;
        if (has_slept || scratch->cache.is_renewed[i]) {
            world->contacts[kept++] = *contact;
        }
    }
    world->contact_count = kept;
}
