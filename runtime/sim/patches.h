/* Switching terrain patches, at once or as a sweep.
 *
 * New routes for a host take up to a second, so routes do not follow a sweep tile by tile. They are made on
 * a second terrain, where the patch changes only once: as the sweep starts if that opens ground, and as it
 * ends if that closes some. Steps are taken on the ground as it is, so walkers wait at the sweep's front. */
#pragma once

#include "sim/world.h"

extern const ExRecord ex_patch_state_record;
extern const ExEventType ex_patch_done_event;

/* Lays the chapter's patches on a fresh terrain, as the place has switched them. */
void ex_patches_restore(ExPlace *place);

/* The same on a terrain whose patches are switched as in the @former states. */
void ex_patches_rewind(ExPlace *place, const GPtrArray *former);

/* Whether one of the chapter's patches is on, or is sweeping on. */
bool ex_patches_is_on(const ExPlace *place, const ExPatch *patch);

void ex_patches_step(ExWorld *world);
bool ex_patches_are_at_rest(const ExWorld *world);
void ex_patches_register(ExRegistry *registry);
