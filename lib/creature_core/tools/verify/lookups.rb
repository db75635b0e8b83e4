# frozen_string_literal: true

require_relative "../../lich/game"
require_relative "describe"
require_relative "transcript"

module CreatureCore
  module Verify
    # Asks a new creature of each kind for its template, as a hunt does, before anything has built them all.
    class Lookups
      NAME = /\bname: *["']([^"']+)/

      def initialize(job)
        @files = Dir.glob("gemstone/creatures/*.rb", base: job.fetch(:lib)).map { File.join(job.fetch(:lib), _1) }
      end

      # Returns facts about the run, of which it has none.
      def run
        @files.each do |file|
          Transcript.place("the template #{File.basename(file)}")
          names_in(file).each { |name| look_up(name) }
        end
        Transcript.place("the list of all templates")
        Transcript.answer(Describe.outcome { Game.constant("Lich::Gemstone::CreatureTemplate").all })
        {}
      end

      private

      # A file may be named after its creature, or have the name inside. The game may put a boon before it.
      def names_in(file)
        outside = File.basename(file, ".rb").tr("_", " ").b
        inside = (File.binread(file)[NAME, 1] if File.file?(file)) || outside
        [outside, inside, "stout #{inside}"].uniq
      end

      def look_up(name)
        creature = Game::GEMSTONE.host.new(1, nil, name)
        Transcript.answer("#{name.dump}.max_hp #{Describe.outcome { creature.max_hp }}")
        Transcript.answer("#{name.dump}.template #{Describe.outcome { contents(creature.template) }}")
      end

      def contents(value)
        case value
        when Array then value.map { |item| contents(item) }
        when Hash then value.transform_values { |item| contents(item) }
        else value.instance_variables.empty? ? value : contents(Describe.variables_of(value))
        end
      end
    end
  end
end
