# frozen_string_literal: true

require "mkmf"

append_cflags(%w[-std=c11 -O3 -fvisibility=hidden -Wall -Wno-unused-parameter -Wextra])

# For development only: a warning from a newer compiler must never fail a player's install.
$CFLAGS << " -Werror" if ENV["CREATURE_CORE_WERROR"]
if (sanitizers = ENV.fetch("CREATURE_CORE_SANITIZE", nil))
  $CFLAGS << " -g -fno-omit-frame-pointer -fno-sanitize-recover=all -fsanitize=#{sanitizers}"
  $CFLAGS << " --param=asan-stack=0" # Ruby's exceptions unwind unseen, and would leave the stack poisoned
  $LDFLAGS << " -fsanitize=#{sanitizers}"
end

$VPATH << "$(srcdir)/core"
$srcs = Dir.glob("{,core/}*.c", base: __dir__).map { |path| File.basename(path) }
create_makefile("creature_core/creature_core")

# mkmf does not know of the headers in core/.
headers = Dir.glob("core/*.h", base: __dir__).map { |path| "$(srcdir)/#{path}" }
File.write("Makefile", "\n$(OBJS): #{headers.join(" ")}\n", mode: "a")
