# frozen_string_literal: true

require "mkmf"
require_relative "build_settings"

append_cflags(BuildSettings::FLAGS)
if enable_config("direct-access", true) && checking_for("object slots") { try_compile(BuildSettings::DIRECT_ACCESS_PROBE) }
  $CFLAGS << " #{BuildSettings::DIRECT_ACCESS_FLAG}"
end

# For development only: a warning from a newer compiler must never fail a player's install.
$CFLAGS << " -Werror" if ENV["CREATURE_CORE_WERROR"]
if (sanitizers = ENV.fetch("CREATURE_CORE_SANITIZE", nil))
  $CFLAGS << " -g -fno-omit-frame-pointer -fno-sanitize-recover=all -fsanitize=#{sanitizers}"
  $CFLAGS << " --param=asan-stack=0" # Ruby's exceptions unwind unseen, and would leave the stack poisoned
  $LDFLAGS << " -fsanitize=#{sanitizers}"
end

$VPATH.concat(Dir.glob("*/", base: BuildSettings::ROOT).map { |folder| "$(srcdir)/#{folder.chop}" })
$srcs = BuildSettings::SOURCES.map { |path| File.basename(path) }
create_makefile("creature_core/creature_core")

# mkmf does not know of headers in folders.
File.write("Makefile", "\n$(OBJS): #{BuildSettings::HEADERS.map { "$(srcdir)/#{_1}" }.join(" ")}\n", mode: "a")
