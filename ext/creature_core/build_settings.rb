# frozen_string_literal: true

# What every build of the extension is made from, whether by extconf.rb or for another platform.
module BuildSettings
  ROOT = __dir__
  SOURCES = Dir.glob("**/*.c", base: ROOT).freeze
  HEADERS = Dir.glob("**/*.h", base: ROOT).freeze

  # Fused arithmetic would round hp_percent differently from Ruby.
  FLAGS = %w[-std=c11 -O3 -fvisibility=hidden -ffp-contract=off -Wall -Wno-unused-parameter -Wextra].freeze

  # support/ivars.h reads objects' slots directly where this compiles and IVAR_CACHE_FLAG is given.
  IVAR_CACHE_FLAG = "-DCC_IVAR_CACHE"
  IVAR_CACHE_PROBE = <<~C
    #include <ruby.h>
    #include <ruby/version.h>
    _Static_assert(RUBY_API_VERSION_CODE == 40000, "other Rubies keep the shape elsewhere");
    _Static_assert(sizeof(((struct RBasic *)0)->flags) == 8, "the shape is the upper half of the flags");
    VALUE *slots_of(VALUE object);
    VALUE *slots_of(VALUE object) { return ROBJECT_FIELDS(object); }
  C
end
