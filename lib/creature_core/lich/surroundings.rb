# frozen_string_literal: true

require_relative "lich_api/method_ref"
require_relative "takeover/layout"

module CreatureCore
  # What the gem has been loaded into: whether it is a Lich, and whose creature classes it has.
  module Surroundings
    class << self
      # Set just before the gem defines the creature classes itself, so that they are never taken for Lich's.
      attr_writer :standalone

      def standalone? = @standalone == true

      def switched_off? = ENV.fetch("CREATURE_CORE", "").strip.casecmp?("off")

      # Why the environment keeps the gem out of a Lich, or nil. Each of Ruby's boxes has its own core classes and
      # globals, which the C cannot tell apart.
      def refusal
        return "CREATURE_CORE=off is set" if switched_off?

        "RUBY_BOX=1 is set" if Game.constant("Ruby::Box")&.enabled?
      end

      def in_lich? = lich_module_loaded? || parser_loaded? || Object.const_defined?(:LICH_VERSION) || lich_program?

      # True from the moment that Ruby starts, since RUBYOPT runs before anything of Lich's does.
      def lich_program?
        script = File.expand_path($PROGRAM_NAME.to_s)
        File.basename(script).casecmp?("lich.rbw") ||
          (script.end_with?(".rbw") && Takeover::Layout.new(File.expand_path("../lib", script)).lich?)
      end

      def lich_module_loaded? = !standalone? && !Game.constant(LichAPI::BASE).nil?

      def parser_loaded? = !Game.constant(LichAPI::PARSER).nil?

      # Where Lich defined its parser, or nil.
      def parser_file
        Object.const_source_location(LichAPI::PARSER)&.first if parser_loaded?
      end

      # Whether this Lich has an event board. It may load that later than its creatures.
      def event_board?
        common = Game.constant("Lich::Common") or return false
        return true if common.const_defined?(:Events, false)

        parser = parser_file or return false
        File.file?(File.expand_path("../events.rb", parser))
      end
    end
  end
end
