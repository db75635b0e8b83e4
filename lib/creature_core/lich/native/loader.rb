# frozen_string_literal: true

require_relative "../error"
require_relative "../surroundings"

module CreatureCore
  # Loads the C extension.
  module Loader
    class << self
      # CreatureCore::Native. Raises Error if the binary does not load, or must stay out of this Lich.
      def native
        @native ||= load_native
      end

      def loaded? = !@native.nil?

      # Whether the C goes straight into MRI's objects for [instance variables, Hash values, new Arrays].
      attr_reader :direct_access

      private

      def load_native
        refusal = Surroundings.refusal
        raise ExtensionError, "#{refusal}, so the native extension was not loaded" if refusal && Surroundings.in_lich?

        $creature_debug = nil unless defined?($creature_debug) # the extension reads it as it loads
        require_binary
        require_relative "callbacks"
        @direct_access = Native.access_directly(may_access_directly?)
        Native
      rescue LoadError => e
        raise ExtensionError, "the native extension did not load (#{e.message.lines.first&.strip}); " \
                              "install a creature_core gem with a binary for this system and Ruby #{RUBY_VERSION}, " \
                              "or else the source gem, which needs a C compiler"
      end

      # The C skips a write barrier that Ruby's own collector does not need, and another might.
      def may_access_directly?
        return false if ENV.fetch("CREATURE_CORE_DIRECT_ACCESS", "").strip.casecmp?("off")

        GC.respond_to?(:config) && GC.config[:implementation] == "default"
      end

      # Precompiled gems and checkouts have a binary for each Ruby; a source install has just one.
      def require_binary
        for_this_ruby = File.expand_path("../../#{RUBY_VERSION[/\d+\.\d+/]}/creature_core", __dir__)
        require Dir.exist?(File.dirname(for_this_ruby)) ? for_this_ruby : "creature_core/creature_core"
      end
    end
  end
end
