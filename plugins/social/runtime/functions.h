/* The plugin's functions and events, for Lua and for triggers. */
#pragma once

#include "social/runtime/society-private.h"

void ex_social_register(ExRegistry *registry);

/* What the files that define the functions share. */

/* The arguments of any of them. Each has fields for only some. */
typedef struct {
    ExNode node;
    GArray *who;
    int64_t id, other;
    char *emotion, *attitude, *need, *item, *action, *persona, *group;
    char *gives, *gets;
    int32_t value, by, weight;
    bool on, failed;
} ExSocialArguments;

#define EX_SOCIAL_WHO_FIELD EX_NUMBERS(ExSocialArguments, who, N_("Who"), .required = true)
#define EX_SOCIAL_ID_FIELD \
    EX_INT(ExSocialArguments, id, N_("Who"), .names = &ex_placement_record, .required = true)
#define EX_SOCIAL_OTHER_FIELD(...) \
    EX_INT(ExSocialArguments, other, N_("Other"), .names = &ex_placement_record, __VA_ARGS__)
#define EX_SOCIAL_TYPE_FIELD(member, label, record) \
    EX_REF(ExSocialArguments, member, label, .to = &(record), .required = true)

/* Defines NAME_arguments from its fields. */
#define EX_SOCIAL_ARGUMENTS(name, ...) \
    static const ExField name##_fields[] = {__VA_ARGS__}; \
    static const ExRecord name##_arguments = EX_RECORD(ExSocialArguments, #name, name##_fields, NULL)

/* The model's index of a type. It fails with EX_SOCIAL_NONE. */
int32_t ex_social_look_up(const ExWorld *world, ExSocialKind kind, const char *id, GError **error);

/* These fail for an id that was never that of a character or of a party. Those that have no mind pass. */
bool ex_social_check_party(ExWorld *world, int64_t id, GError **error);
bool ex_social_check_parties(ExWorld *world, const GArray *ids, GError **error);

/* The ExSocialMind of some parties, with the members of any circle. The array borrows them. */
GPtrArray *ex_social_list_minds(ExWorld *world, const GArray *ids, GError **error);

void ex_social_register_values(ExRegistry *registry);
void ex_social_register_parties(ExRegistry *registry);
void ex_social_register_actions(ExRegistry *registry);
