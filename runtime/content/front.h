/* What a player sees of a campaign outside its chapters: its menus, their look, and each chapter's station on
 * the journey. The simulation reads none of it. */
#pragma once

#include "schema/record.h"

enum {
    /* A pin's coordinates are in so many parts of the journey map's width and height. */
    EX_PIN_PARTS = 1000
};

/* Colours are 0xRRGGBB. */
typedef struct {
    ExNode node;
    uint32_t panel;
    uint32_t text;
    uint32_t accent;
    uint32_t speech;
    char *font;
    char *heading_font;
} ExTheme;

/* A page of information, or a section of the credits. */
typedef struct {
    ExNode node;
    char *title;
    char *text;
} ExArticle;

typedef struct {
    ExNode node;
    char *description;
    char *title_picture;
    char *journey_map;
    char *music;
    ExTheme theme;
    GPtrArray *information; /* ExArticle */
    GPtrArray *credits;     /* likewise */
} ExFront;

typedef struct {
    ExNode node;
    int32_t x, y; /* or EX_UNSET */
    char *remark;
    char *camp;
    bool bonus;
} ExStation;

extern const ExRecord ex_theme_record;
extern const ExRecord ex_article_record;
extern const ExRecord ex_front_record;
extern const ExRecord ex_station_record;
