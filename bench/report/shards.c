#include "bench/report/shards.h"

#include "bench/report/pivot.h"

static size_t shard_field(const json_t *part, const char *key) {
    return MAX(count_at(json_object_get(part, "shard"), key), 1);
}

size_t shard_number(const json_t *part) {
    return shard_field(part, "number");
}

/* A run without shards stands alone. Two ways to split one plan overlap, so are not summed. */
static char *name_campaign(const json_t *part) {
    if (!json_object_get(part, "shard")) {
        return g_strdup_printf("%p", (const void *)part);
    }
    g_autofree char *plan =
        json_dumps(json_object_get(part, "plan"), JSON_SORT_KEYS | JSON_ENCODE_ANY);
    return g_strdup_printf("%s\n%s\n%zu\n%s", text_at(part, "problem"), text_at(part, "seed"),
                           shard_field(part, "count"), plan);
}

/* Of two runs of one shard, a failure is never dropped, and otherwise the fuller one counts. */
static bool says_more(const json_t *part, const json_t *rival) {
    bool failed = json_object_get(part, "failure"),
         rival_failed = json_object_get(rival, "failure");
    if (!rival || failed != rival_failed) {
        return !rival || failed;
    }
    return flag_at(part, "complete") != flag_at(rival, "complete")
               ? flag_at(part, "complete")
               : count_at(part, "cases") > count_at(rival, "cases");
}

typedef struct slot {
    json_t *part;
    size_t runs;
} slot;

static bool is_missing(slot slot) {
    return !slot.part;
}

static bool is_incomplete(slot slot) {
    return slot.part && !flag_at(slot.part, "complete") && !json_object_get(slot.part, "failure");
}

static bool is_repeated(slot slot) {
    return slot.runs > 1;
}

static GString *list_shards(const slot *slots, size_t count, bool (*belongs)(slot)) {
    GString *list = g_string_new(NULL);
    for (size_t first = 0, end; first < count; first = end + 1) {
        for (end = first; end < count && belongs(slots[end]);) {
            end++;
        }
        /* Numbers are spelt out unless they are many, so that each can be searched for. */
        bool as_range = end - first > 8;
        for (size_t i = first; i < (as_range ? first + 1 : end); i++) {
            g_string_append_printf(list, "%s%zu", list->len ? ", " : "", i + 1);
        }
        if (as_range) {
            g_string_append_printf(list, "-%zu", end);
        }
    }
    return list;
}

static campaign merge(const json_t *runs) {
    const json_t *any = json_array_get(runs, 0);
    size_t count = shard_field(any, "count");
    g_autofree slot *slots = g_new0(slot, count);
    FOR_EACH_ENTRY(runs, part) {
        slot *own = &slots[shard_number(part) - 1];
        *own = (slot){says_more(part, own->part) ? part : own->part, own->runs + 1};
    }
    campaign merged = {.any_part = any,
                       .shard_count = count,
                       .parts = json_array(),
                       .missing = list_shards(slots, count, is_missing),
                       .incomplete = list_shards(slots, count, is_incomplete),
                       .repeated = list_shards(slots, count, is_repeated)};
    for (size_t i = 0; i < count; i++) {
        if (slots[i].part) {
            json_array_append(merged.parts, slots[i].part);
            merged.cases += count_at(slots[i].part, "cases");
            merged.seconds += number_at(slots[i].part, "seconds");
        }
    }
    return merged;
}

static void clear_campaign(void *data) {
    campaign *merged = data;
    json_decref(merged->parts);
    g_string_free(merged->missing, true);
    g_string_free(merged->incomplete, true);
    g_string_free(merged->repeated, true);
}

GArray *merge_campaigns(const sources *sources) {
    json_auto_t *all = json_array();
    for (size_t i = 0; i < sources->count; i++) {
        json_array_extend(all, json_object_get(sources->files[i].document, "campaigns"));
    }
    json_auto_t *groups = group_entries(all, name_campaign);
    GArray *campaigns = g_array_new(false, false, sizeof(campaign));
    g_array_set_clear_func(campaigns, clear_campaign);
    FOR_EACH_GROUP(groups, name) {
        campaign merged = merge(json_object_get(groups, name));
        g_array_append_val(campaigns, merged);
    }
    return campaigns;
}
