/* Flesh and hair, put on a skeleton. */
#pragma once

#include "skeleton.h"

/* Head, neck, arms and sandalled legs. The trunk is left to the clothes, or to body_add_chest(). */
void body_add(Model *model, const Skeleton *skeleton, Rgb skin, Rgb brows);
Part *body_add_chest(Model *model, const Skeleton *skeleton, Rgb skin);

/* `length` is how far the hair falls behind, or the beard below the chin. */
Part *body_add_hair(Model *model, const Skeleton *skeleton, Rgb colour, float length);
void body_add_beard(Model *model, const Skeleton *skeleton, Rgb colour, float length);
