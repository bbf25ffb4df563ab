#include "cli/output/json-writer.h"

#include "export/csv.h"
#include "formula/digits/round-trip.h"

#include <jansson.h>

void json_append_number(GString *text, const char *lead, double value)
{
    g_string_append(text, lead);
    if (isfinite(value)) {
        round_trip_append(text, value);
    } else {
        g_string_append(text, "null");
    }
}

void json_append_vector(GString *text, const char *lead, Vec2 value)
{
    g_string_append(text, lead);
    json_append_number(text, "[", value.x);
    json_append_number(text, ", ", value.y);
    g_string_append_c(text, ']');
}

static int append_bytes(const char *bytes, size_t length, void *text)
{
    g_string_append_len(text, bytes, (gssize)length);
    return 0;
}

void json_append_string(GString *text, const char *lead, const char *value)
{
    json_t *string = json_string(value);
    g_string_append(text, lead);
    json_dump_callback(string, append_bytes, text, JSON_ENCODE_ANY);
    json_decref(string);
}

static void append_contact(GString *text, const Contact *contact)
{
    json_append_number(text, "{\"a\": ", contact->a + 1);
    if (contact->wall == WALL_NONE) {
        json_append_number(text, ", \"b\": ", contact->b + 1);
    } else {
        g_autofree char *wall = csv_dup_wall_name(contact->wall);
        json_append_string(text, ", \"b\": ", wall);
    }
    json_append_vector(text, ", \"normal\": ", contact->normal);
    json_append_number(text, ", \"impulse\": ", contact->impulse);
    if (contact->law != LAW_BOUNCE) {
        json_append_string(text, ", \"law\": ", contact->law == LAW_STICK ? "stick" : "explode");
    }
    if (contact->law == LAW_EXPLODE) {
        json_append_number(text, ", \"energy\": ", contact->energy);
    }
    g_string_append_c(text, '}');
}

static void append_participant(GString *text, const Participant *ball)
{
    json_append_number(text, "{\"ball\": ", ball->ball + 1);
    json_append_vector(text, ", \"position\": ", ball->position);
    json_append_vector(text, ", \"before\": ", ball->before);
    json_append_vector(text, ", \"after\": ", ball->after);
    g_string_append_c(text, '}');
}

void json_append_collision(GString *text, const char *lead, const Collision *collision)
{
    g_string_append(text, lead);
    json_append_number(text, "{\"time\": ", collision->time);
    g_string_append_printf(text, ", \"settling\": %s, \"contacts\": [",
                           collision->settling ? "true" : "false");
    for (uint32_t i = 0; i < collision->contact_count; i++) {
        g_string_append(text, i > 0 ? ", " : "");
        append_contact(text, &collision->contacts[i]);
    }
    g_string_append(text, "], \"balls\": [");
    for (uint32_t i = 0; i < collision->ball_count; i++) {
        g_string_append(text, i > 0 ? ", " : "");
        append_participant(text, &collision->balls[i]);
    }
    for (uint32_t i = 0; i < collision->rider_count; i++) {
        const Rider *rider = &collision->riders[i];
        g_string_append(text, i > 0 ? ", " : "], \"riders\": [");
        json_append_number(text, "{\"ball\": ", rider->ball + 1);
        json_append_number(text, ", \"carrier\": ", rider->carrier + 1);
        json_append_vector(text, ", \"position\": ", rider->position);
        g_string_append_c(text, '}');
    }
    g_string_append(text, "]}");
}
