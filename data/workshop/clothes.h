/* Garments, hung on a skeleton. Those that return a part let the caller paint more trim on it. */
#pragma once

#include "skeleton.h"

/* Hems, as the share of the way from knee to ankle. */
#define HEM_KILT (-0.25f)
#define HEM_KNEE 0.0f
#define HEM_CALF 0.35f
#define HEM_ANKLE 0.72f
#define HEM_FLOOR 0.88f

/* `girth` is 1 for a man. */
Part *clothes_add_bodice(Model *model, const Skeleton *skeleton, Material cloth, float girth);

/* `length` is how far they reach along the forearm, from 0 to 1; below 0 they end above the elbow. */
void clothes_add_sleeves(Model *model, const Skeleton *skeleton, Material cloth, float length);

/* From the waist down, with a border in the team's colour. */
Part *clothes_add_skirt(Model *model, const Skeleton *skeleton, Material cloth, float hem, float girth);

/* A shorter skirt that stands `slack` off another. */
Part *clothes_add_overskirt(Model *model, const Skeleton *skeleton, Material cloth, Material border,
                            float hem, float slack);

/* What a skirt becomes over the hips and legs of someone who sits, kneels or crouches. */
Part *clothes_add_lap(Model *model, const Skeleton *skeleton, Material cloth, Material border, float hem,
                      float slack);

/* These two are in the team's colour. */
void clothes_add_sash(Model *model, const Skeleton *skeleton, float girth);
void clothes_add_baldric(Model *model, const Skeleton *skeleton);

/* A sleeveless coat, open in front, with a stripe of `trim` over each shoulder. */
void clothes_add_mantle(Model *model, const Skeleton *skeleton, Material cloth, Material trim, float hem);

/* A hood round the skull, with an opening for the face centred `opening` forward of the head's centre. */
Part *clothes_add_hood(Model *model, const Skeleton *skeleton, Material cloth, float opening);

/* `height` is above the centre of the head. */
void clothes_add_circlet(Model *model, const Skeleton *skeleton, Material material, float height);
void clothes_add_headcloth(Model *model, const Skeleton *skeleton, Material cloth, Material cord);
void clothes_add_turban(Model *model, const Skeleton *skeleton, Material cloth);
void clothes_add_veil(Model *model, const Skeleton *skeleton, Material cloth, Material band);
void clothes_add_striped_headcloth(Model *model, const Skeleton *skeleton, Material cloth, Material stripe);
