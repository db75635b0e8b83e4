# frozen_string_literal: true

require_relative "stand_in_lich"

# A stand-in Lich as `creature_core verify` needs it: it reads the game's XML, and brings in its digests by itself.
module VerifiableLich
  PARSER = "lib/common/xmlparser.rb"
  DRAGONREALMS = "lib/dragonrealms/creature.rb"

  # Like Lich's, it uses parts of Lich that are not loaded, and logs its own errors.
  STREAM = <<~'RUBY'
    require_relative "../../digests"

    class Lich::Common::XMLParser
      def start_element(name) = (@name, @values = name, {})
      def attr(name, value) = @values[name] = value
      def text(words) = @row&.concat(words)

      def attrs_done
        Frontend::Hooks.run(Lich.settings, unheard_of, 1 + noded_pulse + unnoded_pulse)
        case @name
        when "app" then Dir.mkdir(File.join(DATA_DIR, @values["char"]))
        when "component" then Creature.clear_room if @values["id"] == "room objs"
        when "crtrStatus" then Creature.register("kobold", @values.delete("exist")).sync_crtr_status(@values)
        when "pushStream" then @row, @links = "".b, [] if @values["id"] == "assess"
        when "d" then @links&.push(@values["cmd"][/\d+/])
        when "popStream" then parse_assess_line(@row, @links)&.then { Creature.feed_assess(_1) }.then { @row = nil }
        when "fault" then raise ArgumentError, "cannot read #{@values}"
        end
      rescue ArgumentError => e
        Lich.log("error: #{e.message}")
      end
    end
  RUBY

  class << self
    # The block may edit the text of one file.
    def files(file = DRAGONREALMS)
      files = StandInLich.files
      files[PARSER] += STREAM
      files[file] = yield(files.fetch(file)) if block_given?
      files
    end

    # DragonRealms' `valid_target?` also needs `condition`, and the gem has been told wrongly that its C does the same.
    def with_fault(condition)
      edited = files { |text| text.sub("def valid_target? = !crtr_flag?(:dead)") { "#{_1} && #{condition}" } }
      found = CreatureCore::Takeover::Source.new(edited[DRAGONREALMS]).definitions.find { _1.name == "valid_target?" }
      edited.merge("digests.rb" => <<~RUBY)
        #{edited["digests.rb"]}
        CreatureCore::LichAPI::REVISIONS.flat_map { _1.groups.values }.each do |digests|
          digests["DragonRealms::CreatureInstance#valid_target?"] &&= #{found.digest.inspect}
        end
      RUBY
    end
  end
end
