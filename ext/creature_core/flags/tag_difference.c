#include "flags/tag_difference.h"

#include "flags/flag_tables.h"
#include "support/clock.h"
#include "support/collections.h"
#include "support/ivars.h"
#include "support/revisions.h"

static cc_mask rows_below(int row)
{
    return row >= CC_MOST_NAMES ? ~(cc_mask)0 : CC_BIT(row) - 1;
}

static bool is_one(VALUE string)
{
    return cc_length(string) == 1 && cc_bytes(string)[0] == '1' && cc_is_ascii(string);
}

bool cc_read_tag(VALUE attributes, cc_tag_difference *change)
{
    cc_pair_buffer buffer;
    cc_pairs pairs;
    if (!cc_read_ordinary_pairs(attributes, buffer, &pairs) || !cc_tables.tags_compiled)
        return false;

    change->generation = cc_tables.generation;
    change->health = change->max_health = Qnil;
    cc_mask active = 0;
    for (long at = 0; at < pairs.count; at++) {
        VALUE name = cc_key_at(&pairs, at);
        VALUE value = cc_value_at(&pairs, at);
        if (!cc_is_string(name) || !cc_is_string(value) || !cc_is_ascii(name)) return false;

        int row = is_one(value) ? cc_number_in(&cc_tables.attributes, name) : CC_NO_NAME;
        if (row != CC_NO_NAME) active |= CC_BIT(row);
        if (cc_span_is(cc_bytes(name), cc_whole(name), "health")) change->health = value;
        if (cc_span_is(cc_bytes(name), cc_whole(name), "maxhealth")) change->max_health = value;
    }
    change->active = active;
    return pairs.count < CC_MOST_COPIED_PAIRS;
}

/* Flags are stored in the order of their rows. From the first that is not, all are rewritten. */
void cc_compare_flags(cc_tag_difference *change)
{
    cc_pair_buffer buffer;
    cc_pairs pairs = cc_read_pairs(change->flags, buffer);
    int first = cc_tables.statuses.count;
    int most = cc_tables.attributes.count - first;
    if (pairs.count < most) most = (int)pairs.count;

    cc_mask stored = 0;
    const cc_tag_row *row = &cc_tables.rows[first];
    const cc_tag_row *end = row + most;
    for (const VALUE *key = pairs.first_key; row != end && *key == row->meaning;
         row++, key += pairs.stride) {
        if (RB_LIKELY(key[1] == Qfalse)) continue;
        if (key[1] != Qtrue) break;

        stored |= CC_BIT(row - cc_tables.rows);
    }
    cc_mask wrong = (stored ^ change->active) | ~rows_below((int)(row - cc_tables.rows));
    change->changing |= wrong & cc_tables.flag_rows;
}

static bool read_statuses(VALUE list, cc_mask *listed)
{
    for (long at = 0; at < RARRAY_LEN(list); at++) {
        VALUE status = RARRAY_AREF(list, at);
        if (!cc_is_string(status)) return false;

        int row = cc_number_in(&cc_tables.statuses, status);
        if (row != CC_NO_NAME && cc_is_ascii(status)) *listed |= CC_BIT(row);
    }
    return true;
}

static bool is_writable_hash(VALUE value)
{
    return cc_is_hash(value) && !RB_OBJ_FROZEN_RAW(value);
}

static bool find_containers(VALUE creature, cc_tag_difference *change)
{
    change->list = cc_get(creature, status);
    change->timers = cc_get(creature, status_timestamps);
    change->flags = cc_get(creature, crtr_flags);
    return cc_is_array(change->list) && !RB_OBJ_FROZEN_RAW(change->list) &&
           is_writable_hash(change->timers) && is_writable_hash(change->flags);
}

bool cc_compare_statuses(VALUE creature, cc_tag_part part, cc_tag_difference *change)
{
    cc_mask listed = 0;
    if (change->generation != cc_tables.generation || !find_containers(creature, change) ||
        !read_statuses(change->list, &listed)) {
        return false;
    }
    change->changing = part & CC_STATUSES ? (listed ^ change->active) & ~cc_tables.flag_rows : 0;
    return true;
}

bool cc_starts_a_timer(const cc_tag_difference *change)
{
    return (change->changing & change->active & cc_tables.timed_rows) != 0;
}

/* What add_status would store: Lich's String#to_s makes a copy, and so does downcase. */
static VALUE as_stored(VALUE status)
{
    bool copied = cc_follows(ADD_STATUS, lower_case_statuses) ||
                  !rb_method_basic_definition_p(rb_cString, rb_intern("to_s"));
    return copied ? rb_str_resurrect(status) : status;
}

/* The list was seen to hold exact Strings only, so this needs no String#==. */
static void unlist(VALUE list, VALUE status)
{
    for (long at = RARRAY_LEN(list) - 1; at >= 0; at--) {
        VALUE listed = RARRAY_AREF(list, at);
        if (cc_is_string(listed) && cc_spells(listed, RSTRING_PTR(status), cc_length(status)))
            rb_ary_delete_at(list, at);
    }
}

static void write_row(const cc_tag_difference *change, int row, const cc_memo *memo)
{
    cc_tag_row entry = cc_tables.rows[row];
    bool active = change->active & CC_BIT(row);
    if (row >= cc_tables.statuses.count) {
        cc_hash_set_symbol(change->flags, entry.meaning, cc_boolean(active));
    } else if (!active) {
        unlist(change->list, entry.meaning);
        if (cc_hash_size(change->timers) > 0) rb_hash_delete(change->timers, entry.meaning);
    } else {
        rb_ary_push(change->list, as_stored(entry.meaning));
        if (!RB_FIXNUM_P(entry.duration)) return;

        rb_hash_aset(change->timers, entry.meaning,
                     cc_time_from(memo, RB_FIX2LONG(entry.duration)));
    }
}

void cc_write_tag(const cc_tag_difference *change, const cc_memo *memo)
{
    for (cc_mask rows = change->changing; rows; rows &= rows - 1) {
        write_row(change, __builtin_ctzll(rows), memo);
    }
}
