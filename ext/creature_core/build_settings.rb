# frozen_string_literal: true

# What every build of the extension is made from, whether by extconf.rb or for another platform.
module BuildSettings
  ROOT = __dir__
  SOURCES = Dir.glob("**/*.c", base: ROOT).freeze
  HEADERS = Dir.glob("**/*.h", base: ROOT).freeze

  # Fused arithmetic would round hp_percent differently from Ruby.
  FLAGS = %w[-std=c11 -O3 -fvisibility=hidden -ffp-contract=off -Wall -Wno-unused-parameter -Wextra].freeze

  # With this flag, ivars, hash_pairs and new_array in support/ read and write inside MRI's objects.
  # It is set only where the probe compiles.
  DIRECT_ACCESS_FLAG = "-DCC_DIRECT_ACCESS"
  DIRECT_ACCESS_PROBE = <<~C
    #include <ruby.h>
    #include <ruby/version.h>
    _Static_assert(RUBY_API_VERSION_CODE == 40000, "other Rubies keep the shape elsewhere");
    _Static_assert(sizeof(((struct RBasic *)0)->flags) == 8, "the shape is the upper half of the flags");
    _Static_assert(sizeof(((st_table *)0)->entries_bound) == 8, "a table says how much of it is used");
    VALUE *slots_of(VALUE object);
    VALUE *slots_of(VALUE object) { return ROBJECT_FIELDS(object); }
  C
end
