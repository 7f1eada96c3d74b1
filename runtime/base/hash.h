/* Hashing and random draws that are the same on every machine and build.
 *
 * There is no generator state to save or to disturb: a draw is a hash of what it is about. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Folds @value into @hash. */
static inline uint64_t ex_hash_mix(uint64_t hash, uint64_t value)
{
    uint64_t mixed = (hash + UINT64_C(0x9e3779b97f4a7c15)) ^ value;

    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

uint64_t ex_hash_bytes(uint64_t hash, const void *bytes, size_t length);

/* NULL hashes as the empty text. */
uint64_t ex_hash_text(uint64_t hash, const char *text);

/* A quick draw for one tile. */
static inline uint32_t ex_hash_tile(uint32_t seed, int x, int y)
{
    uint32_t mixed = seed * 0x9e3779b1U + (uint32_t)x * 0x85ebca6bU + (uint32_t)y * 0xc2b2ae35U;

    mixed = (mixed ^ (mixed >> 16)) * 0x7feb352dU;
    mixed = (mixed ^ (mixed >> 15)) * 0x846ca68bU;
    return mixed ^ (mixed >> 16);
}

/* Someone's luck in one matter at one moment. @purpose names the matter, such as "sidestep". */
uint32_t ex_random_draw(uint64_t seed, const char *purpose, int64_t id, int64_t tick);
